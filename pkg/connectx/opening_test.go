package connectx

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/game"
)

func TestAnOpeningSetsUpTheFirstRoundOnly(t *testing.T) {
	plan, err := Game{}.Plan(json.RawMessage(`{"firstSeat":1,"opening":[
		{"seat":1,"column":7},{"seat":0,"column":1},{"seat":1,"column":7},{"seat":1,"column":7}]}`), 2)
	require.NoError(t, err)
	assert.True(t, plan.Unranked)
	assert.False(t, plan.Ratable)

	stored, err := json.Marshal(plan.Options)
	require.NoError(t, err)
	s := start(t, string(stored), 2, 0)
	assert.Equal(t, []int{0, Empty, Empty, Empty, Empty, Empty, 1}, s.board.Cells()[35:])
	assert.Equal(t, []int{0, 1}, play(t, s, "7").Tally())
	assert.Equal(t, NewBoard(6, 7, 4), play(t, s, "7n").board)
}

func TestAnEmptyOpeningIsAnOrdinaryMatch(t *testing.T) {
	plan, err := Game{}.Plan(json.RawMessage(`{"opening":[]}`), 2)
	require.NoError(t, err)
	assert.False(t, plan.Unranked)
	assert.True(t, plan.Ratable)
}

func TestAnOpeningThatCannotBePlayedOnIsRefused(t *testing.T) {
	for tokens, code := range map[string]string{
		`{"seat":2,"column":1}`:  "position_invalid",
		`{"seat":-1,"column":1}`: "position_invalid",
		`{"column":0}`:           "position_invalid",
		`{"column":4}`:           "position_invalid",
		`{"column":1},{"seat":1,"column":1},{"column":1}`:                                                 "position_invalid",
		`{"column":1},{"column":3},{"column":2}`:                                                          "position_over",
		`{"column":1},{"column":1},{"column":2},{"column":2},{"seat":1,"column":3},{"seat":1,"column":3}`: "position_over",
	} {
		_, err := Game{}.Plan(json.RawMessage(`{"rows":2,"columns":3,"connect":3,"opening":[`+tokens+`]}`), 2)
		var mistakes game.Mistakes
		require.ErrorAs(t, err, &mistakes, tokens)
		assert.Equal(t, "options.opening "+code, mistakes[0].Field+" "+mistakes[0].Code, tokens)
	}
}
