package search

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
)

func TestAnalysisDeepensWithLegalLinesInOrder(t *testing.T) {
	e := New()
	for _, v := range checkers.Variants() {
		state, depth := start(t, fmt.Sprintf(`{"variant": %q}`, v.Name())), 0
		last := e.Analyse(t.Context(), state, game.Question{Lines: 3, Nodes: 20_000}, func(a game.Analysis) {
			depth++
			require.Equal(t, depth, a.Depth)
			require.Len(t, a.Lines, 3)
			assert.True(t, slices.IsSortedFunc(a.Lines, func(a, b game.Line) int { return b.Score - a.Score }))
			firsts := map[string]bool{}
			for _, line := range a.Lines {
				firsts[line.Moves[0]] = true
				next := state
				for _, move := range line.Moves {
					next = apply(t, next, move)
				}
			}
			assert.Len(t, firsts, 3)
		})
		assert.Equal(t, depth, last.Depth)
		assert.Greater(t, len(last.Lines[0].Moves), 3)
	}
}

func TestAnalysisRanksEveryMoveWithNoTime(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Len(t, New().Analyse(ctx, start(t, `{}`), game.Question{Lines: 99}, nil).Lines, 7)
}

func TestTheTableProvesWinsAndDraws(t *testing.T) {
	e := New()
	won := e.Analyse(t.Context(), from(t, "B:W29,30:B2,15"), game.Question{}, nil).Lines[0]
	assert.Equal(t, game.Line{Moves: won.Moves, Score: won.Score, Chances: 1, Proved: true, Plies: 109}, won)
	assert.Len(t, won.Moves, longestLine)

	drawn := e.Advise(t.Context(), start(t, `{"variant": "russian", "fen": "W:WKc1,Ke1,Kg1:BKh8"}`))
	assert.True(t, drawn.Proved)
	assert.Zero(t, drawn.Chances)
	assert.False(t, e.Advise(brief(t, 10), start(t, `{}`)).Proved)
}
