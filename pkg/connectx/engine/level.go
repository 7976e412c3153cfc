package engine

import (
	"math"
	"math/rand/v2"

	"parlor/pkg/game"
)

// level is a way of playing.
type level struct {
	depth int
	// nodes bounds the search, and lets it follow forced replies past its depth. 0 does neither.
	nodes int
	// whim is the most that chance adds to a move's score.
	whim int
	// lapses is how often the player is too busy with their own plans to see the others'.
	lapses float64
	// perfect players use the solver where it applies.
	perfect bool
}

// deepest is further than any search gets, short of the end of the round.
const deepest = 100

var levels = [game.Levels]level{
	{depth: 1, whim: 40, lapses: 0.7},
	{depth: 1, whim: 30, lapses: 0.15},
	{depth: 2, whim: 30},
	{depth: 5, nodes: 20_000, whim: 16},
	{depth: deepest, nodes: 50_000, whim: 10},
	{depth: deepest, nodes: 5_000_000, perfect: true},
}

// glance is the search that stands in for the solver should that run out of time.
var glance = level{depth: deepest, nodes: 100_000}

// choices lists moves from the middle outwards.
func (g *grid) choices(moves columns) []choice {
	var list []choice
	for _, column := range g.order {
		if moves.has(column) {
			list = append(list, choice{column: column})
		}
	}
	return list
}

// fancy gives each choice its whim, and shuffles them so that ties fall differently each game.
func (l level) fancy(choices []choice, rng *rand.Rand) []choice {
	rng.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	for i := range choices {
		choices[i].whim = rng.IntN(l.whim + 1)
	}
	return choices
}

// absorbed picks the choice that does most for player 0's own runs, blind to what the others are about to do.
func (g *grid) absorbed(choices []choice) int {
	best, top := 0, math.MinInt
	for _, c := range choices {
		g.drop(c.column, 0)
		if score := int(g.scores[0]) + c.whim; score > top {
			best, top = c.column, score
		}
		g.lift(c.column, 0)
	}
	return best
}
