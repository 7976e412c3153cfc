package engine

import "math"

// BenchmarkChances measures these.
const (
	// clearLead is about two well-placed threats.
	clearLead = 175
	// horizon is how many moves off a proven result must be to make no difference.
	horizon = 31
)

// chances is the result, from -1 to 1, that a fair player can expect with a score. A proven result is worth less the
// further off it is, but never less than the guess for the same position.
func chances(score, guess int) float64 {
	if !isProven(score) {
		return guessedChances(score, clearLead)
	}
	if score < 0 {
		return -chances(-score, -guess)
	}
	return max(provenChances(score, horizon), guessedChances(guess, clearLead))
}

func guessedChances(score int, clearLead float64) float64 {
	return math.Tanh(float64(score) / clearLead)
}

func provenChances(score int, horizon float64) float64 {
	// distant keeps the sign of a result, however far off.
	const distant = 0.1
	far := float64(won-1-max(score, -score)) / horizon
	return math.Copysign(max(1-far*far, distant), float64(score))
}
