package match

import (
	"context"
	"encoding/json"
	"slices"

	"parlor/pkg/game"
	"parlor/server/account"
)

// Course is each position of a game for two, as its replay shows them.
type Course struct {
	Game    string
	Options json.RawMessage
	States  []game.State
	// Moves holds what led from each state to the next, and is empty where that was not a move.
	Moves []string
}

// FindTurnToAdvise returns an account's turn, if it may have help with it.
func (r *Referee) FindTurnToAdvise(ctx context.Context, id string, asker account.ID) (Turn, error) {
	m, err := r.load(ctx, id)
	switch {
	case err != nil:
		return Turn{}, err
	case m.finished():
		return Turn{}, errOver
	case m.waiting():
		return Turn{}, errWaiting
	case m.rated():
		return Turn{}, game.Illegal("A rated game has no hints.")
	case !slices.Contains(m.seatsOf(asker), m.state.Turn()):
		return Turn{}, errNotOnTurn
	}
	return Turn{MatchID: m.ID, Version: m.Version, Game: m.Game, State: m.state}, nil
}

// FindCourse returns the course of a match for two. Only a finished one has
// any, so that a review cannot help with a game in progress.
func (r *Referee) FindCourse(ctx context.Context, id string) (Course, error) {
	m, err := r.load(ctx, id)
	if err != nil {
		return Course{}, err
	}
	if !m.finished() || !m.duel() {
		return Course{}, game.Illegal("Only a finished game for two can be reviewed.")
	}
	start, steps, err := r.retrace(ctx, m)
	course := Course{Game: m.Game, Options: json.RawMessage(m.Options), States: []game.State{start}}
	for _, s := range steps {
		course.States, course.Moves = append(course.States, s.state), append(course.Moves, s.Move)
	}
	return course, err
}
