package solver

import (
	"fmt"
	"slices"

	"parlor/pkg/connectx"
)

// Position is a round that nobody has won. The zero value is the empty board.
type Position struct {
	// own holds the tokens of the side to move.
	own, taken cells
}

// Parse plays a string of column numbers, from 1, on the empty board.
func Parse(moves string) (Position, error) {
	var p Position
	for i, digit := range []rune(moves) {
		column := int(digit - '1')
		switch {
		case column < 0 || column >= Columns:
			return Position{}, fmt.Errorf("move %d: %q is not a column from 1 to %d", i+1, digit, Columns)
		case !p.HasRoom(column):
			return Position{}, fmt.Errorf("move %d: column %c is full", i+1, digit)
		case p.landing(column)&p.wins() != 0:
			return Position{}, fmt.Errorf("move %d wins, so there is nothing left to solve", i+1)
		}
		p = p.play(p.landing(column))
	}
	return p, nil
}

// From converts a round in progress. It reports false unless the board is the
// classic one and holds the tokens of two players who have taken turns.
func From(round connectx.Position) (Position, bool) {
	if round.Rows != Rows || round.Columns != Columns || round.Connect != Connect || len(round.Order) != 2 {
		return Position{}, false
	}
	var p Position
	for i, seat := range round.Cells {
		if seat == connectx.Empty {
			continue
		}
		if !slices.Contains(round.Order, seat) {
			return Position{}, false
		}
		cell := cells(1) << (i%Columns*across + Rows - 1 - i/Columns)
		p.taken |= cell
		if seat == round.Order[0] {
			p.own |= cell
		}
	}
	return p, p.own.count() == p.taken.count()/2
}

// MovesToEnd turns a score other than 0 into the number of moves, by both
// sides, up to and including the winning one.
func (p Position) MovesToEnd(score int) int {
	if score > 0 {
		return 2*(p.winNow()-score) + 1
	}
	return 2*(score-p.lossNext()) + 2
}

// HasRoom reports whether there is such a column, from 0, and it can take a token.
func (p Position) HasRoom(column int) bool {
	return column >= 0 && column < Columns && p.landing(column) != 0
}

// Mirrored returns the position with left and right swapped.
func (p Position) Mirrored() Position {
	return Position{own: p.own.mirrored(), taken: p.taken.mirrored()}
}

func (p Position) other() cells { return p.own ^ p.taken }

func (p Position) playable() cells { return (p.taken + bottom) & board }

func (p Position) landing(column int) cells { return p.playable() & inColumn(column) }

func (p Position) wins() cells { return p.own.threats() & p.playable() }

func (p Position) play(cell cells) Position { return Position{own: p.other(), taken: p.taken | cell} }

// winNow is the score of winning with this move.
func (p Position) winNow() int { return (area + 1 - p.taken.count()) >> 1 }

// lossNext is the score of losing to the opponent's next move.
func (p Position) lossNext() int { return -((area - p.taken.count()) >> 1) }

// safe returns the moves that do not let the opponent, who has these threats, win at once.
func (p Position) safe(threats cells) cells {
	moves := p.playable()
	if blocks := moves & threats; blocks != 0 {
		if blocks != blocks.first() {
			return 0
		}
		moves = blocks
	}
	return moves &^ (threats >> up)
}
