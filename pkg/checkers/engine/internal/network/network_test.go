package network

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
)

// wander returns the positions of some games of random moves.
func wander(v *checkers.Variant, count int) (positions []checkers.Position) {
	rng := rand.New(rand.NewPCG(1, 0))
	for p := v.Start(); len(positions) < count; {
		if moves := p.AppendMoves(nil); len(moves) == 0 {
			p = v.Start()
		} else {
			positions, p = append(positions, p), p.Play(moves[rng.IntN(len(moves))])
		}
	}
	return positions
}

func TestAScoreDoesNotDependOnWhatWasJudgedBefore(t *testing.T) {
	for _, v := range checkers.Variants() {
		judge := NewJudge(v, Of(v))
		for _, p := range wander(v, 300) {
			require.Equal(t, NewJudge(v, Of(v)).Score(p), judge.Score(p), p.FEN())
		}
	}
}

func TestTheProcessorsOwnCodeAgreesWithThePlainCode(t *testing.T) {
	rng, w := rand.New(rand.NewPCG(1, 0)), Of(checkers.International)
	fast, plain := w.Biases, w.Biases
	inputs := func() []uint8 {
		list := make([]uint8, rng.IntN(6))
		for i := range list {
			list[i] = uint8(rng.IntN(Inputs))
		}
		return list
	}
	for i := range 500 {
		added, removed, head := inputs(), inputs(), &w.Heads[i%Phases]
		require.Equal(t, forwardPlainly(&plain, &w.Rows, added, removed, head), forward(&fast, &w.Rows, added, removed, head))
		require.Equal(t, plain, fast)
	}
}

func TestBothColoursAreJudgedAlike(t *testing.T) {
	score := func(fen string) int {
		p, err := checkers.International.ParseFEN(fen)
		require.NoError(t, err)
		return NewJudge(checkers.International, Of(checkers.International)).Score(p)
	}
	assert.Equal(t, score("W:W27,33,38,K46:B8,12,19"), score("B:W43,39,32:B24,18,13,K5"))
}

func TestEveryVariantStartsLevelAndMissesTwoMen(t *testing.T) {
	for _, v := range checkers.Variants() {
		start, judge := v.Start(), NewJudge(v, Of(v))
		assert.InDelta(t, 0, judge.Score(start), 25, v.Name())

		black := start.Pieces(checkers.Black)
		black &= black - 1
		short, err := v.Setup(checkers.White, start.Pieces(checkers.White), black&(black-1), 0)
		require.NoError(t, err)
		assert.Greater(t, judge.Score(short), 50, v.Name())
	}
}

func BenchmarkScore(b *testing.B) {
	v := checkers.International
	judge, positions := NewJudge(v, Of(v)), wander(v, 1024)
	for i := 0; b.Loop(); i++ {
		judge.Score(positions[i%len(positions)])
	}
}
