package match

import (
	"context"
	"encoding/json"
	"slices"

	"parlor/pkg/game"
	"parlor/server/account"
)

// rematch is the entry for an account that wants to play again, or nil if it
// has said so. The last one to ask brings the new match with it, so two who
// ask at once get the same one.
func (r *Referee) rematch(ctx context.Context, m *match, actor account.ID, now instant) (*entry, error) {
	switch {
	case !m.finished() || m.HandedIn || slices.ContainsFunc(m.seats, seat.free):
		return nil, game.Illegal("Only a match that was played to its end has a rematch.")
	case m.rematchID != "":
		return nil, nil
	}
	mine := slices.IndexFunc(m.seats, func(s seat) bool { return s.PlayerID == actor })
	if m.seats[mine].wantsRematch {
		return nil, nil
	}
	e := &entry{Type: actRematch, Seat: mine}
	if slices.ContainsFunc(m.seats, func(s seat) bool { return m.expected(s) && s.PlayerID != actor && !s.wantsRematch }) {
		return e, nil
	}
	var err error
	if e.sequel, err = r.prepareRematch(ctx, m, now); err != nil {
		return nil, err
	}
	e.Data = e.sequel.match.ID
	return e, nil
}

// expected reports whether a rematch waits for a seat. It does not for someone who left others to play on.
func (m *match) expected(s seat) bool { return !s.computer() && (!s.left || m.duel()) }

func (m *match) wantRematch(e entry) {
	for i, s := range m.seats {
		m.seats[i].wantsRematch = s.wantsRematch || s.PlayerID == e.ActorID
	}
	m.rematchID = e.Data
}

// prepareRematch has the same setup with everyone moved along one seat. The
// seat of someone who left is open to whoever has the link.
func (r *Referee) prepareRematch(ctx context.Context, old *match, now instant) (*opening, error) {
	names, err := r.Accounts.Names(ctx, players(old.seats)...)
	if err != nil {
		return nil, err
	}
	plan, err := r.plan(old.Game, json.RawMessage(old.Options), len(old.seats))
	if err != nil {
		return nil, err
	}
	seats := make([]seat, len(old.seats))
	var joins []entry
	for i := range seats {
		was := old.seats[(i+1)%len(seats)]
		seats[i] = seat{Number: i, Kind: kindOpen, Color: was.Color}
		if plan.Palette == nil {
			seats[i].Color = plan.Colors[i]
		}
		_, exists := names[was.PlayerID]
		switch {
		case was.computer():
			seats[i].Kind, seats[i].Level = kindComputer, was.Level
		case !was.wantsRematch && !old.expected(was):
		case !exists:
			return nil, game.Illegal("Someone who played this match no longer has an account.")
		case was.Kind == kindOpen:
			joins = append(joins, joining(i, was.PlayerID, was.guest))
		default:
			seats[i].Kind, seats[i].Name, seats[i].PlayerID = was.Kind, was.Name, was.PlayerID
		}
	}
	setup := record{
		Game: old.Game, Options: old.Options, Category: old.Category, Unranked: old.Unranked, Rated: old.Rated,
		ClockSeconds: old.ClockSeconds, Increment: old.Increment, HostID: old.HostID,
	}
	return r.open(setup, seats, joins, now)
}

type rematchView struct {
	Seats []int  `json:"seats"`
	ID    string `json:"id,omitempty"`
}

func (m *match) presentRematch() *rematchView {
	var wanting []int
	for _, s := range m.seats {
		if s.wantsRematch {
			wanting = append(wanting, s.Number)
		}
	}
	if wanting == nil {
		return nil
	}
	return &rematchView{wanting, m.rematchID}
}
