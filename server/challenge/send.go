package challenge

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/table"
)

const (
	maxOpen = 10
	// A game whose turns are timed needs both people to be there, so a challenge to one soon runs out.
	timedLifetime, untimedLifetime = 10 * time.Minute, 7 * 24 * time.Hour
	// The same challenge this soon after its game began is a second press, or the repeat of a request whose answer was lost.
	repeatWithin = 30 * time.Second
)

var (
	errTooMany = fault.New(fault.TooManyChallenges, "You have 10 challenges that wait for an answer. Withdraw one first.")
	errOnlyTry = errors.New("the match was only tried out")
)

// Request asks someone for a game for two.
type Request struct {
	OpponentID  account.ID      `json:"opponentId" validate:"required"`
	Game        string          `json:"game" validate:"required"`
	Options     json.RawMessage `json:"options"`
	Clock       *table.Clock    `json:"clock"`
	DaysPerMove int             `json:"daysPerMove" validate:"min=0,max=14"`
	// Rated is true by default. It is only a wish, since many matches cannot be.
	Rated *bool `json:"rated"`
}

// Send challenges someone, in place of the challenger's last challenge to them. Sending the same again changes nothing.
// If the other has asked for the very same game, it begins. Someone who is blocked is answered as anyone else is.
func (s *Store) Send(ctx context.Context, challenger account.ID, request Request) (Challenge, error) {
	wanted, err := s.draft(ctx, challenger, request)
	if err != nil {
		return Challenge{}, err
	}
	return s.change(ctx, func(tx *gorm.DB) (row, error) {
		if err := account.Lock(tx, challenger, request.OpponentID); err != nil {
			return row{}, err
		}
		if err := s.checkOpponent(tx, challenger, request.OpponentID); err != nil {
			return row{}, err
		}
		var same []row
		if err := between(tx, challenger, request.OpponentID).Where("terms = ?", wanted.Terms).Find(&same).Error; err != nil {
			return row{}, err
		}
		for _, r := range same {
			switch status := r.statusAt(s.now()); {
			case status == open && r.ChallengerID == challenger:
				return r, nil
			case status == open:
				return s.accept(tx, r)
			case status == accepted && s.now()-r.EndsAt < repeatWithin.Milliseconds():
				if playing, err := match.IsUnfinished(tx, r.MatchID); playing || err != nil {
					return r, err
				}
			}
		}
		return wanted, s.insert(tx, wanted)
	})
}

// draft arranges the match in a write that is then undone. So whatever
// would refuse the match refuses the challenge, and the terms are as they will be.
func (s *Store) draft(ctx context.Context, challenger account.ID, request Request) (row, error) {
	r := row{ID: match.NewID(), ChallengerID: challenger, ChallengedID: request.OpponentID, Status: open, CreatedAt: s.now()}
	terms := Terms{request.Game, request.Options, request.Clock, request.DaysPerMove, request.Rated == nil || *request.Rated}
	var t *table.Table
	err := s.DB.Write(ctx, func(tx *gorm.DB) (err error) {
		if err := s.checkOpponent(tx, challenger, request.OpponentID); err != nil {
			return err
		}
		if t, err = s.arrange(tx, r, terms); err != nil {
			return err
		}
		if err := s.CheckRoom(tx, challenger, t); err != nil {
			return err
		}
		return errOnlyTry
	})
	if !errors.Is(err, errOnlyTry) {
		return row{}, err
	}
	if r.EndsAt = r.CreatedAt + untimedLifetime.Milliseconds(); t.TurnLeft(t.ActiveAt) != nil {
		r.EndsAt = r.CreatedAt + timedLifetime.Milliseconds()
	}
	terms.Options, terms.Rated = json.RawMessage(t.Options), t.IsRated()
	encoded, err := json.Marshal(terms)
	r.Terms = string(encoded)
	return r, err
}

func (s *Store) insert(tx *gorm.DB, r row) error {
	if err := tx.Where("challenger_id = ? AND challenged_id = ?", r.ChallengerID, r.ChallengedID).Delete(&row{}).Error; err != nil {
		return err
	}
	var others int64
	if err := s.stillOpen(tx).Where("challenger_id = ?", r.ChallengerID).Count(&others).Error; err != nil {
		return err
	}
	if others >= maxOpen {
		return errTooMany
	}
	if err := tx.Create(&r).Error; err != nil {
		return err
	}
	return s.tell(tx, r)
}

// between selects the challenges that two people have sent each other.
func between(tx *gorm.DB, a, b account.ID) *gorm.DB {
	both := []account.ID{a, b}
	return tx.Where("challenger_id IN ? AND challenged_id IN ?", both, both)
}

func (s *Store) stillOpen(tx *gorm.DB) *gorm.DB {
	return tx.Model(&row{}).Where("status = ? AND ends_at > ?", open, s.now())
}
