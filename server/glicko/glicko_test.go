package glicko

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Skill{1500, 200, 0.06}.After(
		Game{Skill{Rating: 1400, Deviation: 30}, 1},
		Game{Skill{Rating: 1550, Deviation: 100}, 0},
		Game{Skill{Rating: 1700, Deviation: 300}, 0},
	)
	// The paper rounds as it goes, so its last digits are good to one.
	assert.InDelta(t, 1464.06, got.Rating, 0.01)
	assert.InDelta(t, 151.52, got.Deviation, 0.01)
	assert.InDelta(t, 0.05999, got.Volatility, 0.00001)
}

func TestTimeAwayWidensOnlyTheDeviationAndNoFurtherThanANewcomers(t *testing.T) {
	settled := Skill{1800, 60, 0.06}
	const year = 365 * 24 * time.Hour
	assert.InDelta(t, 110, settled.AfterIdling(year).Deviation, 0.01)
	assert.Equal(t, Skill{1800, 350, 0.06}, settled.AfterIdling(20*year))
	assert.Equal(t, settled, settled.AfterIdling(-time.Hour), "a clock that was set back")
}

func TestAWinGainsALossCostsAndADrawLiesBetween(t *testing.T) {
	skills := rapid.Custom(func(t *rapid.T) Skill {
		return Skill{
			rapid.Float64Range(0, 4000).Draw(t, "rating"),
			rapid.Float64Range(30, 350).Draw(t, "deviation"),
			rapid.Float64Range(0.03, 0.1).Draw(t, "volatility"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		me, other := skills.Draw(t, "me"), skills.Draw(t, "other")
		won, drawn, lost := me.After(Game{other, 1}), me.After(Game{other, 0.5}), me.After(Game{other, 0})
		assert.IsIncreasing(t, []float64{lost.Rating, me.Rating, won.Rating})
		assert.IsIncreasing(t, []float64{lost.Rating, drawn.Rating, won.Rating})
		for _, next := range []Skill{won, drawn, lost} {
			assert.LessOrEqual(t, next.Deviation, Newcomer.Deviation)
			assert.InDelta(t, me.Volatility, next.Volatility, 0.01)
		}
	})
}
