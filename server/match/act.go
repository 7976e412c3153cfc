package match

import (
	"context"
	"encoding/json"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fault"
)

// maxActions bounds a log, far beyond the longest game that any rules allow.
const maxActions = 20_000

// Action is what someone asks to do in a match.
type Action struct {
	// Version is the version of the match that the sender saw.
	Version *int            `json:"version" validate:"required,min=0"`
	Type    string          `json:"type" validate:"required,max=32"`
	Move    string          `json:"move" validate:"max=256"`
	Seat    *int            `json:"seat"`
	Data    json.RawMessage `json:"data"`
}

var (
	errNotSeated = fault.New(fault.NotYourSeat, "You have no seat in this match, so you can only watch.")
	errNotYours  = fault.New(fault.NotYourSeat, "That seat is someone else's.")
	errNotOnTurn = fault.New(fault.NotYourSeat, "It is not your turn.")
	errStale     = fault.New(fault.Stale, "The match has moved on. Look at it again.")
	errOver      = fault.New(fault.Stale, "This match is over.")
	errWaiting   = fault.New(fault.Stale, "This match is still waiting for players.")
)

// Act carries out an action. The same action from the same account at the same
// version changes nothing the second time, so a retry is safe.
func (r *Referee) Act(ctx context.Context, id string, actor account.ID, action Action) (Document, error) {
	digest, err := action.digest()
	if err != nil {
		return Document{}, err
	}
	return r.advance(ctx, id, func(m *match, now instant) (*entry, error) {
		if !m.seated(actor) {
			return nil, errNotSeated
		}
		if *action.Version < m.Version {
			var done int64
			err := r.DB.Read(ctx).Model(&entry{}).
				Where("match_id = ? AND version > ? AND actor_id = ? AND digest = ?", id, *action.Version, actor, digest).
				Count(&done).Error
			if err != nil || done > 0 {
				return nil, err
			}
		}
		e, err := m.judge(actor, action, now)
		if err != nil {
			return nil, err
		}
		e.ActorID, e.Digest = actor, digest
		return &e, nil
	})
}

// Join gives an account the first free seat. Someone who is already seated,
// or finds none, gets the match unchanged.
func (r *Referee) Join(ctx context.Context, id string, actor account.ID) (Document, error) {
	return r.advance(ctx, id, func(m *match, _ instant) (*entry, error) {
		seated := slices.ContainsFunc(m.seats, func(s seat) bool { return s.PlayerID == actor && s.Kind != kindLocal })
		if seated || !m.waiting() {
			return nil, nil
		}
		return &entry{Type: actJoin, Seat: slices.IndexFunc(m.seats, seat.free), ActorID: actor}, nil
	})
}

// judge turns an action into the entry that records it, or refuses it.
func (m *match) judge(actor account.ID, action Action, now instant) (entry, error) {
	switch {
	case m.finished():
		return entry{}, errOver
	case *action.Version < m.changedAt || *action.Version > m.Version:
		return entry{}, errStale
	}
	number, err := m.actingSeat(actor, action.Seat)
	switch {
	case err != nil:
		return entry{}, err
	case action.Type == actResign:
		return m.resignation(number), nil
	case action.Type == actAbort:
		return m.callOff(actor, number)
	case action.Type == game.Timeout:
		return entry{}, game.Illegal("Only the server keeps the time.")
	case m.waiting():
		return entry{}, errWaiting
	case m.state.Turn() != number && m.state.Turn() != game.Nobody:
		return entry{}, errNotOnTurn
	case m.Version >= maxActions:
		return entry{}, game.Illegal("This match is too long to go on. Start a new one.")
	}
	asked := entry{Type: action.Type, Seat: number, Move: action.Move, Data: string(action.Data), WallTime: now.wall}
	full, err := m.state.Check(m.action(asked), dice())
	return entry{Type: full.Type, Seat: number, Move: full.Move, Data: string(full.Data)}, err
}

// actingSeat is the seat that was named, else the actor's seat on turn, else the actor's first.
func (m *match) actingSeat(actor account.ID, named *int) (int, error) {
	mine := m.seatsOf(actor)
	switch {
	case mine == nil:
		return 0, errNotSeated
	case named != nil && !slices.Contains(mine, *named):
		return 0, errNotYours
	case named != nil:
		return *named, nil
	case slices.Contains(mine, m.state.Turn()):
		return m.state.Turn(), nil
	}
	return mine[0], nil
}

// digest tells this request from any other that the account could send at this version.
func (a Action) digest() (int64, error) {
	hash := fnv.New64a()
	err := json.NewEncoder(hash).Encode(a)
	return int64(hash.Sum64() >> 1), err
}

// dice returns a generator that no player can predict: the runtime's is ChaCha8.
func dice() *rand.Rand { return rand.New(runtimeSource{}) }

type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }
