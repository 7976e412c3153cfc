//go:build unix

package engine

import (
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"parlor/pkg/game"
)

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSlowestReply plays a game each time round, with no limit on the top level's thinking.
func BenchmarkSlowestReply(b *testing.B) {
	for name, opponent := range map[string]player{
		"random": func(state game.State, rng *rand.Rand) string {
			return state.Legal()[rng.IntN(len(state.Legal()))]
		},
		"level 4": atLevel(b.Context(), 4),
		"level 5": atLevel(b.Context(), 5),
	} {
		b.Run(name, func(b *testing.B) {
			top, slowest := atLevel(b.Context(), game.Levels), time.Duration(0)
			timed := func(state game.State, rng *rand.Rand) string {
				before := processorTime(b)
				defer func() { slowest = max(slowest, processorTime(b)-before) }()
				return top(state, rng)
			}
			games, points := 0, 0.0
			for ; b.Loop(); games++ {
				points += duel(b, timed, opponent, games)
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
			b.ReportMetric(100*points/float64(games), "%")
		})
	}
}
