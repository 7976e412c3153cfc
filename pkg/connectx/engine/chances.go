package engine

import "math"

// chances puts proofs and guesses on one scale. A guess stays within a half of
// level. A proven result grows as it nears, and until then is worth little more
// than the guess for the same position. A review can solve some positions and
// not their neighbours, and would take a leap between them for a mistake.
func chances(score, guess int) float64 {
	const (
		// clearLead is about two well-placed threats.
		clearLead = 150
		perMove   = 0.03
		distant   = 0.1
	)
	guessed := func(score int) float64 { return math.Tanh(float64(score)/clearLead) / 2 }
	if !isProven(score) {
		return guessed(score)
	}
	sign, moves := math.Copysign(1, float64(score)), won-max(score, -score)
	return sign * max(1-perMove*float64(moves-1), distant, sign*guessed(guess))
}
