package lobby

import (
	"context"
	"encoding/json"
	"slices"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/match"
	"parlor/server/table"
)

// The actions about a rematch. Each is kept as a note in the finished match's log, which settles any race between them.
const (
	// AskForRematch makes a new match once every player has sent it.
	AskForRematch   = "rematch"
	declineRematch  = "decline_rematch"
	withdrawRematch = "withdraw_rematch"
)

// maxRematchNotes bounds the asking and withdrawing after one match.
const maxRematchNotes = 100

// IsAboutRematch reports whether an action is for [Lobby.Rematch].
func IsAboutRematch(action table.Action) bool {
	return action.Type == AskForRematch || action.Type == declineRematch || action.Type == withdrawRematch
}

// rematch is what a match's notes amount to.
type rematch struct {
	// Seats are those that want one.
	Seats []int `json:"seats"`
	// ID is the new match's, once all do.
	ID string `json:"id,omitempty"`
	// Declined is the seat that said no. Only its player can then ask.
	Declined *int `json:"declined,omitempty"`
}

func readRematch(t *table.Table) rematch {
	r := rematch{Seats: []int{}}
	for _, note := range t.Notes {
		theirs := func(number int) bool { return t.Seats[number].PlayerID == t.Seats[note.Seat].PlayerID }
		switch note.Type {
		case AskForRematch:
			r.ID, r.Declined = note.Data, nil
			for number := range t.Seats {
				if theirs(number) {
					r.Seats = append(r.Seats, number)
				}
			}
		case withdrawRematch:
			r.Seats = slices.DeleteFunc(r.Seats, theirs)
		case declineRematch:
			r.Seats, r.Declined = r.Seats[:0], &note.Seat
		}
	}
	slices.Sort(r.Seats)
	return r
}

func showRematch(t *table.Table) any {
	if r := readRematch(t); len(r.Seats) > 0 || r.Declined != nil {
		return r
	}
	return nil
}

// Rematch asks for a rematch, declines one or withdraws a request. Saying the same again changes nothing.
func (l *Lobby) Rematch(ctx context.Context, matchID string, login account.Login, action table.Action) (match.Document, error) {
	actor := login.Account.ID
	return l.Referee.Append(ctx, matchID, func(t *table.Table, _ table.Instant) (*match.Step, error) {
		r, seat := readRematch(t), t.FirstSeatOf(actor)
		wants := slices.Contains(r.Seats, seat)
		retry := slices.ContainsFunc(t.Notes, func(e table.Entry) bool { return e.ActorID == actor && e.Version > *action.Version })
		switch {
		case seat == game.Nobody:
			return nil, table.ErrNotSeated
		case !t.Finished() || t.HandedIn || !t.Full():
			return nil, game.Illegal("Only a match that was played to its end has a rematch.")
		case !slices.Contains(append([]string{byInvitation, byQuickMatch, byRematch}, l.AlsoRematches...), t.OriginKind):
			return nil, game.Illegal("This match was arranged for you, and has no rematch.")
		case retry, r.ID != "", wants != (action.Type == withdrawRematch):
			return nil, nil
		case action.Type == declineRematch && (len(r.Seats) == 0 || !isExpected(t, t.Seats[seat])):
			return nil, nil
		case action.Type == AskForRematch:
			return l.ask(t, r, seat, login)
		}
		return l.note(t, table.Entry{Type: action.Type, Seat: seat, ActorID: actor}, nil), nil
	})
}

// ask is the step for a seat that wants to play again. The last to ask brings
// the new match with it, so two who ask at once get the same one.
func (l *Lobby) ask(t *table.Table, r rematch, seat int, login account.Login) (*match.Step, error) {
	asker := t.Seats[seat].PlayerID
	switch {
	case !l.Offered(t.Game):
		return nil, errNotOffered
	case r.Declined != nil && *r.Declined != seat:
		return nil, game.Illegal("The rematch was declined.")
	case len(t.Notes) >= maxRematchNotes:
		return nil, game.Illegal("There has been too much asking. Start a new match instead.")
	}
	wants := func(s table.Seat) bool { return s.PlayerID == asker || slices.Contains(r.Seats, s.Number) }
	awaited := slices.DeleteFunc(slices.Clone(t.Seats), func(s table.Seat) bool { return wants(s) || !isExpected(t, s) })
	e := table.Entry{Type: AskForRematch, Seat: seat, ActorID: asker}
	if len(awaited) > 0 {
		return l.note(t, e, func(tx *gorm.DB) error { return l.storeRequest(tx, t.ID, asker, table.PlayersIn(awaited)) }), nil
	}
	next, err := l.arrangeAgain(t, wants)
	if err != nil {
		return nil, err
	}
	e.Data = next.ID
	return l.note(t, e, func(tx *gorm.DB) error {
		// A match with credited seats has no open one, so whoever asks is its host.
		if err := l.checkCredits(tx, login, next.Seats); err != nil {
			return err
		}
		made, err := l.Referee.Arrange(tx, next)
		if err != nil {
			return err
		}
		return l.CheckRoom(tx, asker, made)
	}), nil
}

// note is the step that logs an action about a rematch, ends the requests that it settles, and tells the players.
func (l *Lobby) note(t *table.Table, e table.Entry, then func(*gorm.DB) error) *match.Step {
	e.Note = true
	return &match.Step{Entry: e, Also: func(tx *gorm.DB) error {
		settled := tx.Table(rematchRequests.table).Where("match_id = ?", t.ID)
		if e.Type != declineRematch && e.Data == "" {
			settled = settled.Where("asker_id = ?", t.Seats[e.Seat].PlayerID)
		}
		err := settled.Delete(nil).Error
		if err == nil && then != nil {
			err = then(tx)
		}
		if err != nil || len(t.Players()) < 2 {
			return err
		}
		return l.touchAccounts(tx, t.Players()...)
	}}
}

func (l *Lobby) storeRequest(tx *gorm.DB, matchID string, asker account.ID, awaited []account.ID) error {
	existing, err := account.FindGuestFlags(tx, awaited)
	if err != nil {
		return err
	}
	if len(existing) < len(awaited) {
		return game.Illegal("Someone who played this match no longer has an account.")
	}
	return db.Queue(tx, "INSERT INTO rematch_requests (match_id, asker_id, owner_state, created_at) VALUES (?, ?, ?, ?)",
		matchID, asker, l.firstState(asker), l.Clock.Now().UnixMilli())
}

// withdrawRequest lets a request lapse, unless its asker has made a new one since.
func (l *Lobby) withdrawRequest(ctx context.Context, open openRequest) error {
	_, err := l.Referee.Append(ctx, open.MatchID, func(t *table.Table, _ table.Instant) (*match.Step, error) {
		standing, err := rematchRequests.find(rematchRequests.one(l.DB.Read(ctx), open))
		if err != nil || len(standing) == 0 {
			return nil, err
		}
		return l.note(t, table.Entry{Type: withdrawRematch, Seat: t.FirstSeatOf(open.OwnerID)}, nil), nil
	})
	return err
}

// isExpected reports whether a rematch waits for a seat. It does not for someone who left the others to play on.
func isExpected(t *table.Table, s table.Seat) bool {
	return s.Kind != table.Computer && (!s.Left() || t.Duel())
}

// arrangeAgain has the same setup with everyone moved along one seat. The seat of someone who left is open to whoever has the link.
func (l *Lobby) arrangeAgain(old *table.Table, wants func(table.Seat) bool) (match.Arrangement, error) {
	next := match.Arrangement{
		ID: l.Referee.NewMatchID(), Game: old.Game, Options: json.RawMessage(old.Options), Host: old.HostID,
		Origin: table.Origin{OriginKind: byRematch, OriginID: old.ID}, Policy: old.Policy,
	}
	if old.ClockSeconds > 0 {
		next.Clock = &table.Clock{Seconds: old.ClockSeconds, Increment: old.Increment}
	}
	plan, err := l.Referee.Plan(next.Game, next.Options, len(old.Seats))
	for i := range old.Seats {
		s := old.Seats[(i+1)%len(old.Seats)]
		if s.Kind != table.Computer && !wants(s) {
			s = table.Seat{Kind: table.Open, Color: s.Color}
		}
		if plan.Palette == nil {
			s.Color = "" // it belongs to the seat, not to the player
		}
		next.Seats = append(next.Seats, s)
	}
	return next, err
}
