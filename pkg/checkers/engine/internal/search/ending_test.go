package search

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
)

func TestWonEndingsAreWonAgainstTheBestDefence(t *testing.T) {
	e := New()
	for name, fen := range map[string]string{
		"two kings against one in the double corner": "B:WK32:BK1,K2",
		"three kings against one":                    "W:WK29,K30,K31:BK1",
		"the longest win in the table":               "B:W29,30:B2,15",
		"three kings against two, beyond the table":  "B:WK1,K32:BK14,K18,K19",
	} {
		state := from(t, fen)
		winner := state.Turn()
		for rng := seeded(1); state.Outcome() == nil; {
			state = apply(t, state, e.Choose(brief(t, 400), state, game.Levels, rng))
		}
		assert.Equal(t, winner, state.Outcome().Winner, name)
	}
}

func TestAWinInTheTableIsADrawOnceTooManyMovesAreWasted(t *testing.T) {
	e, rng := New(), seeded(1)
	h := checkers.HistoryOf(from(t, "B:WK32:BK1,K2"))
	assert.Greater(t, e.Search(t.Context(), h, Limits{}, nil).Score, proved)
	for plies := 0; plies < 74; {
		routes := h.Position().Routes()
		next := h.Play(routes[rng.IntN(len(routes))])
		if isCalm(next.Position()) && next.Ending() == "" && e.search.endings.Probe(next.Position()).Plies() > 10 {
			h, plies = next, plies+1
		}
	}
	assert.Equal(t, drawnPiece, e.Search(t.Context(), h, Limits{}, nil).Score)
}
