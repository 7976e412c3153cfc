// Package challenge lets a person ask one other, by name, for a game. They can ask the people in their groups
// and those whom they have played, and anyone can block someone whom they do not want to hear from.
package challenge

import (
	"context"
	"encoding/json"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/group"
	"parlor/server/match"
	"parlor/server/table"
)

// Origin marks the matches that began with a challenge.
const Origin = "challenge"

const (
	// maxListed bounds the challenges that an account is shown, in each direction.
	maxListed = 20
	// A closed challenge is kept this long, for its challenger to learn what became of it.
	closedLifetime = 7 * 24 * time.Hour

	expireEvery        = 10 * time.Second
	maxExpiredPerRound = 100
)

// Status is what has become of a challenge.
type Status string

const (
	open      Status = "open"
	accepted  Status = "accepted"
	declined  Status = "declined"
	withdrawn Status = "withdrawn"
	expired   Status = "expired"
)

// Config is what a [Store] works with.
type Config struct {
	DB       *db.DB
	Bus      *bus.Bus
	Clock    *clock.Clock
	Accounts *account.Store
	Referee  *match.Referee
	Groups   *group.Store
	// Offered reports whether new matches of a game can be started.
	Offered func(game string) bool
	// CheckRoom refuses an account a match beside the most that it may have unfinished.
	CheckRoom func(tx *gorm.DB, id account.ID, t *table.Table) error
}

// Store keeps challenges and blocks.
type Store struct{ Config }

// NewStore returns the challenges of a database, and adds the job that expires them to the clock.
func NewStore(config Config) *Store {
	s := &Store{config}
	s.Clock.Every(expireEvery, "expiring challenges", s.expire)
	return s
}

// Terms is the game that a challenge is to.
type Terms struct {
	Game        string          `json:"game"`
	Options     json.RawMessage `json:"options"`
	Clock       *table.Clock    `json:"clock,omitempty"`
	DaysPerMove int             `json:"daysPerMove,omitempty"`
	Rated       bool            `json:"rated"`
}

// Challenge is the same for both of its people.
type Challenge struct {
	Terms

	ID         string `json:"id"`
	Challenger Person `json:"challenger"`
	Challenged Person `json:"challenged"`
	Status     Status `json:"status"`
	// EndsAt is when an open challenge expires, and when any other was closed.
	EndsAt  time.Time `json:"endsAt"`
	MatchID string    `json:"matchId,omitempty"`
}

// row is a stored challenge. One person has at most one to another.
type row struct {
	ID                         string
	ChallengerID, ChallengedID account.ID
	// Terms is JSON with every default filled in, so the same game is always the same text.
	Terms   string
	Status  Status
	MatchID string
	// Seen is set once the challenger knows what became of it.
	Seen              bool
	CreatedAt, EndsAt int64
}

func (row) TableName() string { return "challenges" }

func (r row) statusAt(now int64) Status {
	if r.Status == open && r.EndsAt <= now {
		return expired
	}
	return r.Status
}

func (s *Store) now() int64 { return s.Clock.Now().UnixMilli() }

// FindPending returns the open challenges to an account, oldest first, and then
// those of its own that are open or whose outcome it has yet to see, newest first.
func (s *Store) FindPending(ctx context.Context, id account.ID) ([]Challenge, error) {
	var received, sent []row
	err := s.DB.Read(ctx).Where("challenged_id = ? AND status = ? AND ends_at > ?", id, open, s.now()).Where(notBlocked).
		Where("EXISTS (SELECT 1 FROM accounts WHERE id = challenger_id AND NOT disabled)").
		Order("created_at, id").Limit(maxListed).Find(&received).Error
	if err != nil {
		return nil, err
	}
	if err := s.DB.Read(ctx).Where("challenger_id = ? AND NOT seen", id).Order("created_at DESC, id").Limit(maxListed).Find(&sent).Error; err != nil {
		return nil, err
	}
	return s.presentAll(ctx, append(received, sent...))
}

func (s *Store) presentAll(ctx context.Context, rows []row) ([]Challenge, error) {
	var ids []account.ID
	for _, r := range rows {
		ids = append(ids, r.ChallengerID, r.ChallengedID)
	}
	names, err := s.Accounts.Names(ctx, ids...)
	challenges := make([]Challenge, len(rows))
	for i := 0; err == nil && i < len(rows); i++ {
		r := rows[i]
		challenges[i] = Challenge{
			ID: r.ID, Status: r.statusAt(s.now()), EndsAt: time.UnixMilli(r.EndsAt).UTC(), MatchID: r.MatchID,
			Challenger: Person{r.ChallengerID, names[r.ChallengerID]}, Challenged: Person{r.ChallengedID, names[r.ChallengedID]},
		}
		err = json.Unmarshal([]byte(r.Terms), &challenges[i].Terms)
	}
	return challenges, err
}

// change makes one write, and returns the challenge that it was about.
func (s *Store) change(ctx context.Context, write func(tx *gorm.DB) (row, error)) (Challenge, error) {
	var r row
	err := s.DB.Write(ctx, func(tx *gorm.DB) (err error) {
		r, err = write(tx)
		return err
	})
	if err != nil {
		return Challenge{}, err
	}
	challenges, err := s.presentAll(ctx, []row{r})
	return challenges[0], err
}

// tell has the pages of both people read their challenges again.
func (s *Store) tell(tx *gorm.DB, r row) error {
	return s.Bus.Touch(tx, bus.AccountTopic(r.ChallengerID), bus.AccountTopic(r.ChallengedID))
}

// close ends an open challenge. Whoever withdraws one needs no telling what became of it.
func (s *Store) close(tx *gorm.DB, r row, status Status) (row, error) {
	r.Status, r.EndsAt, r.Seen = status, min(r.EndsAt, s.now()), status == withdrawn
	if err := tx.Save(&r).Error; err != nil {
		return row{}, err
	}
	return r, s.tell(tx, r)
}

// expire closes the challenges that have run out, and deletes those that were closed long ago.
func (s *Store) expire(ctx context.Context) error {
	findDue := func(tx *gorm.DB) (rows []row, err error) {
		err = tx.Where("status = ? AND ends_at <= ? OR ends_at <= ?", open, s.now(), s.now()-closedLifetime.Milliseconds()).
			Limit(maxExpiredPerRound).Find(&rows).Error
		return rows, err
	}
	seen, err := findDue(s.DB.Read(ctx))
	if len(seen) == 0 {
		return err
	}
	var ids []string
	var people []account.ID
	for _, r := range seen {
		ids, people = append(ids, r.ID), append(people, r.ChallengerID, r.ChallengedID)
	}
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := account.Lock(tx, people...); err != nil {
			return err
		}
		due, err := findDue(tx.Where("id IN ?", ids))
		for i := 0; err == nil && i < len(due); i++ {
			if due[i].Status == open {
				_, err = s.close(tx, due[i], expired)
			} else {
				err = tx.Delete(&due[i]).Error
			}
		}
		return err
	})
}
