package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
)

// judgingNodes is how far each position is searched for its score.
const judgingNodes = 3000

// lead is the score of the side that was ahead in a position, and how the game ended for it, from -1 to 1.
type lead struct {
	hundredths int
	result     float64
}

// compareChances has the fifth level, which errs now and then as a good player does, play itself. It prints the
// spread that fits those games best, and how they ended for each fifth of the chances that the engine gives now.
func compareChances(v *checkers.Variant, games int, rng *rand.Rand) {
	var leads []lead
	play, judge := searcher(search.Level(5), rng), searcher(search.Limits{Nodes: judgingNodes}, nil)
	for range games {
		var forBlack []int
		noting := func(h *checkers.History) (checkers.Route, int) {
			// Neighbouring positions say much the same.
			if rng.IntN(4) == 0 {
				_, score := judge(h)
				if h.Position().Turn() == checkers.White {
					score = -score
				}
				forBlack = append(forBlack, score)
			}
			return play(h)
		}
		result := float64(finish(opening(v, rng), checkers.Black, noting, noting, false) - 1)
		for _, score := range forBlack {
			leads = append(leads, lead{max(score, -score), result * math.Copysign(1, float64(score))})
		}
	}
	fmt.Printf("a spread of %.0f fits best\n", bestSpread(leads))
	printBands(v, leads)
}

// bestSpread returns the spread whose chances miss the results least, in steps of five.
func bestSpread(leads []lead) (best float64) {
	least := math.Inf(1)
	for spread := 5.0; spread <= 500; spread += 5 {
		missed := 0.0
		for _, l := range leads {
			miss := math.Tanh(float64(l.hundredths)/spread) - l.result
			missed += miss * miss
		}
		if missed < least {
			best, least = spread, missed
		}
	}
	return best
}

func printBands(v *checkers.Variant, leads []lead) {
	var bands [5]struct{ positions, foretold, ended float64 }
	for _, l := range leads {
		chances := search.Chances(v, l.hundredths)
		b := &bands[min(int(chances*float64(len(bands))), len(bands)-1)]
		b.positions, b.foretold, b.ended = b.positions+1, b.foretold+chances, b.ended+l.result
	}
	for _, b := range bands {
		fmt.Printf("foretold %.2f, ended %.2f, in %.0f positions\n", b.foretold/b.positions, b.ended/b.positions, b.positions)
	}
}
