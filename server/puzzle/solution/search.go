package solution

import (
	"context"
	"errors"
	"fmt"
	"math"

	"parlor/pkg/game"
)

// ErrNoPuzzle is wrapped, with the reason, by every refusal of a position.
var ErrNoPuzzle = errors.New("not a puzzle")

var (
	errNoRules = fmt.Errorf("%w: the game has none", ErrNoPuzzle)
	errNoMoves = fmt.Errorf("%w: there is no choice of move", ErrNoPuzzle)
)

// maxLength is the most moves that a solver is asked for.
const maxLength = 8

// Search finds the solutions of one game's positions.
type Search struct {
	// Game is the name of the game that the analyst plays.
	Game    string
	Analyst game.Analyst
	// Nodes is the effort spent on the first move. Each later one gets a third
	// of it. With 0 the analyst must be one that stops by proving every move.
	Nodes int
}

// inquiry is a [Search] at work on one position.
type inquiry struct {
	Search
	rules
	start game.State
}

func (s Search) begin(start game.State) (inquiry, error) {
	rules, ok := rulesByGame[s.Game]
	switch {
	case !ok:
		return inquiry{}, errNoRules
	case len(start.Legal()) < 2:
		return inquiry{}, errNoMoves
	}
	return inquiry{s, rules, start}, nil
}

// analyse ranks so many moves, once the solver has made some. An analysis that ctx cut short is not trusted.
func (q inquiry) analyse(ctx context.Context, state game.State, lines, made int) ([]game.Line, error) {
	question := game.Question{Lines: lines, Nodes: q.Nodes}
	if made > 0 {
		question.Nodes = (q.Nodes + 2) / 3
	}
	return q.Analyst.Analyse(ctx, state, question, nil).Lines, ctx.Err()
}

// isPlain reports whether a line that the solver is winning may end here.
func (q inquiry) isPlain(state game.State) bool { return isOver(state) || q.hasGained(q.start, state) }

// defence returns the best reply to a line's first move, which led to the state.
func (q inquiry) defence(ctx context.Context, line game.Line, state game.State) (string, error) {
	if len(line.Moves) > 1 {
		return line.Moves[1], nil
	}
	if legal := state.Legal(); len(legal) == 1 {
		return legal[0], nil
	}
	replies, err := q.analyse(ctx, state, 1, 1)
	if err != nil {
		return "", err
	}
	return replies[0].Moves[0], nil
}

// describe adds what follows from the main line. A gain that ends the game is a win.
func (q inquiry) describe(goal Goal, answers []Answer) Solution {
	s := Solution{Goal: goal, Answers: answers}
	line := steps(q.start, s.MainLine())
	if goal == Gain && isOver(line[len(line)-1].after) {
		s.Goal = Win
	}
	s.Themes, s.Rating = q.themes(line), q.rate(line, answers)
	return s
}

// rate adds up the pieces to look at and the solver's turns. A turn counts
// for more, the more wrong moves it has and the odder the right one is.
func (q inquiry) rate(line []step, answers []Answer) int {
	const easiest, hardest, base, perPiece, perTurn, perDoubling = 400, 2600, 220, 6, 60, 120
	rating := float64(base + perPiece*len(q.start.(game.Placed).Pieces()))
	for ply := 0; len(answers) > 0; ply, answers = ply+2, answers[0].Next {
		odds := float64(len(line[ply].before.Legal())) / float64(len(answers))
		rating += perTurn + perDoubling*math.Log2(odds)*q.surprise(line[ply])
	}
	return min(max(int(math.Round(rating/10))*10, easiest), hardest)
}
