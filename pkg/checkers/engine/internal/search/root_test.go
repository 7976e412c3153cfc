package search

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/pkg/checkers"
)

func TestTheLosingSideTakesADrawByRepetition(t *testing.T) {
	const shuffle = "B:WK32:BK1,K2,K3 1-5 32-28 5-1 28-32 1-5 32-28 5-1"
	result := New().Search(t.Context(), checkers.HistoryOf(from(t, shuffle)), Limits{Depth: 6}, nil)
	assert.Equal(t, "28-32", checkers.English.Notation(result.Route))
	assert.Zero(t, result.Score)
}

func TestALeadThatTheDrawRulesWillEndIsWorthNothing(t *testing.T) {
	// Two kings have five moves to catch one.
	h := checkers.HistoryOf(start(t, `{"variant": "russian", "fen": "W:WKc1,Ke1:BKh8"}`))
	assert.Positive(t, New().Search(t.Context(), h, Limits{Depth: 2, Untuned: true}, nil).Score)
	assert.Zero(t, New().Search(t.Context(), h, Limits{Depth: 14, Untuned: true}, nil).Score)
}

func TestTheFortyMoveRuleIsSeenComing(t *testing.T) {
	e, rng := New(), seeded(1)
	h := checkers.HistoryOf(from(t, "B:WK29,K32:BK1,K2,K3"))
	for plies := 0; plies < 78; {
		routes := h.Position().Routes()
		if next := h.Play(routes[rng.IntN(len(routes))]); isCalm(next.Position()) && next.Ending() == "" {
			h, plies = next, plies+1
		}
	}
	assert.Positive(t, e.Search(t.Context(), h, Limits{Depth: 1}, nil).Score)
	assert.Zero(t, e.Search(t.Context(), h, Limits{Depth: 2}, nil).Score)
}
