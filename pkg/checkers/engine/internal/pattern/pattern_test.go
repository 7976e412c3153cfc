package pattern

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
)

// positions returns those of some random games.
func positions(games int, rng *rand.Rand) (all []checkers.Position) {
	for range games {
		for h := checkers.NewHistory(checkers.English.Start()); h.Ending() == ""; {
			routes := h.Position().Routes()
			all, h = append(all, h.Position()), h.Play(routes[rng.IntN(len(routes))])
		}
	}
	return all
}

func TestBothColoursAreJudgedAlike(t *testing.T) {
	for _, p := range positions(20, rand.New(rand.NewPCG(1, 0))) {
		white, black := p.Pieces(checkers.White), p.Pieces(checkers.Black)
		swapped, err := checkers.English.Setup(p.Turn().Other(), turnRound(black), turnRound(white), turnRound(p.Kings()))
		require.NoError(t, err)
		require.Equal(t, English().Score(p), English().Score(swapped), p.FEN())
	}
}

func TestCrowdedSetPositionsAreJudged(t *testing.T) {
	for _, fen := range []string{"B:W32:BK1-30", "B:W32:B1-28"} {
		p, err := checkers.English.ParseFEN(fen)
		require.NoError(t, err)
		assert.Greater(t, English().Score(p), 1000, fen)
	}
}

func TestFitFindsAWorthThatWasPlanted(t *testing.T) {
	// Each man on its own back row is worth a fifth more.
	worth := func(p checkers.Position) float64 {
		mover, waiter := sides(p)
		guards := func(s side) int { return (s.own &^ s.kings & 0b1111).Count() }
		return float64(mover.material() + 20*(guards(mover)-guards(waiter)))
	}
	rng := rand.New(rand.NewPCG(1, 0))
	var samples []Sample
	for _, p := range positions(500, rng) {
		samples = append(samples, Sample{p, Chances(worth(p))})
	}
	unseen := positions(20, rng)
	squaredError := func(w *Weights) (total float64) {
		for _, p := range unseen {
			miss := Chances(worth(p)) - Chances(float64(w.Score(p)))
			total += miss * miss
		}
		return total
	}
	assert.Less(t, squaredError(Fit(samples, rng)), squaredError(new(Weights))/10)
}

func TestTheStoredWeightsAreReadWhole(t *testing.T) {
	data, err := English().MarshalBinary()
	require.NoError(t, err)
	assert.Equal(t, english, data)
}
