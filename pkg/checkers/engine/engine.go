// Package engine plays checkers in every variant, with or without the house rule.
//
// It searches with alpha-beta. For each variant it has a small network that it
// learned by playing itself, and a table of every ending with up to four pieces.
package engine

import (
	"context"
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
	"parlor/pkg/game"
)

// Engine is a [game.Engine] and [game.Analyst] for the states of [checkers.Game]. It is for one goroutine at a time.
type Engine struct{ inner *search.Engine }

var (
	_ game.Engine  = (*Engine)(nil)
	_ game.Analyst = (*Engine)(nil)
)

// New returns an engine. Its tables grow with its longest searches, up to 16 MB.
func New() *Engine { return &Engine{search.New()} }

// Best thinks about a game that is not over, until ctx ends or the result is proved.
//
// The score is for the side to move, in hundredths of a man. A proved win is
// 30000 less the plies that it takes, and a loss the negative of that.
func (e *Engine) Best(ctx context.Context, h *checkers.History) (route checkers.Route, score int) {
	result := e.inner.Search(ctx, h, search.Limits{Remembers: true}, nil)
	return result.Route, result.Hundredths
}

// Choose implements [game.Engine]. The top level thinks until ctx ends or the result is proved.
func (e *Engine) Choose(ctx context.Context, state game.State, level int, rng *rand.Rand) string {
	return e.inner.Choose(ctx, state, level, rng)
}

// Advise implements [game.Engine], and thinks as long as [Engine.Best]. The reason
// is "only_move", "wins", "captures", "wins_piece", "crowns" or "saves_piece".
func (e *Engine) Advise(ctx context.Context, state game.State) game.Advice {
	return e.inner.Advise(ctx, state)
}

// Analyse implements [game.Analyst]. Scores are those of [Engine.Best].
func (e *Engine) Analyse(ctx context.Context, state game.State, question game.Question, deepened func(game.Analysis)) game.Analysis {
	return e.inner.Analyse(ctx, state, question, deepened)
}
