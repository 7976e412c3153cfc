package bot

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
	"parlor/pkg/game"
	"parlor/server/match"
)

func TestAVerdictWeighsProofsAboveChances(t *testing.T) {
	proved := func(chances float64) prospect { return prospect{chances, true} }
	guessed := func(chances float64) prospect { return prospect{chances, false} }
	for name, c := range map[string]struct {
		before, after prospect
		want          string
	}{
		"a distant win becomes a draw":      {proved(0.001), proved(0), blunder},
		"a distant win becomes a loss":      {proved(0.1), proved(-0.1), blunder},
		"a draw becomes a distant loss":     {proved(0), proved(-0.1), blunder},
		"a draw is kept":                    {proved(0), proved(0), ""},
		"a win is put off":                  {proved(1), proved(0.1), mistake},
		"a loss is brought nearer":          {proved(-0.1), proved(-0.9), mistake},
		"a distant win goes out of sight":   {proved(0.1), guessed(-0.05), ""},
		"a near win goes out of sight":      {proved(1), guessed(0.2), mistake},
		"a win gives way to a bad position": {proved(1), guessed(-0.7), blunder},
		"a distant loss comes into sight":   {guessed(0.05), proved(-0.1), ""},
		"the chances fall a little":         {guessed(0.1), guessed(-0.15), inaccuracy},
		"the chances fall a long way":       {guessed(0.1), guessed(-0.6), blunder},
	} {
		assert.Equal(t, c.want, verdict(c.before, c.after), name)
	}
}

func lineOf(t *testing.T, rules game.Game, options, moves string) match.Line {
	state, err := rules.Start(game.Setup{Options: json.RawMessage(options), Seats: 2})
	require.NoError(t, err)
	line := match.Line{States: []game.State{state}, Moves: strings.Fields(moves)}
	for _, move := range line.Moves {
		state, err = play(state, move)
		require.NoError(t, err)
		line.States = append(line.States, state)
	}
	return line
}

// lastMove reviews a line, and returns the step from which its last move was played.
func lastMove(t *testing.T, line match.Line, advise adviser) step {
	var steps []step
	for range line.States {
		var err error
		steps, err = advise.addStep(line, steps)
		require.NoError(t, err)
	}
	return steps[len(steps)-2]
}

func TestAllowingAWinAtOnceIsABlunderIfAnyMoveHoldsOut(t *testing.T) {
	blind := func(state game.State) (game.Advice, error) { return game.Advice{Move: state.Legal()[0]}, nil }
	for name, c := range map[string]struct {
		line   match.Line
		better string
	}{
		"the match":          {lineOf(t, connectx.Game{}, `{"winsNeeded":1}`, "4 2 4 2 4 7"), "4"},
		"one round of three": {lineOf(t, connectx.Game{}, `{"winsNeeded":3}`, "4 2 4 2 4 7"), "4"},
		"the engine's move":  {lineOf(t, connectx.Game{}, `{"winsNeeded":1}`, "4 2 4 2 4 1"), "4"},
		"two threats":        {lineOf(t, connectx.Game{}, `{"winsNeeded":1}`, "4 4 5 5 3 7"), ""},
		"the last checker":   {lineOf(t, checkers.Game{}, `{"fen":"B:W23:B14"}`, "14-18"), "14-17"},
	} {
		got := lastMove(t, c.line, blind)
		if c.better == "" {
			assert.Empty(t, got.Verdict, name)
		} else {
			assert.Equal(t, []string{blunder, c.better}, []string{got.Verdict, got.Best}, name)
		}
	}
}

func TestPassingUpAWinAtOnceIsABlunderUnlessTheMoverStaysFarAhead(t *testing.T) {
	line := lineOf(t, checkers.Game{}, `{"fen":"B:W18:B14","optionalCaptures":true}`, "14-17")
	for chancesLeft, want := range map[float64]string{0: blunder, 0.9: ""} {
		got := lastMove(t, line, func(state game.State) (game.Advice, error) {
			if state.Turn() == 0 {
				return game.Advice{Move: "14x23", Chances: 1, Proved: true}, nil
			}
			return game.Advice{Move: "18-15", Chances: -chancesLeft}, nil
		})
		assert.Equal(t, want, got.Verdict)
	}
}

func TestALossThatComesIntoSightIsMarkedOnlyIfTheEnginesMoveAvoidsIt(t *testing.T) {
	line := lineOf(t, connectx.Game{}, `{"winsNeeded":1}`, "1")
	won := game.Advice{Move: "4", Chances: 0.9, Proved: true}
	for want, afterBest := range map[string]game.Advice{"": won, blunder: {Move: "4"}} {
		answers := []game.Advice{{Move: "4"}, won, afterBest}
		got := lastMove(t, line, func(game.State) (advice game.Advice, _ error) {
			advice, answers = answers[0], answers[1:]
			return advice, nil
		})
		assert.Equal(t, want, got.Verdict)
	}
}
