package stock_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers/engine"
	"parlor/pkg/connectx"
	"parlor/pkg/connectx/solver"
	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

var (
	sampleSize = flag.Int("sample", 10, "how many puzzles of each set to check again")
	nodes      = flag.Int("nodes", 30_000, "how many positions to search for a first move of checkers; a later one gets a third")
)

func sample(puzzles []stock.Puzzle) []stock.Puzzle {
	drawn := slices.Clone(puzzles)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	return drawn[:min(*sampleSize, len(drawn))]
}

func (turn turn) rightMoves() []string { return solution.Solution{Answers: turn.answers}.FirstMoves() }

func TestConnectFourAnswersAreExactlyTheMovesThatWin(t *testing.T) {
	set, _ := stock.FindSet(stock.ConnectFour)
	puzzles, err := set.Puzzles()
	require.NoError(t, err)
	exact := solver.New(16)
	wins := func(state game.State) bool {
		if outcome := state.Outcome(); outcome != nil {
			return outcome.Winner != game.Nobody
		}
		p, _ := solver.From(connectx.PositionOf(state))
		reply, err := exact.Solve(t.Context(), p)
		require.NoError(t, err)
		return reply.Score < 0
	}
	for _, p := range sample(puzzles) {
		turns, _ := walk(t, startOf(t, p), p.Answers)
		for _, turn := range turns {
			var winning []string
			for i, next := range position.Next(turn.state) {
				if wins(next) {
					winning = append(winning, turn.state.Legal()[i])
				}
			}
			assert.ElementsMatch(t, winning, turn.rightMoves(), p.ID)
		}
	}
}

// An engine's scores are guesses, and change with its weights, so this allows a few doubts. With -v it lists them.
func TestCheckersAnswersStandApartInAnotherSearch(t *testing.T) {
	analyst := engine.New()
	var checked, doubted int
	eachSet(t, func(t *testing.T, set stock.Set, puzzles []stock.Puzzle) {
		if set.Name == stock.ConnectFour {
			return
		}
		for _, p := range sample(puzzles) {
			checked++
			turns, _ := walk(t, startOf(t, p), p.Answers)
			for i, turn := range turns {
				question := game.Question{Lines: len(turn.answers) + 1, Nodes: *nodes}
				if i > 0 {
					question.Nodes /= 3
				}
				if doubt := turn.doubt(analyst.Analyse(t.Context(), turn.state, question, nil).Lines); doubt != "" {
					t.Logf("%s, turn %d: %s", p.ID, i+1, doubt)
					doubted++
					break
				}
			}
		}
	})
	t.Logf("%d of %d puzzles are in doubt", doubted, checked)
	assert.LessOrEqual(t, 5*doubted, checked)
}

// doubt says what is wrong with a turn by its best lines, if anything. Scores are in hundredths of a man.
func (turn turn) doubt(lines []game.Line) string {
	const leastWin, leastGap, surelyWins = 90, 60, 115
	for rank, line := range lines {
		switch isAnswer := slices.Contains(turn.rightMoves(), line.Moves[0]); {
		case isAnswer && line.Score < leastWin:
			return fmt.Sprintf("the answer %s scores only %d", line.Moves[0], line.Score)
		case isAnswer:
		case rank < len(turn.answers), line.Score >= surelyWins, lines[rank-1].Score-line.Score < leastGap:
			return fmt.Sprintf("the wrong move %s scores %d, and the best %d", line.Moves[0], line.Score, lines[0].Score)
		}
	}
	return ""
}
