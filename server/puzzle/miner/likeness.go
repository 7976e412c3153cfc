package main

import (
	"slices"

	"parlor/pkg/game"
	"parlor/server/position"
)

// board compares puzzles whichever colour solves them, and whichever way round they lie.
type board struct{ rows, columns int }

// picture holds a byte for each cell: 0 if it is empty, and otherwise one for each kind of piece.
type picture []byte

// pictures draws a state as it stands, mirrored, turned round, and both.
func (b board) pictures(state game.State, solver int) []picture {
	plain := make(picture, b.rows*b.columns)
	for _, piece := range state.(game.Placed).Pieces() {
		plain[piece.Cell] = 1
		if piece.Seat == solver {
			plain[piece.Cell]++
		}
		if piece.King {
			plain[piece.Cell] += 2
		}
	}
	mirrored := slices.Clone(plain)
	for row := range slices.Chunk(mirrored, b.columns) {
		slices.Reverse(row)
	}
	return []picture{plain, mirrored, plain.turned(), mirrored.turned()}
}

func (p picture) turned() picture {
	turned := slices.Clone(p)
	slices.Reverse(turned)
	return turned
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
func (b board) shot(state game.State, moves []string) string {
	solver := state.Turn()
	before := b.pictures(state, solver)
	changes := make([]string, len(before))
	for _, move := range moves {
		state, _, _ = position.Play(state, move) // a solution's moves are legal
		after := b.pictures(state, solver)
		for way := range after {
			changes[way] += before[way].changesTo(after[way]) + ";"
		}
		before = after
	}
	return slices.Min(changes)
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
