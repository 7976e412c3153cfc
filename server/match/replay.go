package match

import (
	"context"
	"encoding/json"

	"parlor/pkg/game"
)

// Replay is a match as it was played, without the moves that were taken back.
type Replay struct {
	Match json.RawMessage `json:"match"`
	Start any             `json:"start"`
	Steps []step          `json:"steps"`
}

type step struct {
	Type   string `json:"type"`
	Seat   int    `json:"seat"`
	Move   string `json:"move"`
	Change any    `json:"change"`

	state game.State
}

// FindReplay returns the first position of a match and each change to it.
func (r *Referee) FindReplay(ctx context.Context, id string) (Replay, error) {
	m, err := r.load(ctx, id)
	if err != nil {
		return Replay{}, err
	}
	document, err := r.present(ctx, m)
	if err != nil {
		return Replay{}, err
	}
	start, steps, err := r.retrace(ctx, m)
	if err != nil {
		return Replay{}, err
	}
	return Replay{Match: document.JSON, Start: start.View(), Steps: steps}, nil
}

// retrace folds a match's log again, and keeps each position that still stands.
func (r *Referee) retrace(ctx context.Context, m *match) (start game.State, steps []step, err error) {
	first, err := r.loadSetup(ctx, m.record)
	if err != nil {
		return nil, nil, err
	}
	steps = []step{}
	_, err = r.catchUp(ctx, first, m.Version, func(before *match, e entry, after *match) {
		state, stepped := after.state.(game.Stepped)
		switch {
		case e.Type == actTakeback:
			steps = steps[:max(0, len(steps)-(before.moves-after.moves))]
		case stepped && after.changedAt == e.Version:
			steps = append(steps, step{e.Type, e.Seat, e.Move, state.Step(), after.state})
		}
	})
	return first.state, steps, err
}
