// Package connectx is Connect Four made general: a [Board] of any size for any
// number of players, and a [Game] of several rounds with a turn timer.
package connectx

import "slices"

// Empty is what a cell holds until a token lands in it.
const Empty = -1

// Board is an upright grid into whose columns tokens fall. It never changes,
// so it can be shared and kept.
//
// Columns and players count from 0. A cell is row*columns + column, from the
// upper left.
type Board struct {
	rows, columns, connect int
	cells                  []int
}

// NewBoard returns an empty board on which a run of connect tokens or more
// wins. All three numbers must be positive.
func NewBoard(rows, columns, connect int) Board {
	return Board{rows: rows, columns: columns, connect: connect, cells: slices.Repeat([]int{Empty}, rows*columns)}
}

// Cells returns the player whose token is in each cell, or [Empty].
func (b Board) Cells() []int { return slices.Clone(b.cells) }

// HasRoom reports whether there is such a column and it can take a token.
func (b Board) HasRoom(column int) bool {
	return column >= 0 && column < b.columns && b.cells[column] == Empty
}

// Full reports whether no column can take a token.
func (b Board) Full() bool { return !slices.Contains(b.cells[:b.columns], Empty) }

// Drop returns the board with a player's token in the lowest free cell of a
// column, and that cell. It panics unless [Board.HasRoom].
func (b Board) Drop(column, player int) (Board, int) {
	if !b.HasRoom(column) {
		panic("connectx: no room in the column")
	}
	cell := (b.rows-1)*b.columns + column
	for b.cells[cell] != Empty {
		cell -= b.columns
	}
	b.cells = slices.Clone(b.cells)
	b.cells[cell] = player
	return b, cell
}

// direction is one step along a line.
type direction struct{ down, right int }

var lines = [...]direction{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

// Runs returns every cell of every winning run through a cell, in ascending
// order, or nil if there is none. A new run must pass through the last token,
// so that is the only cell worth asking about.
func (b Board) Runs(cell int) []int {
	if b.cells[cell] == Empty {
		return nil
	}
	var won []int
	for _, d := range lines {
		back, forth := b.reach(cell, direction{-d.down, -d.right}), b.reach(cell, d)
		if back+1+forth < b.connect {
			continue
		}
		for i := -back; i <= forth; i++ {
			won = append(won, cell+i*(d.down*b.columns+d.right))
		}
	}
	slices.Sort(won)
	return slices.Compact(won)
}

// reach counts the same player's tokens that follow a cell without a gap.
func (b Board) reach(cell int, d direction) int {
	row, column := cell/b.columns, cell%b.columns
	for count := 0; ; count++ {
		row, column = row+d.down, column+d.right
		if row < 0 || row >= b.rows || column < 0 || column >= b.columns || b.cells[row*b.columns+column] != b.cells[cell] {
			return count
		}
	}
}
