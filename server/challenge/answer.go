package challenge

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/table"
)

var (
	errGone       = fault.New(fault.ChallengeGone, "This challenge was withdrawn, or has run out.")
	errNotOffered = fault.New(fault.SwitchedOff, "This game is switched off here, so no new match of it can be started.")
)

// Accept starts the game. Accepting again gives the same one.
func (s *Store) Accept(ctx context.Context, id string, challenged account.ID) (Challenge, error) {
	return s.change(ctx, func(tx *gorm.DB) (row, error) {
		switch r, err := takeLocked(tx, "id = ? AND challenged_id = ?", id, challenged); {
		case err != nil, r.Status == accepted:
			return r, err
		case r.statusAt(s.now()) != open:
			return row{}, errGone
		default:
			return s.accept(tx, r)
		}
	})
}

// Decline says no. A challenge that is closed already comes back as it is.
func (s *Store) Decline(ctx context.Context, id string, challenged account.ID) (Challenge, error) {
	return s.closeIfOpen(ctx, declined, "id = ? AND challenged_id = ?", id, challenged)
}

// Withdraw takes a challenge back. One that is closed already, perhaps by being accepted just before, comes back as it is.
func (s *Store) Withdraw(ctx context.Context, id string, challenger account.ID) (Challenge, error) {
	return s.closeIfOpen(ctx, withdrawn, "id = ? AND challenger_id = ?", id, challenger)
}

// MarkSeen takes a closed challenge out of its challenger's list, on all their devices.
func (s *Store) MarkSeen(ctx context.Context, id string, challenger account.ID) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		r, err := takeLocked(tx, "id = ? AND challenger_id = ?", id, challenger)
		if err != nil || r.Seen || r.statusAt(s.now()) == open {
			return err
		}
		if err := tx.Model(&r).Updates(row{Status: r.statusAt(s.now()), Seen: true}).Error; err != nil {
			return err
		}
		return s.Bus.Touch(tx, bus.AccountTopic(challenger))
	})
}

func (s *Store) closeIfOpen(ctx context.Context, status Status, condition string, values ...any) (Challenge, error) {
	return s.change(ctx, func(tx *gorm.DB) (row, error) {
		r, err := takeLocked(tx, condition, values...)
		if err != nil || r.statusAt(s.now()) != open {
			return r, err
		}
		return s.close(tx, r, status)
	})
}

// takeLocked locks the two people of a challenge, as every write to one does, and returns it as it is then.
func takeLocked(tx *gorm.DB, condition string, values ...any) (row, error) {
	r, err := take(tx.Where(condition, values...))
	if err == nil {
		err = account.Lock(tx, r.ChallengerID, r.ChallengedID)
	}
	if err != nil {
		return row{}, err
	}
	return take(tx.Where("id = ?", r.ID))
}

func take(query *gorm.DB) (r row, err error) {
	if err = query.Find(&r).Error; err == nil && r.ID == "" {
		err = errGone
	}
	return r, err
}

// accept arranges the match. A challenge that crossed this one, to some other game, is withdrawn: both wanted one game.
func (s *Store) accept(tx *gorm.DB, r row) (row, error) {
	var terms Terms
	if err := json.Unmarshal([]byte(r.Terms), &terms); err != nil {
		return row{}, err
	}
	t, err := s.arrange(tx, r, terms)
	if err != nil {
		return row{}, err
	}
	if err := s.CheckRoom(tx, r.ChallengedID, t); err != nil {
		return row{}, err
	}
	r.MatchID = t.ID
	if r, err = s.close(tx, r, accepted); err != nil {
		return row{}, err
	}
	return r, s.closeBetween(tx, r.ChallengedID, r.ChallengerID)
}

// closeBetween withdraws an account's open challenge to another, and declines the other's.
func (s *Store) closeBetween(tx *gorm.DB, id, other account.ID) error {
	var rows []row
	err := between(s.stillOpen(tx), id, other).Find(&rows).Error
	for i := 0; err == nil && i < len(rows); i++ {
		status := declined
		if rows[i].ChallengerID == id {
			status = withdrawn
		}
		_, err = s.close(tx, rows[i], status)
	}
	return err
}

// arrange draws lots for the seats, so that challenging gives no advantage.
func (s *Store) arrange(tx *gorm.DB, r row, terms Terms) (*table.Table, error) {
	plan, err := s.Referee.Plan(terms.Game, terms.Options, 2)
	switch {
	case err != nil:
		return nil, err
	case plan.HandedIn:
		return nil, fault.Field("game", "invalid", "This game is played at one screen.")
	case !s.Offered(terms.Game):
		return nil, errNotOffered
	}
	seats := []table.Seat{{Kind: table.Host, PlayerID: r.ChallengerID}, {Kind: table.Open, PlayerID: r.ChallengedID}}
	if rand.IntN(2) == 0 {
		slices.Reverse(seats)
	}
	return s.Referee.Arrange(tx, match.Arrangement{
		Game: terms.Game, Options: terms.Options, Clock: terms.Clock, Host: r.ChallengerID, Seats: seats,
		Origin: table.Origin{OriginKind: Origin, OriginID: r.ID}, Policy: table.Policy{Rated: terms.Rated, DaysPerMove: terms.DaysPerMove},
	})
}
