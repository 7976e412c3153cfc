package solution

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
	"parlor/pkg/connectx/engine"
	"parlor/pkg/game"
	"parlor/server/position"
)

// twoForOneFEN is won by 19-23 26x19 16x23x32.
const twoForOneFEN = "B:W17,18,21,22,25,26,27,28,30:B2,4,5,6,9,12,13,16,19"

// scores is an analyst that gives each move the score listed for it, or 0, whatever the position.
type scores map[string]int

func (s scores) Analyse(_ context.Context, state game.State, question game.Question, _ func(game.Analysis)) game.Analysis {
	var lines []game.Line
	for _, move := range state.Legal() {
		lines = append(lines, game.Line{Moves: []string{move}, Score: s[move]})
	}
	slices.SortStableFunc(lines, func(a, b game.Line) int { return b.Score - a.Score })
	return game.Analysis{Lines: lines[:min(question.Lines, len(lines))]}
}

func (s scores) search() Search { return Search{Game: "checkers", Analyst: s, Nodes: 1} }

func findState(t *testing.T, rules game.Game, options string, moves ...string) game.State {
	finder := position.Finder{FindGame: func(string) (game.Game, error) { return rules, nil }}
	found, err := finder.Find(position.Line{Options: json.RawMessage(options), Moves: moves})
	require.NoError(t, err)
	return found.State
}

func englishState(t *testing.T, fen string) game.State {
	return findState(t, checkers.Game{}, fmt.Sprintf(`{"fen":%q}`, fen))
}

func connectFourState(t *testing.T, moves string) game.State {
	return findState(t, connectx.Game{}, `{}`, strings.Split(moves, "")...)
}

func TestASoundLineEndsWhenTheGainIsPlain(t *testing.T) {
	found, err := scores{"19-23": 200, "16x23x32": 200, "4-8": 20}.search().Sound(t.Context(), englishState(t, twoForOneFEN))
	require.NoError(t, err)
	assert.Equal(t, []Answer{{Move: "19-23", Reply: "26x19", Next: []Answer{{Move: "16x23x32"}}}}, found.Answers)
	assert.Equal(t, Gain, found.Goal)
	assert.Equal(t, []Theme{TwoForOne, Crowning}, found.Themes)
}

func TestEveryMoveThatWinsAsWellIsAnAnswer(t *testing.T) {
	state := englishState(t, "W:W9,10,18,19,20,25:B2,8,12,K23")
	found, err := scores{"18-14": 200, "18-15": 150, "20x11x4": 200}.search().Sound(t.Context(), state)
	require.NoError(t, err)
	assert.Equal(t, []string{"18-14", "18-15"}, found.FirstMoves())
	assert.Equal(t, found.Answers[0].Next, found.Answers[1].Next)
}

func TestUnsoundPositionsAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		fen    string
		scores scores
		want   error
	}{
		"a forced capture": {"B:W18,30:B14", scores{"14x23": 200}, errNoMoves},
		"no win":           {twoForOneFEN, scores{"19-23": 80}, errNoWin},
		"a win that fades": {twoForOneFEN, scores{"19-23": 200}, errNoWin},
		"a grey move":      {twoForOneFEN, scores{"19-23": 200, "16x23x32": 200, "4-8": 70}, errUnclear},
		"most moves win":   {"B:W30:B6,12", scores{"6-9": 200, "6-10": 200}, errManyWin},
	} {
		_, err := c.scores.search().Sound(t.Context(), englishState(t, c.fen))
		assert.ErrorIs(t, err, c.want, name)
	}
}

func TestASlowMoveThatKeepsTheWinInHandSpoilsAPuzzle(t *testing.T) {
	state := englishState(t, "W:W5,29,K32:BK12,3,4")
	_, err := scores{"5-1": 200}.search().Sound(t.Context(), state)
	require.NoError(t, err)
	_, err = scores{"5-1": 200, "29-25": 150, "25-21": 150, "21-17": 150}.search().Sound(t.Context(), state)
	assert.ErrorIs(t, err, errSlow)
}

func TestConnectFourEndsWithTheGameWon(t *testing.T) {
	search := Search{Game: "connectx", Analyst: engine.New(), Nodes: 5_000}
	found, err := search.Sound(t.Context(), connectFourState(t, "172736"))
	require.NoError(t, err)
	assert.Equal(t, []Answer{{Move: "4"}}, found.Answers)
	assert.Equal(t, Win, found.Goal)
	assert.Equal(t, []Theme{Row}, found.Themes)

	_, err = search.Sound(t.Context(), connectFourState(t, "17273"))
	assert.ErrorIs(t, err, errForced, "a block is no choice")
}

func TestThemesNameTheIdeasOfALine(t *testing.T) {
	for fen, c := range map[string]struct {
		line string
		want []Theme
	}{
		"B:W13,17,18,19,22:B5,6,9,12,K27":      {"27-23 17-14 23x16", []Theme{Fork}},
		"B:WK7,20,22:B8,12,14,K32":             {"8-11 7x16 12x19", []Theme{Sacrifice, KingCatch, Endgame}},
		"W:W32,K19:B28":                        {"19-23", []Theme{Blockade, Endgame}},
		"W:W25,26,27,28,29:B5,7,9,17,18,20":    {"25-22 18x25 29x22x13x6", []Theme{Sacrifice, LongJump}},
		"W:W18,22,23,27,28,17:B4,5,8,11,14,16": {"17x10", []Theme{BestCapture}},
	} {
		assert.Equal(t, c.want, checkersRules{}.themes(steps(englishState(t, fen), strings.Fields(c.line))), fen)
	}
	for _, c := range []struct {
		before, line string
		want         []Theme
	}{
		{"4455", "326", []Theme{DoubleThreat, Row}},
		{"121212", "1", []Theme{Column}},
		{"1223343447", "4", []Theme{Diagonal}},
	} {
		themes := connectXRules{}.themes(steps(connectFourState(t, c.before), strings.Split(c.line, "")))
		assert.ElementsMatch(t, c.want, themes, c.before)
	}
}

func TestLenientTakesWhateverIsMuchBetter(t *testing.T) {
	state := englishState(t, "B:W30:B6,12")
	for goal, s := range map[Goal]scores{
		Hold: {"6-9": 0, "6-10": -20, "12-16": -200},
		Best: {"6-9": 80, "6-10": 60},
	} {
		found, err := s.search().Lenient(t.Context(), state)
		require.NoError(t, err)
		assert.Equal(t, goal, found.Goal)
		assert.Equal(t, []Answer{{Move: "6-9"}, {Move: "6-10"}}, found.Answers)
	}
	_, err := scores{"6-9": 20}.search().Lenient(t.Context(), state)
	assert.ErrorIs(t, err, errAllAlike)
}

func TestLenientFollowsAWinToItsGain(t *testing.T) {
	found, err := scores{"19-23": 200, "16x23x32": 200, "4-8": 70}.search().Lenient(t.Context(), englishState(t, twoForOneFEN))
	require.NoError(t, err)
	assert.Equal(t, []string{"19-23"}, found.FirstMoves())
	assert.Equal(t, []string{"19-23", "26x19", "16x23x32"}, found.MainLine())
}

func TestASearchThatIsCutShortGivesNoSolution(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	search, state := scores{"19-23": 200, "16x23x32": 200}.search(), englishState(t, twoForOneFEN)
	_, err := search.Sound(ctx, state)
	assert.ErrorIs(t, err, context.Canceled)
	_, err = search.Lenient(ctx, state)
	assert.ErrorIs(t, err, context.Canceled)
}
