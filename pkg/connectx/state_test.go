package connectx

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parlor/pkg/game"
)

func start(t require.TestingT, options string, seats int, seed uint32) state {
	s, err := Game{}.Start(game.Setup{Options: json.RawMessage(options), Seats: seats, Seed: seed})
	require.NoError(t, err)
	return s.(state)
}

// play takes a script: a digit is a move, t a timeout, n "next" and r "resume".
func play(t require.TestingT, s state, script string) state {
	for _, step := range script {
		action := game.Action{Type: game.Move, Move: string(step)}
		if kind, ok := map[rune]string{'t': game.Timeout, 'n': actNext, 'r': actResume}[step]; ok {
			action = game.Action{Type: kind}
		}
		var err error
		if action.Type != game.Timeout {
			action, err = s.Check(action, rand.New(rand.NewPCG(1, 2)))
			require.NoError(t, err)
		}
		next, err := s.Apply(action)
		require.NoError(t, err)
		s = next.(state)
	}
	return s
}

func TestWinsThatOtherProgramsMiss(t *testing.T) {
	for moves, want := range map[string]struct{ winner, length int }{
		"211131416572345677654327654322345677654321": {1, 4}, // on the last cell
		"76654554144": {0, 4}, // on a diagonal that ends in the last column
		"112244553":   {0, 5}, // by filling a gap
		"1212121":     {0, 4},
	} {
		s := play(t, start(t, `{"winsNeeded":1}`, 2, 0), moves)
		assert.Equal(t, &game.Outcome{Winner: want.winner, Reason: "rounds_won"}, s.Outcome(), moves)
		assert.Len(t, s.line, want.length, moves)
	}
}

func TestADrawnRoundEndsOnlyASingleRoundMatch(t *testing.T) {
	single := play(t, start(t, `{"rows":2,"columns":3,"connect":3,"winsNeeded":1}`, 2, 0), "123123")
	assert.Equal(t, &game.Outcome{Winner: game.Nobody, Reason: "board_full"}, single.Outcome())

	longer := play(t, start(t, `{"rows":2,"columns":3,"connect":3,"winsNeeded":2}`, 2, 0), "123123")
	assert.Nil(t, longer.Outcome())
	assert.Equal(t, roundOver, longer.phase)
	assert.Equal(t, []int{0, 0}, longer.Tally())
}

func TestTheSeedChoosesWhoStartsUnlessTheOptionsDo(t *testing.T) {
	for seed := range 5 {
		assert.Equal(t, seed, start(t, ``, 5, uint32(seed)).Turn())
		assert.Equal(t, 3, start(t, `{"firstSeat":3}`, 5, uint32(seed)).Turn())
	}
}

func TestNextDrawsAnyRemainingSeatWhateverTheClientSent(t *testing.T) {
	s := play(t, start(t, `{"connect":2}`, 3, 0), "1351").Without(1)
	dice, drawn := rand.New(rand.NewPCG(1, 2)), map[int]bool{}
	for range 50 {
		action, err := s.Check(game.Action{Type: actNext, Move: "1", Data: json.RawMessage(`{"first":1}`)}, dice)
		require.NoError(t, err)
		assert.Empty(t, action.Move)
		next, err := s.Apply(action)
		require.NoError(t, err)
		drawn[next.Turn()] = true
	}
	assert.Equal(t, map[int]bool{0: true, 2: true}, drawn)
}

func TestAFirstSeatThatHasLeftHandsTheStartOn(t *testing.T) {
	s := play(t, start(t, `{"connect":2,"firstSeat":2}`, 3, 0), "1351")
	assert.Equal(t, 2, play(t, s, "n").Turn())
	assert.Equal(t, 0, play(t, s.Without(2).(state), "n").Turn())
}

func TestTheMatchPausesOnceEveryoneHasMissedTwoTurnsRunning(t *testing.T) {
	s := start(t, `{"turnSeconds":5}`, 3, 0)
	for script, want := range map[string]int{
		"ttttt": 2, "tttttt": game.Nobody, "ttttttr": 0, "ttttttrttttt": 2,
		"ttt1ttttt": 0, "ttt1tttttt": game.Nobody, "ttt1ttttttr": 1,
	} {
		assert.Equal(t, want, play(t, s, script).Turn(), script)
	}
	assert.Zero(t, play(t, s, "tttttt").TurnLimit())
	assert.Equal(t, game.Nobody, play(t, s, "ttttt").Without(2).Turn(), "the only one who might still move has left")
	assert.Equal(t, 1, play(t, play(t, s, "tttttt").Without(0).(state), "r").Turn())
}

func TestAnActionOutOfPlaceIsIllegal(t *testing.T) {
	s := start(t, `{"rows":2,"connect":2,"winsNeeded":2,"firstSeat":0}`, 2, 0)
	move := func(column string) game.Action { return game.Action{Type: game.Move, Move: column} }
	for script, actions := range map[string][]game.Action{
		"11":      {move("1"), move("0"), move("8"), move(""), move("x"), {Type: actNext}, {Type: actResume}, {Type: "pass"}},
		"tttt":    {move("1"), {Type: actNext}},
		"131":     {move("2"), {Type: actResume}},
		"131n131": {move("2"), {Type: actNext}},
	} {
		for _, action := range actions {
			_, err := play(t, s, script).Check(action, nil)
			assert.ErrorAs(t, err, new(game.Illegal), "%s then %v", script, action)
		}
	}
}

func TestNoStepChangesAnEarlierStateOrGivesTheTurnToASeatThatLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := start(t, `{"rows":3,"columns":4,"connect":3}`, rapid.IntRange(2, 5).Draw(t, "seats"), rapid.Uint32().Draw(t, "seed"))
		snapshot := func() string {
			encoded, err := json.Marshal(s.View())
			require.NoError(t, err)
			return string(encoded)
		}
		for step := 0; step < 100 && s.Outcome() == nil; step++ {
			before := snapshot()
			choices := map[phase][]string{playing: append(s.Legal(), "t"), roundOver: {"n"}, paused: {"r"}}[s.phase]
			next := play(t, s, rapid.SampledFrom(choices).Draw(t, "step"))
			if seats := next.remaining(); len(seats) > 2 && rapid.IntRange(0, 20).Draw(t, "leave") == 20 {
				next = next.Without(rapid.SampledFrom(seats).Draw(t, "seat")).(state)
			}
			require.Equal(t, before, snapshot())
			s = next
			require.Contains(t, s.remaining(), s.next)
		}
	})
}
