package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
	"parlor/pkg/game"
)

// leastStep is the percentage that a level must score against the one below.
const leastStep = 70

// player picks a move in a game that is not over.
type player func(*checkers.History) checkers.Route

func searcher(limits search.Limits, rng *rand.Rand) player {
	e := search.New()
	return func(h *checkers.History) checkers.Route {
		if routes := h.Position().Routes(); len(routes) == 1 {
			return routes[0]
		}
		return e.Search(context.Background(), h, limits, rng).Route
	}
}

func randomMover(rng *rand.Rand) player {
	return func(h *checkers.History) checkers.Route {
		routes := h.Position().Routes()
		return routes[rng.IntN(len(routes))]
	}
}

// opening plays some plies from the start, or fewer if one would end the game.
func opening(v *checkers.Variant, plies int, choose player) *checkers.History {
	h := checkers.NewHistory(v.Start())
	for range plies {
		if next := h.Play(choose(h)); next.Ending() == "" {
			h = next
		}
	}
	return h
}

type tally struct{ won, drawn, lost int }

func (t tally) percent() float64 {
	return 50 * float64(2*t.won+t.drawn) / float64(t.won+t.drawn+t.lost)
}

func (t tally) String() string {
	return fmt.Sprintf("%.1f%% (%d won, %d drawn, %d lost)", t.percent(), t.won, t.drawn, t.lost)
}

// match plays each opening from both sides, and counts for the challenger.
func match(challenger, holder player, games int, open func() *checkers.History) (t tally) {
	var start *checkers.History
	for i := range games {
		color := checkers.White
		if i%2 == 0 {
			start, color = open(), checkers.Black
		}
		players := map[checkers.Color]player{color: challenger, color.Other(): holder}
		h := start
		for h.Ending() == "" {
			h = h.Play(players[h.Position().Turn()](h))
		}
		switch {
		case h.Ending().IsDraw():
			t.drawn++
		case h.Position().Turn() == color:
			t.lost++
		default:
			t.won++
		}
	}
	return t
}

// ladder plays from the usual start, as people do. Below the first level it puts random moves.
func ladder(v *checkers.Variant, games, topNodes int, rng *rand.Rand) (err error) {
	below, name := randomMover(rng), "random moves"
	for level := 1; level <= game.Levels; level++ {
		limits := search.Level(level)
		if level == game.Levels {
			limits.Nodes = topNodes
		}
		above := searcher(limits, rng)
		t := match(above, below, games, func() *checkers.History { return checkers.NewHistory(v.Start()) })
		fmt.Printf("level %d against %s: %v\n", level, name, t)
		if level > 1 && t.percent() < leastStep {
			err = fmt.Errorf("level %d scored under %d%%", level, leastStep)
		}
		below, name = above, fmt.Sprint("level ", level)
	}
	return err
}

func duel(games, nodes int, rng *rand.Rand) {
	tuned, untuned := searcher(search.Limits{Nodes: nodes}, rng), searcher(search.Limits{Nodes: nodes, Untuned: true}, rng)
	opener := searcher(search.Level(3), rng)
	t := match(tuned, untuned, games, func() *checkers.History { return opening(checkers.English, 6, opener) })
	fmt.Println("learned weights against rules of thumb:", t)
}
