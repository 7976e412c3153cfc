package search

import (
	"context"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
)

// A combination is a simple reason only if it is over within this many plies.
const longestCombination = 8

// Advise implements [game.Engine]. It thinks until ctx ends or the result is proved.
func (e *Engine) Advise(ctx context.Context, state game.State) game.Advice {
	h := checkers.HistoryOf(state)
	result := e.Search(ctx, h, Limits{}, nil)
	line := e.search.lineOf(h, candidate{route: result.Route, score: result.Score})
	return game.Advice{
		Move:    line.Moves[0],
		Reason:  e.reason(h, result),
		Chances: line.Chances,
		// A drawn move proves a draw only where no other could do better.
		Proved: line.Proved && (line.Chances != 0 || e.search.inTable(h.Position())),
	}
}

func (e *Engine) reason(h *checkers.History, result Result) string {
	p, move := h.Position(), result.Route.Move
	switch {
	case len(p.Routes()) == 1:
		return "only_move"
	case result.Score > known:
		return "wins"
	case move.Captured != 0:
		return "captures"
	case e.winsPiece(h, result.Route):
		return "wins_piece"
	case move.Crowns:
		return "crowns"
	case p.Pass().Jumpers() != 0 && p.Play(move).Jumpers() == 0:
		return "saves_piece"
	}
	return ""
}

// winsPiece follows the line that the last search expects after a move, and
// reports whether the mover has gained a piece when it first calms down.
func (e *Engine) winsPiece(h *checkers.History, route checkers.Route) bool {
	mover, before := h.Position().Turn(), lead(h.Position())
	h, ok := h.Play(route), true
	for plies := 0; ok && plies < longestCombination; plies++ {
		if p := h.Position(); isCalm(p) {
			return p.Pieces(mover).Count()-p.Pieces(mover.Other()).Count() > before
		}
		h, ok = e.search.expected(h)
	}
	return false
}

// isCalm reports whether neither side has anything to jump.
func isCalm(p checkers.Position) bool { return p.Jumpers() == 0 && p.Pass().Jumpers() == 0 }
