// Package search is the checkers engine with all its dials, which the levels and the tuning turn.
package search

import (
	"context"
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/network"
	"parlor/pkg/game"
)

// Engine implements [game.Engine]. It is for one goroutine at a time. Unless
// [Limits.Remembers] is set, nothing that it learns in one search affects the
// next, so a search that ends by its limits can be repeated exactly.
type Engine struct {
	search  search
	weights func(*checkers.Variant) *network.Weights
}

// New returns an engine. Its tables grow with its longest searches, up to 16 MB.
func New() *Engine { return &Engine{weights: network.Of} }

// NewWith returns an engine that judges positions by other weights than its own.
func NewWith(w *network.Weights) *Engine {
	return &Engine{weights: func(*checkers.Variant) *network.Weights { return w }}
}

// Limits weaken a search. With the zero value it runs until its context ends
// or it has proved the result.
type Limits struct {
	// Depth is the most plies to look ahead, apart from captures.
	Depth int
	// Nodes is about the most positions to visit.
	Nodes int
	// Enough is the number of positions after which the search goes no deeper.
	Enough int
	// Whim is the largest random bonus that a move gets, in the points of
	// [Result.Score]. A move that is worse than the best by more is never chosen.
	Whim int
	// Careless is the chance that a search overlooks the captures waiting at its last ply.
	Careless float64
	// Remembers lets a search build on the one before it, if that remembered too.
	Remembers bool
	// Untuned plays by rules of thumb, with no learned weights and no endgame table.
	Untuned bool
}

// levels get stronger in steps that `make ladder` measures.
var levels = [game.Levels]Limits{
	{Depth: 1, Whim: 60, Careless: 0.6, Untuned: true},
	{Depth: 1, Whim: 60, Untuned: true},
	{Depth: 3, Whim: 40, Untuned: true},
	{Depth: 5, Whim: 25, Untuned: true},
	{Nodes: 2500, Whim: 8},
	{Whim: 1, Remembers: true},
}

// Level returns the limits of a level from 1 to [game.Levels], or of the nearest one.
func Level(level int) Limits { return levels[min(max(level, 1), game.Levels)-1] }

// Result is what a search found.
type Result struct {
	Route checkers.Route
	// Score is for the side to move. A man is about 50 points to the network, and 100 by the rules of
	// thumb. A proved win is 30000 less the plies that it takes, and a loss the negative of that.
	Score int
	// Hundredths is the score with a man at about 100, whoever judged.
	Hundredths int
	Nodes      int
}

// Search finds a move in a game that is not over. It needs rng only for
// [Limits.Whim] and [Limits.Careless].
func (e *Engine) Search(ctx context.Context, h *checkers.History, limits Limits, rng *rand.Rand) Result {
	s := &e.search
	e.prepare(ctx, h, limits)
	s.careless = limits.Careless > 0 && rng.Float64() < limits.Careless
	list := candidates(h.Position(), limits.Whim, rng)
	for range s.deepen(h.Position(), list, 1) {
		if limits.Enough > 0 && s.nodes >= limits.Enough {
			break
		}
	}
	return Result{Route: list[0].route, Score: list[0].score, Hundredths: s.hundredths(list[0].score), Nodes: s.nodes}
}

func (e *Engine) prepare(ctx context.Context, h *checkers.History, limits Limits) {
	var weights *network.Weights
	if !limits.Untuned {
		weights = e.weights(h.Position().Variant())
	}
	e.search.judgeBy(h.Position().Variant(), weights)
	e.search.prepare(ctx, h, limits)
}

// Choose implements [game.Engine].
func (e *Engine) Choose(ctx context.Context, state game.State, level int, rng *rand.Rand) string {
	if legal := state.Legal(); len(legal) == 1 {
		return legal[0]
	}
	h := checkers.HistoryOf(state)
	return h.Position().Variant().Notation(e.Search(ctx, h, Level(level), rng).Route)
}
