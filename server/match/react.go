package match

import (
	"context"
	"encoding/json"
	"slices"

	"parlor/server/account"
	"parlor/server/bus"
)

// Reaction is one of a few preset things to say. Children play here, so there is no free text.
type Reaction struct {
	Reaction string `json:"reaction" validate:"required,oneof=hello good_luck nice_move oops thinking good_game"`
}

// React shows a player's reaction to whoever is watching now. It is never stored.
func (r *Referee) React(ctx context.Context, id string, actor account.ID, reaction Reaction) error {
	m, err := r.load(ctx, id)
	if err != nil {
		return err
	}
	number := slices.IndexFunc(m.seats, func(s seat) bool { return s.PlayerID == actor })
	if number < 0 {
		return errNotSeated
	}
	push, err := json.Marshal(map[string]any{"type": "reaction", "id": id, "seat": number, "reaction": reaction.Reaction})
	if err == nil {
		r.Bus.Publish(bus.Reacted, bus.Message{Key: id, Body: push})
	}
	return err
}
