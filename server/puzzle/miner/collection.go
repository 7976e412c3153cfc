package main

import (
	"fmt"
	"slices"

	"parlor/pkg/game"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

// shortLength is the most moves of a puzzle that is so easily found that the miner can be choosy.
const shortLength = 2

// collection gathers puzzles that are unlike each other, with so many of each length.
type collection struct {
	board   board
	puzzles []stock.Puzzle
	// wanted and held count the puzzles that take one move, two, and so on.
	wanted, held []int
	// kinds counts the short puzzles with each list of themes. None may exceed mostOfAKind percent of its length's.
	kinds       map[string]int
	mostOfAKind int
	// shots and positions hold those of the puzzles so far.
	shots     map[string]bool
	positions []picture
}

func newCollection(count int, from source, b board) *collection {
	c := &collection{
		board: b, held: make([]int, len(from.shares)),
		kinds: map[string]int{}, mostOfAKind: from.mostOfAKind, shots: map[string]bool{},
	}
	for _, share := range from.shares {
		c.wanted = append(c.wanted, percent(share, count))
	}
	return c
}

// percent rounds up.
func percent(share, of int) int { return (of*share + 99) / 100 }

func (c *collection) isFull() bool { return slices.Equal(c.held, c.wanted) }

func (c *collection) wantsShortOnes() bool {
	return !slices.Equal(c.held[:shortLength], c.wanted[:shortLength])
}

// shelf is a solution's place in wanted and held.
func (c *collection) shelf(s solution.Solution) int { return min(s.Length(), len(c.wanted)) - 1 }

func kind(s solution.Solution) string { return fmt.Sprint(s.Length(), s.Themes) }

func (c *collection) wants(state game.State, s solution.Solution) bool {
	switch shelf := c.shelf(s); {
	case c.held[shelf] == c.wanted[shelf],
		s.Length() <= shortLength && c.kinds[kind(s)] >= percent(c.mostOfAKind, c.wanted[shelf]),
		c.shots[c.board.shot(state, s)]:
		return false
	}
	return !slices.ContainsFunc(c.board.pictures(state, state.Turn()), func(p picture) bool {
		return slices.ContainsFunc(c.positions, p.resembles)
	})
}

func (c *collection) add(state game.State, p stock.Puzzle) {
	c.held[c.shelf(p.Solution)]++
	c.kinds[kind(p.Solution)]++
	c.shots[c.board.shot(state, p.Solution)] = true
	c.positions = append(c.positions, c.board.pictures(state, state.Turn())[0])
	c.puzzles = append(c.puzzles, p)
}
