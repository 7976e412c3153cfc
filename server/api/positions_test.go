package api_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/server/apptest"
)

const positions = "/api/v1/positions"

func TestAVisitorPlaysMovesWithNoMatch(t *testing.T) {
	t.Parallel()
	visitor := apptest.Start(t).Visitor()

	jump := visitor.Post(positions, object{"game": "checkers", "moves": []string{"11-15", "22-18"}}).Expect(200)
	assert.JSONEq(t, `[{"variant":"english"},["15x22"],0,null]`, jump.At("[options,legal,turn,outcome]").Raw)

	won := visitor.Post(positions, object{"game": "checkers", "options": object{"fen": "B:W6,14:B2"}, "moves": []string{"2x18"}}).Expect(200)
	assert.JSONEq(t, `[["2x9x18"],[],null,{"winner":0,"reason":"no_pieces"}]`, won.At("[moves,legal,turn,outcome]").Raw)

	four := visitor.Post(positions, object{"game": "connectx", "moves": []string{"1", "2", "1", "2", "1", "2", "1"}}).Expect(200)
	assert.Equal(t, "0", four.At("outcome.winner").Raw)
	assert.Len(t, four.At("state.line").Array(), 4)
}

func TestAPositionIsRefusedByTheFieldAtFault(t *testing.T) {
	t.Parallel()
	visitor := apptest.Start(t).Visitor()
	for _, scenario := range []struct {
		body        object
		field, code string
	}{
		{object{}, "game", "required"},
		{object{"game": "chess"}, "game", "invalid"},
		{object{"game": "plaque"}, "game", "invalid"},
		{object{"game": "freeboard"}, "game", "invalid"},
		{object{"game": "checkers", "options": object{"fen": "nonsense"}}, "options.fen", "fen_syntax"},
		{object{"game": "checkers", "moves": []string{"11-15", "11-15"}}, "moves.1", "invalid"},
		{object{"game": "connectx", "options": object{"rows": 99}}, "options.rows", "out_of_range"},
		{object{"game": "connectx", "moves": slices.Repeat([]string{"1"}, 1001)}, "moves", "out_of_range"},
	} {
		assert.Equal(t, scenario.code, visitor.Post(positions, scenario.body).Refused(422, "invalid").Field(scenario.field), scenario.field)
	}
}

func TestAnEvaluationHasThreeLinesWhoseWorthIsForSeatZero(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	evaluate := func(game string, effort int, moves ...string) apptest.Response {
		return ana.Post(positions+"/evaluation", object{"game": game, "moves": moves, "effort": effort})
	}
	assert.Len(t, evaluate("checkers", 1).Expect(200).At("lines").Array(), 3)
	won := evaluate("connectx", 1, "1", "2", "1", "2", "3", "2", "3").Expect(200)
	assert.JSONEq(t, `[["2"],true,-1,1]`, won.At("lines.0.[moves,proved,chances,plies]").Raw)
	evaluate("connectx", 1, "1", "2", "1", "2", "1", "2", "1").Refused(422, "illegal")
	assert.Equal(t, "out_of_range", evaluate("checkers", 6).Refused(422, "invalid").Field("effort"))
}
