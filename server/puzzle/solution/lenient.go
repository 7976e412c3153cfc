package solution

import (
	"context"
	"fmt"
	"slices"

	"parlor/pkg/game"
)

var errAllAlike = fmt.Errorf("%w: no move is much worse than the best", ErrNoPuzzle)

// Lenient returns a solution for a position that was not chosen for its
// soundness, such as someone's own mistake. The best move may only hold the
// game, and a move that is nearly as good gets the benefit of the doubt.
//
// Only the best move is followed up, so any other answer ends the puzzle, and
// there are at most eight analyses of the solver's moves. A position in which
// no move is wrong is [ErrNoPuzzle]. It also fails if ctx ends first.
func (s Search) Lenient(ctx context.Context, state game.State) (Solution, error) {
	q, err := s.begin(state)
	if err != nil {
		return Solution{}, err
	}
	good, err := q.goodLines(ctx, state, 0)
	switch {
	case err != nil:
		return Solution{}, err
	case len(good) == len(state.Legal()):
		return Solution{}, errAllAlike
	}
	goal := q.scale().goal(worth(good[0]))
	answers, err := q.followBest(ctx, state, good, goal, 1)
	if err != nil {
		return Solution{}, err
	}
	return q.describe(goal, answers), nil
}

// goodLines returns the moves that are about as good as the best.
func (q inquiry) goodLines(ctx context.Context, state game.State, made int) ([]game.Line, error) {
	if q.isSolvable(state) {
		q.Nodes = 0
	}
	ranked, err := q.analyse(ctx, state, len(state.Legal()), made)
	if err != nil {
		return nil, err
	}
	least := min(worth(ranked[0])-q.scale().slip, q.scale().winning)
	return slices.DeleteFunc(ranked, func(line game.Line) bool { return worth(line) < least }), nil
}

// followBest makes answers of good lines. The best goes on until its gain is plain or
// many moves will do. Where there is nothing to gain, it goes on while the replies are forced.
func (q inquiry) followBest(ctx context.Context, state game.State, good []game.Line, goal Goal, made int) ([]Answer, error) {
	answers := make([]Answer, len(good))
	for i, line := range good {
		answers[i].Move = line.Moves[0]
	}
	best := &answers[0]
	if state = play(state, best.Move); made == maxLength || q.isPlain(state) || goal != Gain && !q.isForced(state) {
		return answers, nil
	}
	var err error
	if best.Reply, err = q.defence(ctx, good[0], state); err != nil {
		return nil, err
	}
	if state = play(state, best.Reply); q.isPlain(state) {
		return answers, nil
	}
	if good, err = q.goodLines(ctx, state, made); err != nil || len(good) > maxAnswers {
		return answers, err
	}
	best.Next, err = q.followBest(ctx, state, good, goal, made+1)
	return answers, err
}

func (s scale) goal(best int) Goal {
	switch {
	case best >= s.winning:
		return Gain
	case max(best, -best) <= s.level:
		return Hold
	}
	return Best
}
