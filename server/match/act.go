package match

import (
	"context"
	"encoding/json"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/table"
)

// Act carries out an action. The same action from the same account at the same
// version changes nothing the second time, so a retry is safe.
func (r *Referee) Act(ctx context.Context, id string, actor account.ID, action table.Action) (Document, error) {
	digest, err := Digest(action)
	if err != nil {
		return Document{}, err
	}
	return r.Append(ctx, id, func(t *table.Table, now table.Instant) (*Step, error) {
		if *action.Version < t.Version {
			var done int64
			err := r.DB.Read(ctx).Table("actions").
				Where("match_id = ? AND actor_id = ? AND digest = ?", id, actor, digest).
				Where("version > ? AND version <= ?", *action.Version, t.Version). // t is the answer, so it must hold the action
				Count(&done).Error
			if err != nil || done > 0 {
				return nil, err
			}
		}
		entry, err := t.Judge(actor, action, r.world(id, now))
		if err != nil {
			return nil, err
		}
		return &Step{Entry: entry, digest: digest}, nil
	})
}

// Reaction is one of a few preset things to say. Children play here, so there is no free text.
type Reaction struct {
	Reaction string `json:"reaction" validate:"required,oneof=hello good_luck nice_move oops thinking good_game"`
}

// React shows a player's reaction to whoever is watching now. It is never stored.
func (r *Referee) React(ctx context.Context, id string, actor account.ID, reaction Reaction) error {
	t, err := r.load(ctx, id)
	if err != nil {
		return err
	}
	if !t.Seated(actor) {
		return table.ErrNotSeated
	}
	push, err := json.Marshal(map[string]any{"type": "reaction", "id": id, "seat": t.FirstSeatOf(actor), "reaction": reaction.Reaction})
	if err == nil {
		r.Bus.Publish(bus.Transient, bus.Message{Key: id, Body: push})
	}
	return err
}

// Digest tells a request from any other that the same account could send.
func Digest(request any) (int64, error) {
	hash := fnv.New64a()
	err := json.NewEncoder(hash).Encode(request)
	return int64(hash.Sum64() >> 1), err
}

func (r *Referee) world(matchID string, now table.Instant) table.World {
	return table.World{
		Now: now, Dice: rand.New(runtimeSource{}),
		Away:       func(id account.ID) time.Duration { return r.Away(matchID, id) },
		SeenWithin: func(id account.ID, span time.Duration) bool { return r.SeenWithin(matchID, id, span) },
	}
}

// runtimeSource is one that no player can predict: the runtime's generator is ChaCha8.
type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }
