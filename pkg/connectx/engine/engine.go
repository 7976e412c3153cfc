// Package engine plays Connect-X on any board, for two to five players.
package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"strconv"

	"parlor/pkg/connectx"
	"parlor/pkg/game"
)

// Engine is a [game.Engine] for the states of [connectx.Game].
type Engine struct {
	table *table
}

var _ game.Engine = (*Engine)(nil)

// New returns an engine for one goroutine.
func New() *Engine { return &Engine{table: new(table)} }

// Choose implements [game.Engine]. Below the top level the move depends only
// on the position and rng, unless ctx ends first.
func (e *Engine) Choose(ctx context.Context, state game.State, level int, rng *rand.Rand) string {
	g := newGrid(connectx.PositionOf(state))
	player := levels[min(max(level, 1), game.Levels)-1]
	if o := g.look(0); o.wins == 0 && rng.Float64() < player.lapses {
		return move(g.absorbed(player.fancy(g.choices(o.open), rng)))
	}
	choices := player.fancy(g.choices(g.sensible()), rng)
	if len(choices) == 1 {
		return move(choices[0].column)
	}
	return move(e.best(ctx, g, choices, player).column)
}

// Advise implements [game.Engine]. The reason is "wins", "blocks", "only_move" or "double_threat".
func (e *Engine) Advise(ctx context.Context, state game.State) game.Advice {
	g := newGrid(connectx.PositionOf(state))
	best := e.best(ctx, g, g.choices(g.sensible()), glance)
	return game.Advice{Move: move(best.column), Reason: g.reason(best.column), Chances: chances(best.score)}
}

func move(column int) string { return strconv.Itoa(column + 1) }

// chances puts proofs and guesses on one scale. A guess stays within a half of
// level. A proven result starts from there and grows as it nears, so a graph
// does not leap where a distant win first comes into view.
func chances(score int) float64 {
	const (
		// clearLead is about two well-placed threats.
		clearLead = 150
		// longestWin is in moves, from the empty classic board.
		longestWin = 41
	)
	if !isProven(score) {
		return math.Tanh(float64(score)/clearLead) / 2
	}
	moves := min(won-max(score, -score), longestWin)
	return math.Copysign(1-float64(moves-1)/(longestWin-1)/2, float64(score))
}
