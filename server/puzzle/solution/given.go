package solution

import (
	"context"
	"slices"

	"parlor/pkg/game"
)

// maxGivenLength is the most moves that a solver is asked for from a given line.
const maxGivenLength = 12

// givenTurn is one of the solver's turns in a given line.
type givenTurn struct {
	move, reply string
	// ranked holds every legal move, and worth is that of the given one.
	ranked []game.Line
	worth  int
}

// Given makes a solution of legal moves that someone else has given as one, such as a composer. Any move that does as
// well is right too, and ends the puzzle. If the first move is the loser's, it is returned as the lead, and the solution
// is for the other seat. A line whose first choice most moves would pass is [ErrNoPuzzle]. It also fails if ctx ends first.
func (s Search) Given(ctx context.Context, state game.State, moves []string) (lead []string, _ Solution, err error) {
	rules, ok := rulesByGame[s.Game]
	if !ok {
		return nil, Solution{}, errNoRules
	}
	q := inquiry{s, rules, state}
	turns, err := q.weigh(ctx, moves)
	if err == nil && len(moves) > 1 && len(turns) > 0 && turns[len(turns)-1].worth <= -q.scale().winning {
		lead, q.start = moves[:1], play(state, moves[0])
		turns, err = q.weigh(ctx, moves[1:])
	}
	if err != nil {
		return nil, Solution{}, err
	}

	var answers []Answer
	promise, hasChoice := -decided, false
	for _, turn := range slices.Backward(turns) {
		// A deep sacrifice looks bad at first sight, so a move is worth at least what the line goes on to reach.
		promise = max(promise, turn.worth)
		answers = append([]Answer{{Move: turn.move, Reply: turn.reply, Next: answers}}, q.asGood(turn, promise)...)
		if len(turn.ranked) > 1 {
			hasChoice = 2*len(answers) <= len(turn.ranked)+1
		}
	}
	if !hasChoice {
		return nil, Solution{}, errAllAlike
	}
	return lead, q.describe(q.scale().goal(promise), answers), nil
}

// weigh analyses each of the solver's turns in a line, for as long as the game goes on.
func (q inquiry) weigh(ctx context.Context, moves []string) (turns []givenTurn, err error) {
	state := q.start
	for pair := range slices.Chunk(moves[:min(len(moves), 2*maxGivenLength-1)], 2) {
		if isOver(state) {
			break
		}
		turn := givenTurn{move: pair[0]}
		if turn.ranked, err = q.analyse(ctx, state, len(state.Legal()), len(turns)); err != nil {
			return nil, err
		}
		for _, line := range turn.ranked {
			if line.Moves[0] == turn.move {
				turn.worth = worth(line)
			}
		}
		if state = play(state, turn.move); len(pair) == 2 && !isOver(state) {
			turn.reply, state = pair[1], play(state, pair[1])
		}
		turns = append(turns, turn)
	}
	return turns, nil
}

// asGood returns the moves other than the given one that keep its promise.
func (q inquiry) asGood(turn givenTurn, promise int) (answers []Answer) {
	least := min(promise-q.scale().slip, q.scale().winning)
	for _, line := range turn.ranked {
		if line.Moves[0] != turn.move && worth(line) >= least {
			answers = append(answers, Answer{Move: line.Moves[0]})
		}
	}
	return answers
}
