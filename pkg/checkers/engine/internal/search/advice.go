package search

import (
	"context"
	"math"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
)

const (
	// chancesScale makes a lead of one man worth about 0.6.
	chancesScale = 150
	// A combination is a simple reason only if it is over within this many plies.
	longestCombination = 8
)

// Advise implements [game.Engine]. It thinks until ctx ends or the result is proved.
func (e *Engine) Advise(ctx context.Context, state game.State) game.Advice {
	h := checkers.HistoryOf(state)
	result := e.Search(ctx, h, Limits{}, nil)
	return game.Advice{
		Move:    h.Position().Variant().Notation(result.Route),
		Reason:  e.reason(h.Position(), result),
		Chances: math.Tanh(float64(result.Score) / chancesScale),
	}
}

func (e *Engine) reason(p checkers.Position, result Result) string {
	move := result.Route.Move
	switch {
	case len(p.Routes()) == 1:
		return "only_move"
	case result.Score > proved:
		return "wins"
	case move.Captured != 0:
		return "captures"
	case e.winsPiece(p, move):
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
func (e *Engine) winsPiece(p checkers.Position, move checkers.Move) bool {
	mover := p.Turn()
	lead := func(p checkers.Position) int { return p.Pieces(mover).Count() - p.Pieces(mover.Other()).Count() }
	before := lead(p)
	for range longestCombination {
		if p = p.Play(move); isCalm(p) {
			return lead(p) > before
		}
		moves := p.AppendMoves(nil)
		known, found := e.search.table.find(hash(p))
		if !found || int(known.move) >= len(moves) {
			return false
		}
		move = moves[known.move]
	}
	return false
}

// isCalm reports whether neither side has anything to jump.
func isCalm(p checkers.Position) bool { return p.Jumpers() == 0 && p.Pass().Jumpers() == 0 }
