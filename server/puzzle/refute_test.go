package puzzle

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
	"parlor/server/position"
)

func TestARefutationIsPlayedUntilItsPointShows(t *testing.T) {
	finder := position.Finder{FindGame: func(string) (game.Game, error) { return checkers.Game{}, nil }}
	for _, c := range []struct {
		fen, moves string
		why        verdict
		length     int
	}{
		{"W:W28,29:B8,20", "28-24 20x27 29-25 8-11", captured, 2},
		{"W:W28,29,32:B8,20", "28-24 20x27 32x23 8-11", traded, 3},
		{"W:W28,29:B8,20", "29-25 8-11 25-21 11-15", stopped, 2},
		{"B:W28,29,32:B8,16,18", "16-20 28-24 20x27 32x14 8-11", captured, 4},
		{"W:W22,29:B1,18", "22x15 1-5 29-25", missed, 1},
		{"W:W28:B8,20", "28-24 20x27", lost, 2},
	} {
		start, err := finder.Find(position.Line{Options: json.RawMessage(`{"fen":"` + c.fen + `"}`)})
		require.NoError(t, err)
		line := start.Along(strings.Fields(c.moves)...)
		require.Len(t, line, len(strings.Fields(c.moves)))
		why, length := explain(start.State, line)
		assert.Equal(t, []any{c.why, c.length}, []any{why, length}, c.moves)
	}
}
