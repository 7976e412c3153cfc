package learn

import (
	"slices"
	"strings"

	"parlor/server/position"
)

// Answer is what a learner is told of a move.
type Answer struct {
	Verdict verdict `json:"verdict"`
	// Positions are those after the move and after each that follows: the reply, or the play that shows what is wrong.
	Positions []position.Position `json:"positions"`
	// Hint is a right move in the last of them, if the step goes on from there.
	Hint string `json:"hint,omitempty"`
}

type verdict string

const (
	done  verdict = "done"  // the goal is reached
	right verdict = "right" // the goal is still within reach

	lost     verdict = "lost"     // the opponent wins
	captured verdict = "captured" // the opponent wins a piece
	traded   verdict = "traded"   // pieces are exchanged to no purpose
	stopped  verdict = "stopped"  // the opponent has a defence
	missed   verdict = "missed"   // the move just does not get there
)

// solution has the answer to every legal move that a learner can come to make in a step.
type solution struct {
	// hint is a right first move.
	hint    string
	answers map[string]Answer
}

func keyOf(moves []string) string { return strings.Join(moves, " ") }

func solve(start position.Position, goal Goal) solution {
	s := solution{answers: map[string]Answer{}}
	s.hint = s.add(newJudge(start.State, goal), start, goal.Moves)
	return s
}

// add answers each move in a position where the learner has so many left, and returns one that is right.
func (s solution) add(j judge, at position.Position, moves int) (hint string) {
	for _, p := range pliesFrom(at.State) {
		var answer Answer
		switch {
		case j.reached(p.after):
			answer = Answer{Verdict: done, Positions: along(at, p)}
		case j.isRight(p, moves):
			positions := along(at, p, j.defence(p.after))
			answer = Answer{Verdict: right, Positions: positions, Hint: s.add(j, positions[1], moves-1)}
		default:
			why, line := j.refute(p, moves)
			answer = Answer{Verdict: why, Positions: along(at, append([]ply{p}, line...)...)}
		}
		if hint == "" && (answer.Verdict == done || answer.Verdict == right) {
			hint = p.move
		}
		s.answers[keyOf(answer.Positions[0].Moves)] = answer
	}
	return hint
}

// refute says what is wrong with a move, the first of so many, and returns the play that shows it.
func (j judge) refute(wrong ply, moves int) (verdict, []ply) {
	state := wrong.after
	if line, gained := j.exchange(state); line != nil {
		if gained < 0 {
			return captured, line
		}
		return traded, line
	}

	theirGoal := Goal{Kind: win, Moves: 1}
	if j.goal.Kind == survive {
		theirGoal.Moves = j.goal.Count
	}
	if opponent := newJudge(state, theirGoal); opponent.canReach(state, theirGoal.Moves) {
		return lost, opponent.mainLine(state)
	}

	if moves > 1 {
		replies := pliesFrom(state)
		defences := slices.DeleteFunc(slices.Clone(replies), func(reply ply) bool { return j.canReach(reply.after, moves-1) })
		// Where any reply will do, showing one would explain nothing.
		if len(defences) < len(replies) {
			return stopped, defences[:1]
		}
	}
	return missed, nil
}

// along returns the position after each move of a line.
func along(at position.Position, line ...ply) (positions []position.Position) {
	for _, p := range line {
		at.Moves, at.State = append(slices.Clip(at.Moves), p.move), p.after
		positions = append(positions, at)
	}
	return positions
}
