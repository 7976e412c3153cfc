package solution

import (
	"context"
	"fmt"
	"slices"

	"parlor/pkg/game"
)

const (
	// maxAnswers is the most right moves at one turn.
	maxAnswers = 3
	// maxDetour is how many moves longer than the best answer another may take.
	maxDetour = 1
)

var (
	errForced  = fmt.Errorf("%w: the first move is forced", ErrNoPuzzle)
	errNoWin   = fmt.Errorf("%w: no move wins", ErrNoPuzzle)
	errManyWin = fmt.Errorf("%w: too many moves win", ErrNoPuzzle)
	errUnclear = fmt.Errorf("%w: a move neither wins nor clearly fails", ErrNoPuzzle)
	errSlow    = fmt.Errorf("%w: a move wins, but its gain is slow to show", ErrNoPuzzle)
)

// Sound returns the solution of a position that is fit to be given to anyone:
//
//   - The first move is a real choice, and at most half of the legal moves win.
//   - At every turn, each move either wins and is an answer, or is clearly worse and does not win.
//   - Every line ends as soon as the gain is plain, and none drags on.
//
// Any other position is [ErrNoPuzzle]. It also fails if ctx ends first.
func (s Search) Sound(ctx context.Context, state game.State) (Solution, error) {
	q, err := s.begin(state)
	if err != nil {
		return Solution{}, err
	}
	if q.isForced(state) {
		return Solution{}, errForced
	}
	answers, err := q.soundAnswers(ctx, state, 0, maxLength)
	if err != nil {
		return Solution{}, err
	}
	return q.describe(Gain, answers), nil
}

// soundAnswers finds every winning move, once the solver has made some. Each must show its gain within so many more.
func (q inquiry) soundAnswers(ctx context.Context, state game.State, made, within int) ([]Answer, error) {
	if within == 0 {
		return nil, errSlow
	}
	wins, err := q.winningLines(ctx, state, made)
	if err != nil {
		return nil, err
	}
	answers := make([]Answer, len(wins))
	for i, line := range wins {
		if answers[i], err = q.soundAnswer(ctx, state, line, made, within); err != nil {
			return nil, err
		}
		within = min(within, length(answers[i:])+maxDetour)
	}
	slices.SortStableFunc(answers, func(a, b Answer) int { return length(a.Next) - length(b.Next) })
	if length(answers[len(answers)-1:]) > within {
		return nil, errSlow
	}
	return answers, nil
}

func (q inquiry) soundAnswer(ctx context.Context, state game.State, line game.Line, made, within int) (answer Answer, err error) {
	answer.Move = line.Moves[0]
	if state = play(state, answer.Move); q.isPlain(state) {
		return answer, nil
	}
	if answer.Reply, err = q.defence(ctx, line, state); err != nil {
		return Answer{}, err
	}
	if state = play(state, answer.Reply); isOver(state) {
		return Answer{}, errNoWin
	}
	if !q.isPlain(state) {
		answer.Next, err = q.soundAnswers(ctx, state, made+1, within-1)
	}
	return answer, err
}

// winningLines returns the moves that win, if they are few and stand well apart from the rest.
func (q inquiry) winningLines(ctx context.Context, state game.State, made int) ([]game.Line, error) {
	legal, scale := len(state.Legal()), q.scale()
	most := maxAnswers
	if made == 0 {
		most = min(most, legal/2)
	}
	// Most puzzles have one answer, and two lines are searched deeper than four.
	for lines := 2; ; lines = most + 1 {
		ranked, err := q.analyse(ctx, state, lines, made)
		if err != nil {
			return nil, err
		}
		wins := slices.IndexFunc(ranked, func(line game.Line) bool { return worth(line) < scale.winning })
		switch {
		case wins == 0:
			return nil, errNoWin
		case wins > 0 && worth(ranked[wins]) > scale.level:
			return nil, errUnclear
		case wins > 0:
			return ranked[:wins], nil
		case len(ranked) > most:
			return nil, errManyWin
		case len(ranked) == legal:
			return ranked, nil
		}
	}
}
