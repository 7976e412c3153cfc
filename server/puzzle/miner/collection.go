package main

import (
	"slices"

	"parlor/pkg/game"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

// collection gathers puzzles that are unlike each other, with so many of each length.
type collection struct {
	board   board
	puzzles []stock.Puzzle
	// room is how many more puzzles are wanted that take one move, two, and so on.
	room []int
	// shots and positions hold those of the puzzles so far.
	shots     map[string]bool
	positions []picture
}

func newCollection(count int, shares []int, b board) *collection {
	c := &collection{board: b, shots: map[string]bool{}}
	for _, share := range shares {
		c.room = append(c.room, (count*share+99)/100)
	}
	return c
}

func (c *collection) isFull() bool { return slices.Max(c.room) == 0 }

func (c *collection) roomFor(s solution.Solution) *int {
	return &c.room[min(s.Length(), len(c.room))-1]
}

func (c *collection) wants(state game.State, s solution.Solution) bool {
	if *c.roomFor(s) == 0 || c.shots[c.board.shot(state, s.MainLine())] {
		return false
	}
	return !slices.ContainsFunc(c.board.pictures(state, state.Turn()), func(p picture) bool {
		return slices.ContainsFunc(c.positions, p.resembles)
	})
}

func (c *collection) add(state game.State, p stock.Puzzle) {
	*c.roomFor(p.Solution)--
	c.shots[c.board.shot(state, p.MainLine())] = true
	c.positions = append(c.positions, c.board.pictures(state, state.Turn())[0])
	c.puzzles = append(c.puzzles, p)
}
