package connectx

import (
	"fmt"
	"slices"

	"parlor/pkg/game"
)

// token is one of those already dropped when the first round starts.
type token struct {
	Seat int `json:"seat"`
	// Column counts from 1, like a move.
	Column int `json:"column"`
}

// firstBoard returns the board that the first round starts on, or what is
// wrong with the opening. The board's size must already be in range.
func (o options) firstBoard(seats int) (Board, game.Mistakes) {
	refuse := func(code, format string, args ...any) (Board, game.Mistakes) {
		return Board{}, game.Mistakes{{Field: "options.opening", Code: code, Message: fmt.Sprintf(format, args...)}}
	}
	board := NewBoard(o.Rows, o.Columns, o.Connect)
	for i, t := range o.Opening {
		switch {
		case t.Seat < 0 || t.Seat >= seats:
			return refuse("position_invalid", "Token %d belongs to a seat that is not at the table.", i+1)
		case !board.HasRoom(t.Column - 1):
			return refuse("position_invalid", "Token %d needs a column from 1 to %d that is not full.", i+1, o.Columns)
		}
		var cell int
		if board, cell = board.Drop(t.Column-1, t.Seat); board.Runs(cell) != nil {
			return refuse("position_over", "Token %d has already won the round.", i+1)
		}
	}
	if board.Full() {
		return refuse("position_over", "The board is already full.")
	}
	return board, nil
}

var _ game.Resumable = state{}

// Options implements [game.Resumable].
func (s state) Options() any {
	o := options{Rows: s.options.Rows, Columns: s.options.Columns, Connect: s.options.Connect, WinsNeeded: 1, FirstSeat: &s.next}
	// The cells count from the top, and tokens are dropped from the bottom up.
	for _, piece := range slices.Backward(s.Pieces()) {
		o.Opening = append(o.Opening, token{Seat: piece.Seat, Column: piece.Cell%o.Columns + 1})
	}
	return o
}
