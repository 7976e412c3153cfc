package main

import (
	"context"
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
)

// player picks a move, and scores it in hundredths of a man.
type player func(*checkers.History) (checkers.Route, int)

func searcher(limits search.Limits, rng *rand.Rand) player {
	e := search.New()
	return func(h *checkers.History) (checkers.Route, int) {
		result := e.Search(context.Background(), h, limits, rng)
		return result.Route, result.Hundredths
	}
}

func randomMover(rng *rand.Rand) player {
	return func(h *checkers.History) (checkers.Route, int) {
		routes := h.Position().Routes()
		return routes[rng.IntN(len(routes))], 0
	}
}

// opening plays random moves, three on 8×8 and four on 10×10, that leave nothing to capture.
func opening(v *checkers.Variant, rng *rand.Rand) *checkers.History {
	h := checkers.NewHistory(v.Start())
	for range v.Size()/2 - 1 {
		route, _ := randomMover(rng)(h)
		if h = h.Play(route); h.Position().Jumpers() != 0 {
			return opening(v, rng)
		}
	}
	return h
}

// A side may resign once both players have seen it resignScore behind for resignMoves moves in a row.
const (
	resignScore = 150
	resignMoves = 4
)

// finish plays a game to its end, and returns one colour's half points.
func finish(h *checkers.History, color checkers.Color, own, other player, mayResign bool) int {
	// ahead and behind count the latest moves in which that colour was seen so.
	var ahead, behind int
	for h.Ending() == "" {
		if routes := h.Position().Routes(); len(routes) == 1 {
			h = h.Play(routes[0])
			continue
		}
		mover, sign := own, 1
		if h.Position().Turn() != color {
			mover, sign = other, -1
		}
		route, score := mover(h)
		h = h.Play(route)
		ahead, behind = streak(ahead, sign*score >= resignScore), streak(behind, sign*score <= -resignScore)
		if mayResign && max(ahead, behind) >= resignMoves {
			return 2 * min(ahead, 1)
		}
	}
	switch {
	case h.Ending().IsDraw():
		return 1
	case h.Position().Turn() == color:
		return 0
	}
	return 2
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}

// playPair plays an opening from both sides.
func (t *tally) playPair(start *checkers.History, challenger, holder player, mayResign bool) {
	t.add(finish(start, checkers.Black, challenger, holder, mayResign), finish(start, checkers.White, challenger, holder, mayResign))
}
