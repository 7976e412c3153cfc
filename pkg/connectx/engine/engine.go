// Package engine plays Connect-X on any board, for two to five players.
package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"

	"parlor/pkg/connectx"
	"parlor/pkg/connectx/engine/internal/book"
	"parlor/pkg/connectx/solver"
	"parlor/pkg/game"
)

// Engine is a [game.Engine] for the states of [connectx.Game].
type Engine struct {
	table  *table
	solver *solver.Solver
}

var _ game.Engine = (*Engine)(nil)

// New returns an engine for one goroutine.
func New() *Engine { return &Engine{table: new(table), solver: solver.New(book.PlayingTable)} }

// Choose implements [game.Engine]. Below the top level the move depends only
// on the position and rng, unless ctx ends first.
func (e *Engine) Choose(ctx context.Context, state game.State, level int, rng *rand.Rand) string {
	round := connectx.PositionOf(state)
	g, player := newGrid(round), levels[min(max(level, 1), game.Levels)-1]
	if o := g.look(0); o.wins == 0 && rng.Float64() < player.lapses {
		return move(g.absorbed(player.fancy(g.choices(o.open), rng)))
	}
	choices := player.fancy(g.choices(g.sensible()), rng)
	if len(choices) == 1 {
		return move(choices[0].column)
	}
	p, classic := solver.From(round)
	if !classic || !player.perfect {
		return move(e.best(ctx, g, choices, player).column)
	}
	// The glance goes first, because the solver may use up the time and have no answer.
	best := e.best(ctx, g, choices, glance)
	if exact, ok := e.solve(ctx, p); ok {
		best = exact
	}
	if p == p.Mirrored() && rng.IntN(2) == 0 {
		return move(g.columns - 1 - best.column)
	}
	return move(best.column)
}

// Advise implements [game.Engine]. The reason is "wins", "blocks", "only_move" or "double_threat".
func (e *Engine) Advise(ctx context.Context, state game.State) game.Advice {
	round := connectx.PositionOf(state)
	g := newGrid(round)
	best := e.best(ctx, g, g.choices(g.sensible()), glance)
	guess := best.score
	if isProven(guess) {
		guess = g.lead()
	}
	if p, classic := solver.From(round); classic {
		if exact, ok := e.solve(ctx, p); ok {
			best = exact
		}
	}
	return game.Advice{
		Move: move(best.column), Reason: g.reason(best.column), Chances: chances(best.score, guess),
		// With more players, the search supposes that all the others are allies.
		Proved: g.players == 2 && (best.exact || isProven(best.score)),
	}
}

// solve gives the solver's answer on the search's scale, unless ctx ends first.
func (e *Engine) solve(ctx context.Context, p solver.Position) (choice, bool) {
	known, ok := book.BuiltIn().Find(p)
	solution := known.Solution
	if !ok {
		var err error
		if solution, err = e.solver.Solve(ctx, p); err != nil {
			return choice{}, false
		}
	}
	exact := choice{column: solution.Column, exact: true}
	if solution.Score != 0 {
		exact.score = cmp.Compare(solution.Score, 0) * (won - p.MovesToEnd(solution.Score))
	}
	return exact, true
}

func move(column int) string { return strconv.Itoa(column + 1) }
