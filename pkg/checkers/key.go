package checkers

import "parlor/pkg/game"

var _ game.Keyed = state{}

// Key implements [game.Keyed]. It is the board as the side on turn sees it, whatever the variant.
func (s state) Key() string {
	p := s.history.position
	size := p.Variant().size
	key := make([]byte, size*size)
	for square := range (p.own | p.foe).Squares() {
		cell, piece := square.Row()*size+square.Column(), byte(1)
		if p.Turn() == Black {
			cell = len(key) - 1 - cell
		}
		if p.own.Has(square) {
			piece++
		}
		if p.kings.Has(square) {
			piece += 2
		}
		key[cell] = piece
	}
	return string(key)
}
