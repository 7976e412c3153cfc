// Package solution works out whether a position is a puzzle, and which moves solve it.
package solution

import "slices"

// Solution says how a puzzle is solved by the seat on turn.
type Solution struct {
	Goal Goal `json:"goal"`
	// Answers are the right first moves, best first.
	Answers []Answer `json:"answers"`
	Themes  []Theme  `json:"themes"`
	// Rating is a guess at the difficulty, from 400 to 2600.
	Rating int `json:"rating"`
}

// Answer is a right move, spelt in full, and what follows it.
type Answer struct {
	Move string `json:"move"`
	// Reply is the opponent's best defence. It is empty if the move ends the puzzle.
	Reply string `json:"reply,omitempty"`
	// Next holds the right moves after the reply, best first. With none, the puzzle is solved.
	Next []Answer `json:"next,omitempty"`
}

// Goal is what the right moves achieve.
type Goal string

// [Search.Sound] gives only the first two.
const (
	// Win is a line that ends with the game won.
	Win Goal = "win"
	// Gain is a line that ends with a winning advantage.
	Gain Goal = "gain"
	// Hold keeps the game level where the other moves do not.
	Hold Goal = "hold"
	// Best is merely much better than the other moves.
	Best Goal = "best"
)

// Theme is a stable code for an idea in a puzzle's main line.
type Theme string

// FirstMoves lists the right first moves.
func (s Solution) FirstMoves() []string {
	moves := make([]string, len(s.Answers))
	for i, answer := range s.Answers {
		moves[i] = answer.Move
	}
	return moves
}

// MainLine lists both sides' moves when the solver always plays the best answer.
func (s Solution) MainLine() (moves []string) {
	for answers := s.Answers; len(answers) > 0; answers = answers[0].Next {
		moves = append(moves, answers[0].Move, answers[0].Reply)
	}
	return slices.DeleteFunc(moves, func(move string) bool { return move == "" })
}

// Length is how many moves the solver makes in the main line.
func (s Solution) Length() int { return length(s.Answers) }

func length(answers []Answer) int {
	if len(answers) == 0 {
		return 0
	}
	return 1 + length(answers[0].Next)
}
