package checkers

import "slices"

// Move is what a turn changes. Moves can be compared with ==. From and To are
// the same when a capture goes round in a ring.
type Move struct {
	Captured Bitboard
	From, To Square
	Crowns   bool
}

// Route is a move with the way that it goes. Several routes may make one move.
type Route struct {
	Move
	// Path is the first square and each one landed on.
	Path []Square
}

// jumped returns the square of the piece taken in each hop, in order.
func (r Route) jumped() []Square {
	jumped := make([]Square, 0, r.Captured.Count())
	for i, to := range r.Path[1:] {
		passed, _ := between(r.Path[i], to)
		jumped = slices.AppendSeq(jumped, (passed & r.Captured).Squares())
	}
	return jumped
}

// between returns the squares that lie between two others, and whether those
// two are different squares of one diagonal.
func between(a, b Square) (passed Bitboard, diagonal bool) {
	a, b = min(a, b), max(a, b)
	rows, columns := b.Row()-a.Row(), b.Column()-a.Column()
	if rows == 0 || rows != max(columns, -columns) {
		return 0, false
	}
	step := (b - a) / Square(rows)
	for s := a + step; s < b; s += step {
		passed |= s.Bitboard()
	}
	return passed, true
}
