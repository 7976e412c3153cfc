package search

import (
	"math"

	"parlor/pkg/checkers"
)

// spreads holds, by variant, the lead in hundredths of a man whose chances are about three quarters.
// `selfplay chances` measures them.
var spreads = map[string]float64{
	"english": 100, "international": 100, "russian": 100, "brazilian": 100,
	"pool": 100, "italian": 100, "spanish": 100, "czech": 100,
}

// Chances returns how games turn out from a lead in hundredths of a man, on
// average: 1 if all are won, and -1 if all are lost.
func Chances(v *checkers.Variant, hundredths int) float64 {
	return math.Tanh(float64(hundredths) / spreads[v.Name()])
}

// hundredths turns a score of the last search into hundredths of a man. A known result stays as it is.
func (s *search) hundredths(score int) int {
	if s.learned && max(score, -score) <= known {
		return 2 * score
	}
	return score
}
