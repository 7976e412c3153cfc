package learn

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/network"
	"parlor/pkg/checkers/engine/internal/search"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func sampleOf(p checkers.Position) *sample {
	return &sample{view: network.ViewOf(p), fullness: uint8(network.Fullness(p))}
}

func TestTheRoundedWeightsJudgeAsTheModelDoes(t *testing.T) {
	for _, v := range []*checkers.Variant{checkers.English, checkers.International} {
		pr := practice{variant: v, engine: search.New(), limits: search.Limits{Depth: 1, Untuned: true}, rng: seeded(1)}
		var samples []sample
		for len(samples) < 5000 {
			samples = pr.play(samples)
		}
		f := newFitter(v, pr.rng)
		f.fit(samples, 40_000, pr.rng)

		judge, worst, widest := network.NewJudge(v, f.weights()), 0.0, 0.0
		for range 200 {
			p := pr.start()
			exact := network.Scale * float64(new(pass).forward(f.model, sampleOf(p))+f.shapes.forward(sampleOf(p)))
			worst, widest = max(worst, math.Abs(exact-float64(judge.Score(p)))), max(widest, math.Abs(exact))
		}
		assert.Less(t, worst, 6.0, v.Name())
		assert.Greater(t, widest, 50.0, v.Name())
	}
}

func TestSlopesAreHowTheOutputChanges(t *testing.T) {
	v := checkers.English
	f, s, p := newFitter(v, seeded(1)), sampleOf(v.Start()), new(pass)
	output := p.forward(f.model, s)
	p.backward(f.model, f.slopes, s.phase(), 1)

	// A small step along the slopes gains the step times their squared length.
	const step = 1e-4
	var expected float32
	slopes := f.slopes.vectors(f.inputs)
	for i, weights := range f.model.vectors(f.inputs) {
		addScaledPlainly(weights, slopes[i], step)
		expected += step * dotPlainly(slopes[i], slopes[i])
	}
	assert.InEpsilon(t, expected, p.forward(f.model, s)-output, 0.02)
}

func TestASeedLearnsTheSameWeightsAndTheyPreferMorePieces(t *testing.T) {
	learn := func(positions int) *network.Weights {
		return Learn(checkers.English, Plan{Positions: positions, Nodes: 60}, seeded(1), func(Progress) {})
	}
	first, again := learn(300), learn(300)
	require.Equal(t, *first, *again)

	judge := network.NewJudge(checkers.English, learn(15_000))
	score := func(fen string) int {
		p, err := checkers.English.ParseFEN(fen)
		require.NoError(t, err)
		return judge.Score(p)
	}
	assert.Greater(t, score("B:W24-32:B1-12"), score("B:W21-32:B1-9")+25)
}

func TestALinePassesItsEndBackThroughForcedCaptures(t *testing.T) {
	start := checkers.English.Start()
	forced, err := checkers.English.ParseFEN("W:W18:B14")
	require.NoError(t, err)
	samples := appendLine(nil, []turn{{start, 0}, {forced, unsearched}, {start, 1}})
	require.Len(t, samples, 2)
	assert.InDelta(t, 1, samples[0].chances, 0.01)
	assert.InDelta(t, hindsight, samples[1].chances, 0.01)
}
