package engine

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parlor/pkg/connectx"
	"parlor/pkg/connectx/solver"
	"parlor/pkg/game"
)

// quietPosition draws moves that end no round.
func quietPosition(t *rapid.T, state game.State, tokens int) game.State {
	for range tokens {
		quiet := slices.DeleteFunc(state.Legal(), func(m string) bool { return play(t, state, m).Outcome() != nil })
		if len(quiet) == 0 {
			break
		}
		state = play(t, state, rapid.SampledFrom(quiet).Draw(t, "move"))
	}
	return state
}

func TestEveryLineOfALateConnectFourPositionIsTheSolversResult(t *testing.T) {
	e, judge := New(), solver.New(1)
	rapid.Check(t, func(rt *rapid.T) {
		state := quietPosition(rt, start(rt, 6, 7, 4, 2), rapid.IntRange(18, 36).Draw(rt, "tokens"))
		for _, line := range e.Analyse(t.Context(), state, game.Question{Lines: 3}, nil).Lines {
			require.True(rt, line.Proved)
			next := play(rt, state, line.Moves[0])
			if next.Outcome() != nil {
				continue
			}
			p, _ := solver.From(connectx.PositionOf(next))
			reply, err := judge.Solve(t.Context(), p)
			require.NoError(rt, err)
			require.Equal(rt, max(-1, min(1, -reply.Score)), int(line.Chances))
			if reply.Score != 0 {
				require.GreaterOrEqual(rt, line.Plies, 1+p.MovesToEnd(reply.Score))
			}
		}
	})
}

func TestTheLinesOnAnyBoardAreLegalAndBestFirst(t *testing.T) {
	e := New()
	rapid.Check(t, func(rt *rapid.T) {
		rows, columns := rapid.IntRange(4, 8).Draw(rt, "rows"), rapid.IntRange(4, 9).Draw(rt, "columns")
		state := quietPosition(rt, start(rt, rows, columns, 4, 2), rapid.IntRange(0, 14).Draw(rt, "tokens"))
		lines := e.Analyse(t.Context(), state, game.Question{Lines: 3, Nodes: 3000}, nil).Lines
		require.Len(rt, lines, min(3, len(state.Legal())))
		require.True(rt, slices.IsSortedFunc(lines, func(a, b game.Line) int { return b.Score - a.Score }))
		for _, line := range lines {
			at := state
			for _, m := range line.Moves {
				require.Contains(rt, at.Legal(), m)
				at = play(rt, at, m)
			}
		}
	})
}

func TestTheBookAnswersWithNoTimeAtAll(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	best := New().Analyse(ended, start(t, 6, 7, 4, 2), game.Question{Lines: 3}, nil).Lines[0]
	assert.Equal(t, []any{"4", true, 1.0, 41}, []any{best.Moves[0], best.Proved, best.Chances, best.Plies})
}

func TestAnAnalysisReportsEachDepthAndShowsAForcedWinToItsEnd(t *testing.T) {
	var depths []int
	state := play(t, start(t, 7, 9, 4, 2), strings.Fields("4 4 5 5")...)
	best := New().Analyse(t.Context(), state, game.Question{Lines: 1}, func(a game.Analysis) { depths = append(depths, a.Depth) }).Lines[0]
	assert.Equal(t, 1, depths[0])
	assert.Equal(t, 3, best.Plies)
	assert.Equal(t, 0, play(t, state, best.Moves...).Outcome().Winner)
}
