package main

import (
	"fmt"
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
)

// band gathers the positions in one fifth of the range of chances, for the side that is ahead.
type band struct {
	positions         int
	foretold, outcome float64
}

// compareChances has the fifth level, which errs now and then as a good player
// does, play itself. It prints how the games ended for each band of the chances that it gave.
func compareChances(v *checkers.Variant, games int, rng *rand.Rand) {
	var bands [5]band
	think := searcher(search.Level(5), rng)
	for range games {
		var forBlack []float64
		noting := func(h *checkers.History) (checkers.Route, int) {
			route, score := think(h)
			chances := search.Chances(score)
			if h.Position().Turn() == checkers.White {
				chances = -chances
			}
			forBlack = append(forBlack, chances)
			return route, score
		}
		result := float64(finish(opening(v, rng), checkers.Black, noting, noting, false) - 1)
		for _, chances := range forBlack {
			outcome := result
			if chances < 0 {
				chances, outcome = -chances, -result
			}
			b := &bands[min(int(chances*float64(len(bands))), len(bands)-1)]
			b.positions, b.foretold, b.outcome = b.positions+1, b.foretold+chances, b.outcome+outcome
		}
	}
	for _, b := range bands {
		count := float64(max(b.positions, 1))
		fmt.Printf("foretold %.2f, ended %.2f, in %d positions\n", b.foretold/count, b.outcome/count, b.positions)
	}
}
