package search

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func start(t testing.TB, options string) game.State {
	t.Helper()
	state, err := checkers.Game{}.Start(game.Setup{Options: json.RawMessage(options), Seats: 2})
	require.NoError(t, err)
	return state
}

// from sets up an English game from a FEN and the moves that follow it.
func from(t testing.TB, line string) game.State {
	t.Helper()
	fields := strings.Fields(line)
	state := start(t, fmt.Sprintf(`{"fen": %q}`, fields[0]))
	for _, move := range fields[1:] {
		state = apply(t, state, move)
	}
	return state
}

func apply(t testing.TB, state game.State, move string) game.State {
	t.Helper()
	require.Contains(t, state.Legal(), move)
	next, err := state.Apply(game.Action{Type: game.Move, Move: move})
	require.NoError(t, err)
	return next
}

// countdown is a context that ends after so many looks, whatever the machine's speed.
type countdown struct {
	context.Context
	looks int
}

func (c *countdown) Err() error {
	if c.looks--; c.looks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func brief(t testing.TB, looks int) context.Context { return &countdown{t.Context(), looks} }

func TestLevelFourBeatsLevelOneUnderEveryRuleSet(t *testing.T) {
	var e game.Engine = New()
	for _, v := range checkers.Variants() {
		for _, optional := range []bool{false, true} {
			options := fmt.Sprintf(`{"variant": %q, "optionalCaptures": %t}`, v.Name(), optional)
			state, rng := start(t, options), seeded(1)
			for state.Outcome() == nil {
				state = apply(t, state, e.Choose(t.Context(), state, []int{1, 4}[state.Turn()], rng))
			}
			assert.Equal(t, 1, state.Outcome().Winner, options)
		}
	}
}

func TestAnswersLegallyWithNoTime(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, options := range []string{
		`{}`,
		`{"fen": "W:WK10:B14,15,22,23"}`,
		`{"variant": "international", "optionalCaptures": true, "fen": "W:WK31-50:BK1-20"}`,
	} {
		state, e := start(t, options), New()
		assert.Contains(t, state.Legal(), e.Advise(ctx, state).Move)
		for level := range game.Levels + 2 {
			assert.Contains(t, state.Legal(), e.Choose(ctx, state, level, seeded(1)))
		}
	}
}

func TestGamesVaryBySeedAndRepeatWithIt(t *testing.T) {
	e := New()
	opening := func(level int, seed uint64) string {
		state, rng := start(t, `{}`), seeded(seed)
		for range 10 {
			state = apply(t, state, e.Choose(t.Context(), state, level, rng))
		}
		return strings.Join(checkers.HistoryOf(state).Moves(), " ")
	}
	for level := 1; level < game.Levels; level++ {
		first := opening(level, 1)
		assert.NotEqual(t, first, opening(level, 2), "level %d", level)
		assert.Equal(t, first, opening(level, 1), "level %d", level)
	}
}

func TestSearchAllocatesNoMoreForGoingDeeper(t *testing.T) {
	e, h := New(), checkers.NewHistory(checkers.International.Start())
	allocations := func(depth int) float64 {
		return testing.AllocsPerRun(2, func() { e.Search(t.Context(), h, Limits{Depth: depth}, nil) })
	}
	assert.InDelta(t, allocations(1), allocations(9), 0)
}

func TestOnlyASearchThatRemembersBuildsOnTheLast(t *testing.T) {
	e, h := New(), checkers.NewHistory(checkers.English.Start())
	nodes := func(remembers bool) int {
		return e.Search(t.Context(), h, Limits{Depth: 10, Remembers: remembers}, nil).Nodes
	}
	afresh := nodes(false)
	assert.Equal(t, afresh, nodes(true))
	assert.Less(t, nodes(true), afresh/2)
	assert.Equal(t, afresh, nodes(false))
}

func BenchmarkSearch(b *testing.B) {
	for _, v := range checkers.Variants() {
		b.Run(v.Name(), func(b *testing.B) {
			e, nodes := New(), 0
			for b.Loop() {
				// Every fifth position of one game, so that all its phases count.
				h, rng := checkers.NewHistory(v.Start()), seeded(1)
				for ply := 0; ply < 60 && h.Ending() == ""; ply++ {
					limits := Level(4)
					if ply%5 == 0 {
						limits = Limits{Nodes: 500_000}
					}
					result := e.Search(b.Context(), h, limits, rng)
					h, nodes = h.Play(result.Route), nodes+result.Nodes
				}
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
			b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
		})
	}
}
