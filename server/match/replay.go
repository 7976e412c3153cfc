package match

import (
	"context"
	"encoding/json"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/table"
)

// Replay is a match as it was played, without the moves that were taken back.
type Replay struct {
	Match Document     `json:"match"`
	Start any          `json:"start"`
	Steps []ReplayStep `json:"steps"`

	first game.State
}

// ReplayStep is one change to the position.
type ReplayStep struct {
	Type   string `json:"type"`
	Seat   int    `json:"seat"`
	Move   string `json:"move"`
	Change any    `json:"change"`

	state game.State
}

// Line is each position of a game for two, from the first to the last.
type Line struct {
	Game    string
	Options json.RawMessage
	States  []game.State
	// Moves holds what led from each state to the next, and is empty where that was not a move.
	Moves []string
	// Credited holds the account whose result each seat is, or 0. It is empty for a game that was not played here.
	Credited []account.ID
}

// FindReplay returns the first position of a match and each change to it that still stands.
func (r *Referee) FindReplay(ctx context.Context, id string, viewer account.ID) (Replay, error) {
	document, err := r.Find(ctx, id, viewer)
	if err != nil {
		return Replay{}, err
	}
	start, err := r.loadStart(r.DB.Read(ctx), document.Setup)
	if err != nil {
		return Replay{}, err
	}
	entries, err := findEntries(r.DB.Read(ctx), document.Table)
	if err != nil {
		return Replay{}, err
	}
	steps := []ReplayStep{}
	_, err = fold(start, entries, func(before *table.Table, e table.Entry, after *table.Table) {
		state, stepped := after.State.(game.Stepped)
		switch undone := before.Moves - after.Moves; {
		case undone > 0:
			steps = steps[:max(0, len(steps)-undone)]
		case stepped && after.ChangedAt == e.Version:
			steps = append(steps, ReplayStep{e.Type, e.Seat, e.Move, state.Step(), after.State})
		}
	})
	return Replay{Match: document, Start: start.State.View(), Steps: steps, first: start.State}, err
}

// FindLine returns the positions of a match for two. Only a finished one has
// any, so that a review cannot help with a game in progress.
func (r *Referee) FindLine(ctx context.Context, id string, viewer account.ID) (Line, error) {
	replay, err := r.FindReplay(ctx, id, viewer)
	if err != nil {
		return Line{}, err
	}
	if !replay.Match.Finished() || !replay.Match.Duel() {
		return Line{}, game.Illegal("Only a finished game for two can be reviewed.")
	}
	line := Line{Game: replay.Match.Game, Options: json.RawMessage(replay.Match.Options), States: []game.State{replay.first}}
	for _, seat := range replay.Match.Seats {
		line.Credited = append(line.Credited, seat.Credited())
	}
	for _, step := range replay.Steps {
		line.States, line.Moves = append(line.States, step.state), append(line.Moves, step.Move)
	}
	return line, nil
}
