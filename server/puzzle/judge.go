package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
)

var errOffLine = fault.Field("moves", "invalid", "Send the moves that the puzzle has reached, and for a try one more that is legal.")

// hintPoints is what a hint scores as a first try, where a wrong move scores nothing.
const hintPoints = 0.3

type verdict string

const (
	done  verdict = "done"  // the puzzle is solved
	right verdict = "right" // it goes on
	shown verdict = "shown" // it is given up

	lost     verdict = "lost"     // the opponent wins
	captured verdict = "captured" // the opponent wins a piece
	traded   verdict = "traded"   // pieces are exchanged to no purpose
	stopped  verdict = "stopped"  // the opponent has a defence
	missed   verdict = "missed"   // there is just a better move
)

// Answer is what a solver is told of a move.
type Answer struct {
	Verdict verdict `json:"verdict"`
	// Positions are those after the move and after each that follows: the reply, the refutation or the solution.
	Positions []position.Position `json:"positions"`
	// Alternative marks a last move that is as good as the main line's.
	Alternative bool `json:"alternative,omitempty"`
	// Themes and Difficulty are told once the puzzle is over.
	Themes     []solution.Theme `json:"themes,omitempty"`
	Difficulty int              `json:"difficulty,omitempty"`
	Rating     *Rating          `json:"rating,omitempty"`
}

// Hint narrows down a move: to the piece, or where pieces do not move, to one of two.
type Hint struct {
	Cell   *int     `json:"cell,omitempty"`
	Moves  []string `json:"moves,omitempty"`
	Rating *Rating  `json:"rating,omitempty"`
}

// turn is a point in a puzzle at which the solver is to move.
type turn struct {
	Puzzle

	at position.Position
	// answers are the right moves there, best first.
	answers []solution.Answer
}

// findTurn follows moves, which start with those of the puzzle's position, through its solution.
func (s *Store) findTurn(ctx context.Context, solver account.ID, id string, moves []string) (turn, error) {
	p, err := s.open(ctx, solver, id)
	if err != nil {
		return turn{}, err
	}
	t := turn{p, p.Position, p.solution.Answers}
	for len(t.at.Moves) < len(moves) {
		answer, ok := t.findAnswer(moves[len(t.at.Moves)])
		if !ok || len(answer.Next) == 0 {
			return turn{}, errOffLine
		}
		t.at, t.answers = t.at.Along(answer.Move, answer.Reply)[1], answer.Next
	}
	if !slices.Equal(t.at.Moves, moves) {
		return turn{}, errOffLine
	}
	return t, nil
}

func (t turn) findAnswer(move string) (solution.Answer, bool) {
	i := slices.IndexFunc(t.answers, func(a solution.Answer) bool { return a.Move == move })
	if i < 0 {
		return solution.Answer{}, false
	}
	return t.answers[i], true
}

// end is the answer that ends the puzzle with these moves.
func (t turn) end(how verdict, moves ...string) Answer {
	answer := Answer{Verdict: how, Positions: t.at.Along(moves...), Themes: t.solution.Themes}
	if t.Source == shipped {
		answer.Difficulty = t.solution.Rating
	}
	return answer
}

// Try judges the last of some moves, which are those of the position that the puzzle has reached and then the solver's.
func (s *Store) Try(ctx context.Context, solver account.ID, id string, moves []string) (answer Answer, err error) {
	last := len(moves) - 1
	if last < 0 {
		return Answer{}, errOffLine
	}
	t, err := s.findTurn(ctx, solver, id, moves[:last])
	if err != nil {
		return Answer{}, err
	}
	_, move, err := position.Play(t.at.State, moves[last])
	if err != nil {
		return Answer{}, errOffLine
	}
	var rating *Rating
	switch found, ok := t.findAnswer(move); {
	case !ok:
		wrong := append(slices.Clone(t.at.Moves[len(t.Position.Moves):]), move)
		if rating, err = s.note(ctx, solver, t.Puzzle, event{wrong: wrong}); err == nil {
			answer = s.refute(ctx, solver, t.at, move)
		}
	case len(found.Next) > 0:
		answer = Answer{Verdict: right, Positions: t.at.Along(move, found.Reply)}
	default:
		answer = t.end(done, solution.Solution{Answers: []solution.Answer{found}}.MainLine()...)
		answer.Alternative = len(t.answers[0].Next) > 0
		rating, err = s.note(ctx, solver, t.Puzzle, event{solved: true, points: 1})
	}
	answer.Rating = rating
	return answer, err
}

// Hint helps with the move that is due after some moves. It counts as a miss, at a lower cost in rating.
func (s *Store) Hint(ctx context.Context, solver account.ID, id string, moves []string) (hint Hint, err error) {
	t, err := s.findTurn(ctx, solver, id, moves)
	if err != nil {
		return Hint{}, err
	}
	best := t.answers[0].Move
	if charted, ok := t.at.State.(game.Charted); ok {
		hint.Cell = &charted.Path(best)[0]
	} else {
		hint.Moves = append(t.pickDecoy(), best)
		slices.Sort(hint.Moves)
	}
	hint.Rating, err = s.note(ctx, solver, t.Puzzle, event{helped: true, points: hintPoints})
	return hint, err
}

// pickDecoy returns one wrong move if there are several. It is the same each time, or asking again would give it away.
func (t turn) pickDecoy() []string {
	wrong := slices.DeleteFunc(t.at.State.Legal(), func(move string) bool {
		_, ok := t.findAnswer(move)
		return ok
	})
	if len(wrong) < 2 {
		return nil
	}
	rng := rand.New(rand.NewPCG(uint64(t.solution.Rating), uint64(len(t.at.Moves))))
	return []string{wrong[rng.IntN(len(wrong))]}
}

// GiveUp shows the rest of the solution after some moves. It counts as a miss.
func (s *Store) GiveUp(ctx context.Context, solver account.ID, id string, moves []string) (Answer, error) {
	t, err := s.findTurn(ctx, solver, id, moves)
	if err != nil {
		return Answer{}, err
	}
	answer := t.end(shown, solution.Solution{Answers: t.answers}.MainLine()...)
	answer.Rating, err = s.note(ctx, solver, t.Puzzle, event{helped: true})
	return answer, err
}
