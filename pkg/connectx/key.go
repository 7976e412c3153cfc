package connectx

import (
	"slices"

	"parlor/pkg/game"
)

var _ game.Keyed = state{}

// Key implements [game.Keyed]. Tokens are told apart by how soon their seat moves, and mirror images are alike.
func (s state) Key() string {
	cells := make([]byte, len(s.board.cells))
	for cell, seat := range s.board.cells {
		if seat != Empty {
			cells[cell] = "12345"[(seat-s.next+s.seats)%s.seats]
		}
	}
	plain := string(cells)
	for row := range slices.Chunk(cells, s.board.columns) {
		slices.Reverse(row)
	}
	return min(plain, string(cells))
}
