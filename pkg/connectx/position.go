package connectx

import "parlor/pkg/game"

// Position is what an engine needs to know of the round being played.
type Position struct {
	Rows, Columns, Connect int
	// Cells is laid out as in [Board.Cells], and may hold tokens of seats that have left.
	Cells []int
	// Order lists the seats still in the match as they will move, from the one on turn.
	Order []int
}

// PositionOf describes a state, which must come from [Game].
func PositionOf(from game.State) Position {
	s := from.(state)
	p := Position{Rows: s.board.rows, Columns: s.board.columns, Connect: s.board.connect, Cells: s.board.Cells()}
	for i := range s.seats {
		if seat := (s.next + i) % s.seats; !s.left[seat] {
			p.Order = append(p.Order, seat)
		}
	}
	return p
}
