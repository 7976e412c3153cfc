package solution_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/connectx"
	"parlor/pkg/connectx/engine"
	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
)

func TestAGivenLineLeadsAndMovesThatDoAsWellAreRightToo(t *testing.T) {
	finder := position.Finder{FindGame: func(string) (game.Game, error) { return connectx.Game{}, nil }}
	// Two tokens stand side by side on an open row, so a third on either side wins.
	start, err := finder.Find(position.Line{Options: json.RawMessage(`{}`), Moves: []string{"3", "3", "4", "4"}})
	require.NoError(t, err)
	search := solution.Search{Game: connectx.Game{}.Name(), Analyst: engine.New(), Nodes: 3000}

	lead, found, err := search.Given(t.Context(), start.State, []string{"5", "6", "2"})
	require.NoError(t, err)
	assert.Empty(t, lead)
	assert.Equal(t, []string{"5", "6", "2"}, found.MainLine())
	assert.Equal(t, []string{"5", "2"}, found.FirstMoves())
}
