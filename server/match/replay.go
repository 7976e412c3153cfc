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
}

// FindReplay returns the first position of a match and each change to it.
func (r *Referee) FindReplay(ctx context.Context, id string) (Replay, error) {
	last, err := r.load(ctx, id)
	if err != nil {
		return Replay{}, err
	}
	document, err := r.present(ctx, last)
	if err != nil {
		return Replay{}, err
	}
	first, err := r.loadSetup(ctx, last.record)
	if err != nil {
		return Replay{}, err
	}
	replay := Replay{Match: document.JSON, Start: first.state.View(), Steps: []step{}}
	_, err = r.catchUp(ctx, first, last.Version, func(before *match, e entry, after *match) {
		state, stepped := after.state.(game.Stepped)
		switch {
		case e.Type == actTakeback:
			replay.Steps = replay.Steps[:max(0, len(replay.Steps)-(before.moves-after.moves))]
		case stepped && after.changedAt == e.Version:
			replay.Steps = append(replay.Steps, step{e.Type, e.Seat, e.Move, state.Step()})
		}
	})
	return replay, err
}
