package connectx

import (
	"encoding/json"
	"fmt"

	"parlor/pkg/game"
)

const (
	minSeats = 2
	maxSeats = 5
)

type options struct {
	Rows        int `json:"rows"`
	Columns     int `json:"columns"`
	Connect     int `json:"connect"`
	WinsNeeded  int `json:"winsNeeded"`
	TurnSeconds int `json:"turnSeconds"`
	// FirstSeat starts every round. Without it each round's starter is drawn.
	FirstSeat *int `json:"firstSeat,omitempty"`
	// Opening holds the tokens that the first round starts with.
	Opening []token `json:"opening,omitempty"`
}

var defaults = options{Rows: 6, Columns: 7, Connect: 4, WinsNeeded: 3}

func readOptions(raw json.RawMessage) (options, error) {
	chosen := defaults
	err := game.Decode("options", raw, &chosen)
	return chosen, err
}

// mistakes lists all that is wrong with the options for a table of that many
// seats. Whether a run can be made is judged only from numbers that are in range.
func (o options) mistakes(seats int) game.Mistakes {
	var found game.Mistakes
	refuse := func(field, code, format string, args ...any) {
		found = append(found, game.Mistake{Field: field, Code: code, Message: fmt.Sprintf(format, args...)})
	}
	within := func(field string, value, least, most int, what string) bool {
		ok := least <= value && value <= most
		if !ok {
			refuse(field, "out_of_range", "Choose %s from %d to %d.", what, least, most)
		}
		return ok
	}
	seatsOK := within("seats", seats, minSeats, maxSeats, "a number of players")
	rowsOK := within("options.rows", o.Rows, 2, 12, "a number of rows")
	columnsOK := within("options.columns", o.Columns, 2, 16, "a number of columns")
	connectOK := within("options.connect", o.Connect, 2, 7, "a run")
	within("options.winsNeeded", o.WinsNeeded, 1, 20, "a number of wins")
	within("options.turnSeconds", o.TurnSeconds, 0, 600, "a number of seconds")
	if o.FirstSeat != nil {
		within("options.firstSeat", *o.FirstSeat, 0, min(max(seats, minSeats), maxSeats)-1, "a seat")
	}
	switch {
	case !rowsOK || !columnsOK || !connectOK:
	case o.Connect > max(o.Rows, o.Columns):
		refuse("options.connect", "run_too_long", "A run of %d fits no row or column of this board.", o.Connect)
	case seatsOK && o.Connect > o.mostTokens(seats):
		refuse("options.connect", "too_few_tokens",
			"No player gets %d tokens on this board. Choose a shorter run or a bigger board.", o.Connect)
	case seatsOK:
		_, wrong := o.firstBoard(seats)
		found = append(found, wrong...)
	}
	return found
}

// mostTokens is how many tokens the first player drops in filling the board.
func (o options) mostTokens(seats int) int { return (o.Rows*o.Columns + seats - 1) / seats }

func (o options) category(seats int) string {
	if seats == 2 && o.Rows == defaults.Rows && o.Columns == defaults.Columns && o.Connect == defaults.Connect {
		return "standard"
	}
	return "custom"
}
