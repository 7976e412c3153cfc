package stock_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

var finder = position.Finder{FindGame: func(name string) (game.Game, error) {
	return map[string]game.Game{"checkers": checkers.Game{}, "connectx": connectx.Game{}}[name], nil
}}

// eachSet runs a test for every set.
func eachSet(t *testing.T, test func(*testing.T, stock.Set, []stock.Puzzle)) {
	for _, set := range stock.Sets() {
		t.Run(set.Name, func(t *testing.T) {
			puzzles, err := set.Puzzles()
			require.NoError(t, err)
			test(t, set, puzzles)
		})
	}
}

func startOf(t *testing.T, p stock.Puzzle) game.State {
	found, err := finder.Find(p.Line)
	require.NoError(t, err, p.ID)
	return found.State
}

// turn is a position in which the solver is to move, with its right moves.
type turn struct {
	state   game.State
	answers []solution.Answer
}

// walk plays every branch of a solution. It returns the solver's turns, from the first, and where the branches end.
func walk(t *testing.T, state game.State, answers []solution.Answer) (turns []turn, ends []game.State) {
	if len(answers) == 0 {
		return nil, []game.State{state}
	}
	turns = []turn{{state, answers}}
	for _, answer := range answers {
		next := state
		for _, move := range []string{answer.Move, answer.Reply} {
			if move != "" {
				require.Contains(t, next.Legal(), move)
				next, _, _ = position.Play(next, move)
			}
		}
		later, laterEnds := walk(t, next, answer.Next)
		turns, ends = append(turns, later...), append(ends, laterEnds...)
	}
	return turns, ends
}

func TestEveryPuzzleIsAChoiceWhoseLinesAreLegalAndEndWell(t *testing.T) {
	eachSet(t, func(t *testing.T, _ stock.Set, puzzles []stock.Puzzle) {
		for _, p := range puzzles {
			start := startOf(t, p)
			require.NotEmpty(t, p.Answers, p.ID)
			assert.LessOrEqual(t, 2*len(p.Answers), len(start.Legal()), p.ID)
			_, ends := walk(t, start, p.Answers)
			for _, end := range ends {
				if outcome := end.Outcome(); outcome != nil {
					assert.Equal(t, start.Turn(), outcome.Winner, p.ID)
					continue
				}
				require.Equal(t, "checkers", p.Game, "%s ends before the game does", p.ID)
				assert.Zero(t, checkers.HistoryOf(end).Position().Jumpers(), "%s ends amid captures", p.ID)
			}
		}
	})
}

func TestAnIDNamesOnePosition(t *testing.T) {
	eachSet(t, func(t *testing.T, set stock.Set, puzzles []stock.Puzzle) {
		seen := map[string]bool{}
		for _, p := range puzzles {
			assert.Equal(t, set.ID(startOf(t, p).(game.Keyed)), p.ID)
			assert.False(t, seen[p.ID], "%s is there twice", p.ID)
			seen[p.ID] = true
		}
		last := puzzles[len(puzzles)-1]
		found, err := stock.Find(last.ID)
		require.NoError(t, err)
		assert.Equal(t, last, found)
	})
}

func TestAnUnknownIDIsNotFound(t *testing.T) {
	for _, id := range []string{"", "english", "english_", "english_nothing", "turkish_0123456789"} {
		_, err := stock.Find(id)
		assert.ErrorIs(t, err, stock.ErrNotFound, id)
	}
}
