package bot

import (
	"cmp"
	"context"
	"math"
	"time"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/match"
)

// stepBudget is also the longest that a computer's move can wait for a review.
const stepBudget = 100 * time.Millisecond

// step is one position of a review.
type step struct {
	// Chances are those of seat 0 winning, in the engine's opinion.
	Chances float64 `json:"chances"`
	Best    string  `json:"best,omitempty"`
	Path    []int   `json:"path,omitempty"`
	// Verdict judges the move that was played from this position.
	Verdict string `json:"verdict,omitempty"`

	// prospect is seat 0's, unrounded. It is not stored.
	prospect prospect
}

// adviser asks an engine about a position that has a legal move.
type adviser func(game.State) (game.Advice, error)

func (b *Bot) reviewAdviser(ctx context.Context, line match.Line, owner account.ID) adviser {
	return func(state game.State) (game.Advice, error) {
		return b.advise(ctx, job{urgency: forReview, owner: owner, game: line.Game, budget: stepBudget}, state)
	}
}

// addStep evaluates the next position, which also settles the verdict on the move that led to it.
func (advise adviser) addStep(line match.Line, steps []step) ([]step, error) {
	i := len(steps)
	state := line.States[i]
	var next step
	var err error
	switch {
	case len(state.Legal()) > 0:
		next, err = advise.evaluate(state)
	case i > 0 && (line.Moves[i-1] != "" || state.Outcome() != nil):
		next = stepOf(resultOf(line.States[i-1], state))
	case i > 0:
		next = stepOf(steps[i-1].prospect)
	default:
		next = stepOf(resultOf(state, state))
	}
	if err == nil && i > 0 && line.Moves[i-1] != "" {
		err = advise.judge(&steps[i-1], line.States[i-1], line.Moves[i-1], next.prospect)
	}
	return append(steps, next), err
}

func (advise adviser) evaluate(state game.State) (step, error) {
	advice, err := advise(state)
	if err != nil {
		return step{}, err
	}
	s := stepOf(prospect{advice.Chances, advice.Proved}.forSeat(state.Turn()))
	s.recommend(state, advice.Move)
	return s, nil
}

func stepOf(p prospect) step {
	// Or turns a negative zero into a plain one.
	return step{Chances: cmp.Or(math.Round(100*p.chances)/100, 0), prospect: p}
}

func (s *step) recommend(state game.State, move string) {
	s.Best = move
	if charted, ok := state.(game.Charted); ok {
		s.Path = charted.Path(move)
	}
}
