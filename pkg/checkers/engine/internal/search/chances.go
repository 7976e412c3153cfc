package search

import (
	"math"

	"parlor/pkg/checkers"
)

// spreads holds, by variant, the lead in hundredths of a man whose chances are about three quarters.
// `selfplay chances` measures them.
var spreads = map[string]float64{
	"english": 100, "international": 110, "russian": 120, "brazilian": 145,
	"pool": 120, "italian": 55, "spanish": 140, "czech": 135,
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
