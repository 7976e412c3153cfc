package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parlor/pkg/connectx"
	"parlor/pkg/game"
)

// TestMain makes the property tests repeatable. -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func start(t require.TestingT, rows, columns, connect, seats int) game.State {
	options := fmt.Sprintf(`{"rows":%d,"columns":%d,"connect":%d,"winsNeeded":1}`, rows, columns, connect)
	state, err := connectx.Game{}.Start(game.Setup{Options: json.RawMessage(options), Seats: seats})
	require.NoError(t, err)
	return state
}

// play applies moves, of which "t" is a turn running out.
func play(t require.TestingT, state game.State, moves ...string) game.State {
	for _, move := range moves {
		action := game.Action{Type: game.Move, Move: move}
		if move == "t" {
			action = game.Action{Type: game.Timeout}
		}
		var err error
		state, err = state.Apply(action)
		require.NoError(t, err)
	}
	return state
}

func classic(t require.TestingT, moves string) game.State {
	state := start(t, 6, 7, 4, 2)
	for _, move := range moves {
		state = play(t, state, string(move))
	}
	return state
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func noTime() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

// winningMoves asks the rules where the seat on turn wins.
func winningMoves(t require.TestingT, state game.State) []string {
	return slices.DeleteFunc(state.Legal(), func(move string) bool {
		outcome := play(t, state, move).Outcome()
		return outcome == nil || outcome.Winner == game.Nobody
	})
}

// wander visits the positions of a random round, in which turns run out and seats leave.
func wander(t *rapid.T, visit func(game.State)) {
	seats := rapid.IntRange(2, 5).Draw(t, "seats")
	state := start(t, rapid.IntRange(2, 12).Draw(t, "rows"), rapid.IntRange(2, 16).Draw(t, "columns"), rapid.IntRange(2, 7).Draw(t, "connect"), seats)
	rng := seeded(rapid.Int().Draw(t, "seed"))
	for legal := state.Legal(); legal != nil; legal = state.Legal() {
		visit(state)
		switch luck := rng.IntN(30); {
		case luck == 0 && seats > 2:
			state, seats = state.(game.Leavable).Without(state.Turn()), seats-1
		case luck == 1:
			state = play(t, state, "t")
		default:
			state = play(t, state, legal[rng.IntN(len(legal))])
		}
	}
}

func TestFromLevelThreeAWinOrABlockIsNeverMissedEvenWithNoTime(t *testing.T) {
	e, rng := New(), seeded(1)
	var wins, blocks int
	rapid.Check(t, func(t *rapid.T) {
		wander(t, func(state game.State) {
			want := state.Legal()
			require.Contains(t, want, e.Choose(noTime(), state, 1+rng.IntN(2), rng))
			if own := winningMoves(t, state); len(own) > 0 {
				want, wins = own, wins+1
			} else if theirs := winningMoves(t, play(t, state, "t")); len(theirs) > 0 {
				want, blocks = theirs, blocks+1
			}
			require.Contains(t, want, e.Choose(noTime(), state, 3+rng.IntN(4), rng))
			require.Contains(t, want, e.Advise(noTime(), state).Move)
		})
	})
	assert.Greater(t, min(wins, blocks), 50, "the rounds must reach such positions")
}

func TestWinningComesBeforeBlocking(t *testing.T) {
	e := New()
	for level := 1; level <= game.Levels; level++ {
		assert.Equal(t, "1", e.Choose(t.Context(), classic(t, "121212"), level, seeded(level)))
	}
}

func TestALaterPlayerIsBlockedToo(t *testing.T) {
	state := play(t, start(t, 6, 7, 4, 3), "1", "2", "7", "2", "1", "7", "4", "4", "7")
	assert.Equal(t, "7", New().Choose(t.Context(), state, 3, seeded(1)))
}

func TestStackingOneColumnOftenBeatsLevelOne(t *testing.T) {
	e, wins := New(), 0
	for seed := range 1000 {
		state, rng := classic(t, ""), seeded(seed)
		for range 3 {
			state = play(t, state, "2")
			state = play(t, state, e.Choose(t.Context(), state, 1, rng))
		}
		wins += len(winningMoves(t, state))
	}
	assert.Greater(t, wins, 400)
}

func TestAdviceGivesASimpleReasonWhenThereIsOne(t *testing.T) {
	e := New()
	for moves, want := range map[string]string{
		"121212": "wins",
		"41414":  "blocks",
		"4455":   "double_threat",
		"":       "",
	} {
		assert.Equal(t, want, e.Advise(t.Context(), classic(t, moves)).Reason, moves)
	}
	lastColumn := play(t, start(t, 2, 3, 3, 2), "1", "2", "1", "2")
	assert.Equal(t, game.Advice{Move: "3", Reason: "only_move", Proved: true}, e.Advise(t.Context(), lastColumn))
}

func TestAdviceIsProvedOnlyWhenTheResultIsCertain(t *testing.T) {
	e := New()
	for name, c := range map[string]struct {
		state  game.State
		proved bool
		sign   int
	}{
		"a win in the book":        {classic(t, ""), true, 1},
		"a draw in the book":       {classic(t, "3"), true, 0},
		"a loss on a wide board":   {play(t, start(t, 6, 9, 4, 2), "4", "4", "5", "5", "3"), true, -1},
		"a draw searched in full":  {start(t, 3, 3, 3, 2), true, 0},
		"an opening beyond sight":  {start(t, 8, 8, 5, 2), false, 0},
		"a game for three players": {play(t, start(t, 6, 9, 3, 3), "4", "9", "9", "5"), false, 0},
	} {
		advice := e.Advise(t.Context(), c.state)
		if assert.Equal(t, c.proved, advice.Proved, name) && c.proved {
			assert.Equal(t, c.sign, cmp.Compare(advice.Chances, 0), name)
		}
	}
}

func TestChancesGrowAsAWinNears(t *testing.T) {
	e := New()
	chancesAfter := func(moves string) float64 { return e.Advise(t.Context(), classic(t, moves)).Chances }
	assert.InDelta(t, 0.996, chancesAfter("4455"), 5e-4)
	assert.InDelta(t, -0.999, chancesAfter("44553"), 5e-4)
	assert.InDelta(t, 1, chancesAfter("445532"), 1e-9)
	assert.InDelta(t, 0.2, chancesAfter(""), 0.1, "a win on the last move is only a slight lead")
	assert.InDelta(t, chances(90, 90), chances(won-41, 90), 1e-9, "finding a distant win does not lower the chances")
}
