package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/game"
)

type player func(game.State, *rand.Rand) string

func atLevel(ctx context.Context, level int) player {
	e := New()
	return func(state game.State, rng *rand.Rand) string { return e.Choose(ctx, state, level, rng) }
}

// duel plays a seeded game on the classic board, and returns a's share of the
// point. With an even seed, a moves first.
func duel(t testing.TB, a, b player, seed int) float64 {
	state, rng := classic(t, ""), seeded(seed)
	seat := (state.Turn() + seed) % 2
	for state.Outcome() == nil {
		mover := b
		if state.Turn() == seat {
			mover = a
		}
		state = play(t, state, mover(state, rng))
	}
	switch state.Outcome().Winner {
	case seat:
		return 1
	case game.Nobody:
		return 0.5
	}
	return 0
}

// BenchmarkLadder covers the levels that are too slow for this.
func TestTheLowerLevelsEachScoreSeventyPercentAgainstTheOneBelow(t *testing.T) {
	const games = 200
	for level := 2; level <= 4; level++ {
		upper, lower, points := atLevel(t.Context(), level), atLevel(t.Context(), level-1), 0.0
		for seed := range games {
			points += duel(t, upper, lower, seed)
		}
		assert.GreaterOrEqual(t, points/games, 0.7, "level %d", level)
	}
}

func TestTheTopLevelWinsWhenItMovesFirst(t *testing.T) {
	top, other := atLevel(t.Context(), game.Levels), atLevel(t.Context(), 4)
	for _, seed := range []int{0, 2} {
		require.InDelta(t, 1, duel(t, top, other, seed), 0)
	}
}

func BenchmarkLadder(b *testing.B) {
	for level := 2; level <= game.Levels; level++ {
		b.Run(fmt.Sprintf("%d against %d", level, level-1), func(b *testing.B) {
			upper, lower := atLevel(b.Context(), level), atLevel(b.Context(), level-1)
			games, points := 0, 0.0
			for ; b.Loop(); games++ {
				points += duel(b, upper, lower, games)
			}
			b.ReportMetric(100*points/float64(games), "%")
		})
	}
}
