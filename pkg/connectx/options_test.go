package connectx

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/game"
)

func TestEveryMistakeIsReportedAtItsField(t *testing.T) {
	allOut := []string{
		"seats out_of_range", "options.rows out_of_range", "options.columns out_of_range", "options.connect out_of_range",
		"options.winsNeeded out_of_range", "options.turnSeconds out_of_range", "options.firstSeat out_of_range",
	}
	for _, c := range []struct {
		options string
		seats   int
		want    []string
	}{
		{`{"rows":1,"columns":1,"connect":1,"winsNeeded":0,"turnSeconds":-1,"firstSeat":-1}`, 1, allOut},
		{`{"rows":13,"columns":17,"connect":8,"winsNeeded":21,"turnSeconds":601,"firstSeat":5}`, 6, allOut},
		{`{"firstSeat":2}`, 2, []string{"options.firstSeat out_of_range"}},
		{`{"rows":3,"columns":3,"winsNeeded":0}`, 2, []string{"options.winsNeeded out_of_range", "options.connect run_too_long"}},
		{`{"rows":3,"columns":5}`, 5, []string{"options.connect too_few_tokens"}},
		{`{"rows":2.5}`, 2, []string{"options.rows wrong_type"}},
	} {
		_, err := Game{}.Plan(json.RawMessage(c.options), c.seats)
		var mistakes game.Mistakes
		require.ErrorAs(t, err, &mistakes, c.options)
		var got []string
		for _, mistake := range mistakes {
			got = append(got, mistake.Field+" "+mistake.Code)
		}
		assert.Equal(t, c.want, got, c.options)
	}
}

func TestOnlyTheClassicBoardForTwoIsStandard(t *testing.T) {
	for _, c := range []struct {
		options  string
		seats    int
		category string
	}{
		{``, 2, "standard"},
		{`{"winsNeeded":20,"turnSeconds":600,"firstSeat":1}`, 2, "standard"},
		{``, 3, "custom"},
		{`{"rows":7}`, 2, "custom"},
		{`{"columns":6}`, 2, "custom"},
		{`{"connect":7}`, 2, "custom"},
		{`{"rows":2,"columns":2,"connect":2,"winsNeeded":1}`, 3, "custom"},
		{`{"rows":4,"columns":4}`, 5, "custom"}, // only the first player gets four tokens
		{`{"rows":12,"columns":16,"connect":7,"firstSeat":4}`, 5, "custom"},
	} {
		plan, err := Game{}.Plan(json.RawMessage(c.options), c.seats)
		require.NoError(t, err, c.options)
		assert.Equal(t, c.category, plan.Category, c.options)
	}
}
