package table

import (
	"encoding/json"
	"time"

	"parlor/pkg/game"
	"parlor/server/person"
)

// View is a table as every screen sees it, ready for JSON.
type View struct {
	ID         string          `json:"id"`
	Game       string          `json:"game"`
	Version    int             `json:"version"`
	Status     string          `json:"status"`
	Paused     bool            `json:"paused,omitempty"`
	Turn       *int            `json:"turn"`
	TurnMsLeft *int64          `json:"turnMsLeft,omitempty"`
	NoShow     bool            `json:"noShow,omitempty"`
	GraceMs    int64           `json:"graceMs,omitempty"`
	Expiry     *expiryView     `json:"expiry,omitempty"`
	Days       int             `json:"daysPerMove,omitempty"`
	Legal      []string        `json:"legal"`
	Options    json.RawMessage `json:"options"`
	State      any             `json:"state"`
	Seats      []SeatView      `json:"seats"`
	Result     *Result         `json:"result"`
	Moves      int             `json:"moves"`
	Rated      bool            `json:"rated"`
	Public     bool            `json:"public"`
	Clock      *clockView      `json:"clock,omitempty"`
	Offer      *offer          `json:"offer,omitempty"`
	HostID     person.ID       `json:"hostId"`
	CreatedAt  time.Time       `json:"createdAt"`
	Origin     string          `json:"origin"`
}

// SeatView is a seat with its name looked up.
type SeatView struct {
	Kind     Kind       `json:"kind"`
	Name     string     `json:"name"`
	Color    string     `json:"color"`
	PlayerID *person.ID `json:"playerId"`
	MemberID person.ID  `json:"memberId,omitempty"`
	Level    int        `json:"level,omitempty"`
	Left     bool       `json:"left,omitempty"`
	// May lists which of stand and the two offers would be taken from the seat now.
	May []string `json:"may,omitempty"`
}

type expiryView struct {
	// At is the earliest that it can happen, since an outage that is still to come puts it off.
	At time.Time `json:"at"`
	// Forfeit says that the seat on turn loses then. Otherwise the match is aborted.
	Forfeit bool `json:"forfeit"`
}

// Status is waiting, playing or finished.
func (t *Table) Status() string {
	switch {
	case t.Finished():
		return "finished"
	case t.Waiting():
		return "waiting"
	}
	return "playing"
}

// View shows the table at a time. The function names a seat.
func (t *Table) View(now Instant, name func(Seat) string) View {
	v := View{
		ID: t.ID, Game: t.Game, Version: t.Version, Status: t.Status(), Legal: []string{}, Options: json.RawMessage(t.Options),
		State: t.State.View(), Result: t.Result, Moves: t.Moves, Rated: t.IsRated(), Public: t.Public,
		HostID: t.HostID, CreatedAt: time.UnixMilli(t.CreatedAt).UTC(), Origin: t.OriginKind, Paused: t.Paused && t.Playing(),
		Clock: t.viewClock(now), TurnMsLeft: t.TurnLeft(now), GraceMs: t.absenceAllowed().Milliseconds(), Days: t.daysPerMove(),
	}
	v.NoShow = v.TurnMsLeft != nil && t.awaitsFirstMove()
	v.Seats = make([]SeatView, len(t.Seats))
	for i, s := range t.Seats {
		v.Seats[i] = s.View(name(s))
		v.Seats[i].May = t.allowedActions(s)
	}
	if v.TurnMsLeft == nil && !t.Finished() {
		v.Expiry = &expiryView{time.UnixMilli(now.Wall + t.Deadline() - now.Site).UTC(), t.forfeitable()}
	}
	if turn := t.State.Turn(); t.Playing() && turn != game.Nobody {
		v.Turn = &turn
	}
	if t.running() {
		v.Legal, v.Offer = append(v.Legal, t.State.Legal()...), t.offers.standing
	}
	return v
}

// View shows the seat under a name.
func (s Seat) View(name string) SeatView {
	view := SeatView{Kind: s.Kind, Name: name, Color: s.Color, MemberID: s.MemberID, Level: s.Level, Left: s.left}
	if s.PlayerID != 0 {
		view.PlayerID = new(s.PlayerID)
	}
	return view
}

// allowedActions lists which of the two offers and stand a seat could send now.
func (t *Table) allowedActions(s Seat) (kinds []string) {
	if t.Finished() || s.PlayerID == 0 {
		return nil
	}
	for _, kind := range []string{actOfferDraw, actOfferTakeback} {
		if _, err := t.propose(s.Number, kind); err == nil && t.running() {
			kinds = append(kinds, kind)
		}
	}
	if t.mayStand(s.Number) {
		kinds = append(kinds, actStand)
	}
	return kinds
}
