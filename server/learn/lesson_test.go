package learn

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
	"parlor/pkg/game"
	"parlor/server/position"
)

var positions = position.Finder{FindGame: func(name string) (game.Game, error) {
	return map[string]game.Game{"checkers": checkers.Game{}, "connectx": connectx.Game{}}[name], nil
}}

func shippedLessons(t *testing.T) []lesson {
	lessons, err := readLessons(positions)
	require.NoError(t, err)
	return lessons
}

func TestEveryLessonHasSeveralStepsAndWordsInEachLanguage(t *testing.T) {
	t.Parallel()
	lessons := shippedLessons(t)
	assert.GreaterOrEqual(t, len(lessons), 20)
	needed, seen := map[string]bool{}, map[string]bool{}
	for _, l := range lessons {
		assert.GreaterOrEqual(t, len(l.steps), 3, l.id)
		assert.True(t, l.steps[0].shown, "%s begins by showing the move", l.id)
		assert.False(t, needed["lesson.title."+l.id], "%s is there twice", l.id)
		needed["lesson.chapter."+l.chapter], needed["lesson.title."+l.id] = true, true
		for _, s := range l.steps {
			assert.False(t, seen[l.id+"/"+s.id], "%s has %s twice", l.id, s.id)
			needed["lesson.step."+s.id], seen[l.id+"/"+s.id] = true, true
		}
	}
	for _, variant := range checkers.Variants() {
		assert.Contains(t, needed, "lesson.title."+variant.Name())
	}
	for _, language := range []string{"en", "es"} {
		text, err := os.ReadFile("../../frontend/languages/" + language + ".json")
		require.NoError(t, err)
		var catalogue map[string]string
		require.NoError(t, json.Unmarshal(text, &catalogue))
		maps.DeleteFunc(catalogue, func(key, _ string) bool { return !lessonWords.MatchString(key) })
		assert.ElementsMatch(t, slices.Collect(maps.Keys(needed)), slices.Collect(maps.Keys(catalogue)), language)
	}
}

var lessonWords = regexp.MustCompile(`^lesson\.(chapter|title|step)\.`)

func TestEveryStepIsSound(t *testing.T) {
	t.Parallel()
	for _, l := range shippedLessons(t) {
		for _, s := range l.steps {
			t.Run(l.id+"/"+s.id, func(t *testing.T) {
				t.Parallel()
				e := examiner{t, s, newJudge(s.start.State, s.goal)}
				require.Equal(t, s.goal.Moves, e.needed(s.start.State, s.goal.Moves), "the goal takes just the moves that are given")
				e.playAll(s.start, s.goal.Moves, s.solution().hint)
			})
		}
	}
}

// examiner checks a solution by a plain minimax of its own, which plays every move through the referee's check.
type examiner struct {
	t     *testing.T
	step  *step
	judge judge
}

const never = 1000

func (e examiner) play(state game.State, move string) game.State {
	next, _, err := position.Play(state, move)
	if err != nil {
		e.t.Fatalf("%s is not legal: %v", move, err)
	}
	return next
}

// needed is how many moves the learner, who is on turn, needs against the best defence, if that is within the limit.
func (e examiner) needed(state game.State, limit int) int {
	fewest := never
	for _, move := range state.Legal() {
		fewest = min(fewest, e.neededWith(state, move, limit))
	}
	return fewest
}

func (e examiner) neededWith(state game.State, move string, limit int) int {
	state = e.play(state, move)
	if e.judge.reached(state) {
		return 1
	}
	if limit == 1 || state.Outcome() != nil {
		return never
	}
	most := 0
	for _, reply := range state.Legal() {
		if most = max(most, 1+e.needed(e.play(state, reply), limit-1)); most >= never {
			return never
		}
	}
	return most
}

// playAll tries each legal move, and goes on from those that are called right.
func (e examiner) playAll(at position.Position, moves int, hint string) {
	assert.NotEqual(e.t, never, e.neededWith(at.State, hint, moves), "the hint after %v", at.Moves)
	for _, move := range at.State.Legal() {
		tried := append(slices.Clone(at.Moves), move)
		answer, ok := e.step.solution().answers[keyOf(tried)]
		require.True(e.t, ok, "%v is answered", tried)

		state := at.State
		for _, shown := range answer.Positions {
			state = e.play(state, shown.Moves[len(shown.Moves)-1])
			require.Equal(e.t, state.View(), shown.State.View())
		}

		switch needed := e.neededWith(at.State, move, moves); needed {
		case 1:
			assert.Equal(e.t, done, answer.Verdict, tried)
		case never:
			assert.NotContains(e.t, []verdict{done, right}, answer.Verdict, tried)
		default:
			require.Equal(e.t, right, answer.Verdict, tried)
			assert.Equal(e.t, needed-1, e.needed(state, moves-1), "the reply to %v is the best defence", tried)
			e.playAll(answer.Positions[1], moves-1, answer.Hint)
		}
	}
}

func TestAMoveIsJudgedByItsGoalAndAWrongOneIsShownUp(t *testing.T) {
	t.Parallel()
	board := func(fen string) position.Line {
		return position.Line{Game: "checkers", Options: json.RawMessage(`{"fen":"` + fen + `"}`)}
	}
	rack := func(columns string) position.Line {
		return position.Line{Game: "connectx", Moves: strings.Split(columns, "")}
	}
	for _, scenario := range []struct {
		name  string
		start position.Line
		goal  Goal
		// line is the learner's move, and then what is shown.
		line string
		want verdict
	}{
		{"on the flag", board("W:W22:B4"), Goal{flag, 1, 0, []int{35}}, "22-18", done},
		{"beside it", board("W:W22:B4"), Goal{flag, 1, 0, []int{35}}, "22-17", missed},
		{"their piece on it", board("W:W30:B18"), Goal{flag, 1, 0, []int{35}}, "30-25", missed},
		{"a new king", board("W:W6,K30:B12"), Goal{crown, 1, 0, nil}, "6-2", done},
		{"an old king", board("W:W6,K30:B12"), Goal{crown, 1, 0, nil}, "30-25", missed},
		{"too few captures", board("W:W27:B1,15,23,24"), Goal{capture, 1, 2, nil}, "27x20", missed},
		{"out of reach", board("W:W23:B14"), Goal{safe, 1, 0, nil}, "23-19", done},
		{"into a jump", board("W:W23:B14"), Goal{safe, 1, 0, nil}, "23-18 14x23", captured},
		{"a gift that has yet to pay", board("W:W28,29,32:B8,18,20"), Goal{gain, 2, 1, nil}, "28-24 20x27", right},
		{"one for one", board("W:W22,27,32:B4,14"), Goal{gain, 2, 1, nil}, "22-18 14x23 27x18", traded},
		{"a capture that is taken back", board("W:W22,32:B8,11,18"), Goal{gain, 1, 1, nil}, "22x15 11x18", traded},
		{"a single threat", rack("3344"), Goal{win, 2, 0, nil}, "1 2", stopped},
		{"no block", rack("717263"), Goal{survive, 1, 1, nil}, "7 4", lost},
		{"a double threat allowed", rack("7443"), Goal{survive, 1, 2, nil}, "4 2 1 5", lost},
		{"a win in place of a block", rack("262626"), Goal{survive, 1, 1, nil}, "2", done},
	} {
		start, err := positions.Find(scenario.start)
		require.NoError(t, err)
		line := slices.Concat(start.Moves, strings.Fields(scenario.line))
		answer := solve(start, scenario.goal).answers[keyOf(line[:len(start.Moves)+1])]
		require.Equal(t, scenario.want, answer.Verdict, scenario.name)
		assert.Equal(t, line, answer.Positions[len(answer.Positions)-1].Moves, scenario.name)
	}
}
