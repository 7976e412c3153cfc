package engine

import (
	"math"
	"testing"

	"parlor/pkg/connectx"
	"parlor/pkg/connectx/solver"
)

// sample is a position's score, and what the side on turn went on to get: 1, 0 or -1.
type sample struct {
	score  int
	result float64
}

// BenchmarkChances fits the constants of [chances] to games of level 4 against itself, a game to an iteration.
func BenchmarkChances(b *testing.B) {
	const (
		opening = 4
		// From this many tokens on, the solver needs only a moment.
		solvable = 9
	)
	boards := [][3]int{{6, 7, 4}, {7, 9, 4}, {6, 7, 4}, {8, 8, 5}}
	e, mover := New(), atLevel(b.Context(), 4)
	var guesses, proofs []sample
	for seed := 0; b.Loop(); seed++ {
		board, rng := boards[seed%len(boards)], seeded(seed)
		state := start(b, board[0], board[1], board[2], 2)
		var seats, scores []int
		for tokens := 0; state.Outcome() == nil; tokens++ {
			if tokens < opening {
				state = play(b, state, state.Legal()[rng.IntN(len(state.Legal()))])
				continue
			}
			if rng.IntN(12) == 0 {
				round := connectx.PositionOf(state)
				g := newGrid(round)
				best := e.best(b.Context(), g, g.choices(g.sensible()), glance)
				if p, classic := solver.From(round); classic && tokens >= solvable {
					best, _ = e.solve(b.Context(), p)
				}
				seats, scores = append(seats, state.Turn()), append(scores, best.score)
			}
			state = play(b, state, mover(state, rng))
		}
		for i, score := range scores {
			winner := state.Outcome().Winner
			s := sample{score, map[int]float64{seats[i]: 1, 1 - seats[i]: -1}[winner]}
			if isProven(score) {
				proofs = append(proofs, s)
			} else {
				guesses = append(guesses, s)
			}
		}
	}
	b.ReportMetric(float64(len(guesses)), "guesses")
	b.ReportMetric(float64(len(proofs)), "proofs")
	b.ReportMetric(fit(guesses, 5, guessedChances), "clearLead")
	b.ReportMetric(fit(proofs, 1, provenChances), "horizon")
}

// fit returns the multiple of step with which a curve has the least squared error.
func fit(samples []sample, step float64, curve func(score int, constant float64) float64) (best float64) {
	least := math.Inf(1)
	for i := range 200 {
		constant, sum := step*float64(i+1), 0.0
		for _, s := range samples {
			miss := s.result - curve(s.score, constant)
			sum += miss * miss
		}
		if sum < least {
			best, least = constant, sum
		}
	}
	return best
}
