package solution

import (
	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
	"parlor/pkg/game"
	"parlor/server/position"
)

// rules is what one game's puzzles have of their own.
type rules interface {
	scale() scale
	// isForced reports whether the seat on turn has no real choice.
	isForced(state game.State) bool
	// isSolvable reports whether an analyst with no limit proves every move here within a second or so.
	isSolvable(state game.State) bool
	// hasGained reports whether the seat on turn at the start is now plainly better off, in a game that goes on.
	hasGained(start, now game.State) bool
	// themes names the ideas in a line that the solver begins.
	themes(line []step) []Theme
	// surprise says how hard a move is to think of. An ordinary one is 1.
	surprise(s step) float64
}

var rulesByGame = map[string]rules{
	checkers.Game{}.Name(): checkersRules{},
	connectx.Game{}.Name(): connectXRules{},
}

// scale says what an analyst's scores mean.
type scale struct {
	// winning is the least score of a move that wins.
	winning int
	// level is the most that a move can score, either way, and leave the game open.
	level int
	// slip is the most that a move can fall short of the best, and be as good.
	slip int
}

// decided is the worth of a proved win, and more than any score.
const decided = 1_000_000

// worth puts a line's score and its proved result on one scale.
func worth(line game.Line) int {
	switch {
	case !line.Proved:
		return line.Score
	case line.Chances > 0:
		return decided
	case line.Chances < 0:
		return -decided
	}
	return 0
}

// step is the states on either side of a move.
type step struct {
	before, after game.State
}

// play makes a move that an analyst gave, and that is therefore legal.
func play(state game.State, move string) game.State {
	next, _, _ := position.Play(state, move)
	return next
}

func steps(state game.State, moves []string) []step {
	line := make([]step, len(moves))
	for i, move := range moves {
		line[i] = step{state, play(state, move)}
		state = line[i].after
	}
	return line
}

// isOver also holds between the rounds of a match, where there is no outcome yet.
func isOver(state game.State) bool { return len(state.Legal()) == 0 }

// themeIf is a theme, and whether a line has it.
type themeIf struct {
	theme Theme
	holds bool
}

func themesThatHold(all ...themeIf) []Theme {
	themes := []Theme{}
	for _, t := range all {
		if t.holds {
			themes = append(themes, t.theme)
		}
	}
	return themes
}
