package main

import (
	"fmt"
	"slices"

	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
)

// board is what a set is played on. It compares puzzles whichever colour solves them, and whichever way round they lie.
type board struct {
	cells int
	// middleGame is the ply after which long puzzles are too scarce to look for.
	middleGame int
	// flip is how many cells are reversed at a time to show the same position
	// the other way round: a row to mirror it, or all to turn the board.
	flip int
	// runs are the themes that make another shot of the same moves.
	runs []solution.Theme
}

// picture holds a byte for each cell: 0 if it is empty, and otherwise one for each kind of piece.
type picture []byte

// pictures draws a state as it stands, and the other way round.
func (b board) pictures(state game.State, solver int) []picture {
	plain := make(picture, b.cells)
	for _, piece := range state.(game.Placed).Pieces() {
		plain[piece.Cell] = 1
		if piece.Seat == solver {
			plain[piece.Cell]++
		}
		if piece.King {
			plain[piece.Cell] += 2
		}
	}
	flipped := slices.Clone(plain)
	for part := range slices.Chunk(flipped, b.flip) {
		slices.Reverse(part)
	}
	return []picture{plain, flipped}
}

// resembles reports whether moving two pieces could make the pictures the same.
func (p picture) resembles(other picture) bool {
	const mostCells = 4
	differences := 0
	for cell := range p {
		if p[cell] != other[cell] {
			differences++
		}
		if differences > mostCells {
			return false
		}
	}
	return true
}

// shot is the same for two lines that change the same cells in the same order, wherever the idle pieces stand.
func (b board) shot(state game.State, s solution.Solution) string {
	solver := state.Turn()
	before := b.pictures(state, solver)
	changes := make([]string, len(before))
	for _, move := range s.MainLine() {
		state, _, _ = position.Play(state, move) // a solution's moves are legal
		after := b.pictures(state, solver)
		for way := range after {
			changes[way] += before[way].changesTo(after[way]) + ";"
		}
		before = after
	}
	isIdle := func(theme solution.Theme) bool { return !slices.Contains(b.runs, theme) }
	return fmt.Sprint(slices.Min(changes), slices.DeleteFunc(slices.Clone(s.Themes), isIdle))
}

func (p picture) changesTo(other picture) string {
	var changes []byte
	for cell := range p {
		if p[cell] != other[cell] {
			changes = append(changes, byte(cell), other[cell])
		}
	}
	return string(changes)
}
