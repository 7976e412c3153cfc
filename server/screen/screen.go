// Package screen keeps the devices that a group's players share, their picture PINs, and the rule
// for who may credit a seat to whom. A screen has a token of its own, which is not a login: it can
// only list the group's managed players, and log one of them in.
package screen

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/group"
)

const (
	maxScreens = 100
	// lifetime is how long a screen lasts without a visit. It outlasts a school's summer holidays.
	lifetime = 180 * 24 * time.Hour
)

var errTooMany = fault.New(fault.TooManyScreens, fmt.Sprintf("A group has room for %d shared screens. End one first.", maxScreens))

// Config is what a [Store] works with.
type Config struct {
	DB       *db.DB
	Clock    *clock.Clock
	Accounts *account.Store
	Groups   *group.Store
}

// Store finds and changes shared screens.
type Store struct{ Config }

// NewStore returns the screens of a database, which are subscribed to their groups.
func NewStore(config Config) *Store {
	s := &Store{config}
	s.Groups.OnMemberLeft(s.forgetMember)
	return s
}

// Screen is one device.
type Screen struct {
	account.Device

	ID        int64
	GroupID   string
	Number    int
	TokenHash []byte
	LoginID   *account.LoginID
	VisitedAt int64

	// Token goes in the cookie. It is set only for the device itself, and only its hash is stored.
	Token string `gorm:"-"`
}

// Expires is when the screen ends, unless it is visited first.
func (s Screen) Expires() time.Time { return time.UnixMilli(s.VisitedAt).Add(lifetime) }

func (s Screen) holds(login account.Login) bool { return s.LoginID != nil && *s.LoginID == login.ID }

func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

func (s *Store) now() int64 { return s.Clock.Now().UnixMilli() }

// live is a query of the screens that have not expired.
func (s *Store) live(tx *gorm.DB) *gorm.DB {
	return tx.Model(&Screen{}).Where("visited_at > ?", s.now()-lifetime.Milliseconds())
}

// Find returns the screen of the first of these tokens that has one. Otherwise its ID is zero.
func (s *Store) Find(ctx context.Context, tokens ...string) (found Screen, err error) {
	for _, token := range tokens {
		if token == "" {
			continue
		}
		if err = s.live(s.DB.Read(ctx)).Where("token_hash = ?", hashToken(token)).Find(&found).Error; err != nil || found.ID != 0 {
			found.Token = token
			break
		}
	}
	return found, err
}

// Create makes a leader's device a screen of their group, and ends their login on it. If the device
// is a screen already, of any group, the new one takes its place.
func (s *Store) Create(ctx context.Context, groupID string, leader account.Login, before Screen, device account.Device) (Screen, error) {
	made := Screen{GroupID: groupID, Device: device, Token: rand.Text(), VisitedAt: s.now()}
	made.TokenHash = hashToken(made.Token)
	err := s.DB.Write(ctx, func(tx *gorm.DB) (err error) {
		if err := group.Lock(tx, groupID, before.GroupID); err != nil {
			return err
		}
		if err := s.Groups.RequireLeader(tx, groupID, leader.Account.ID); err != nil {
			return err
		}
		if err := s.end(tx, tx.Where("id = ? OR visited_at <= ?", before.ID, s.now()-lifetime.Milliseconds()), 0); err != nil {
			return err
		}
		if made.Number, err = freeNumber(tx, groupID); err != nil {
			return err
		}
		if err := tx.Create(&made).Error; err != nil {
			return err
		}
		return s.Accounts.EndLoginWithin(tx, leader.ID)
	})
	return made, err
}

func freeNumber(tx *gorm.DB, groupID string) (int, error) {
	var taken []int
	if err := tx.Model(&Screen{}).Where("group_id = ?", groupID).Pluck("number", &taken).Error; err != nil {
		return 0, err
	}
	for number := 1; number <= maxScreens; number++ {
		if !slices.Contains(taken, number) {
			return number, nil
		}
	}
	return 0, errTooMany
}

// End ends one of a group's screens and the login on it, unless that is the leader's who asks. Any other id changes nothing.
func (s *Store) End(ctx context.Context, groupID string, leader account.Login, id int64) error {
	return s.lead(ctx, groupID, leader.Account.ID, func(tx *gorm.DB) error {
		return s.end(tx, tx.Where("group_id = ? AND id = ?", groupID, id), leader.ID)
	})
}

// end deletes the screens that a query picks, and ends the logins on them apart from one.
func (s *Store) end(tx, picked *gorm.DB, spared account.LoginID) error {
	var screens []Screen
	if err := picked.Limit(maxScreens).Find(&screens).Error; err != nil || len(screens) == 0 {
		return err
	}
	for _, screen := range screens {
		if screen.LoginID != nil && *screen.LoginID != spared {
			if err := s.Accounts.EndLoginWithin(tx, *screen.LoginID); err != nil {
				return err
			}
		}
	}
	return tx.Delete(&screens).Error
}

// lead makes a change that only a leader may.
func (s *Store) lead(ctx context.Context, groupID string, leader account.ID, change func(tx *gorm.DB) error) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := s.Groups.LockAsLeader(tx, groupID, leader); err != nil {
			return err
		}
		return change(tx)
	})
}

// forgetMember logs a managed player out of the screens of a group that they leave. A PIN goes
// with a player to their next group, and is of no use to one who has been released.
func (s *Store) forgetMember(tx *gorm.DB, groupID string, id account.ID) error {
	var logins []account.LoginID
	err := tx.Raw(`
		SELECT login_id FROM screens JOIN sessions ON sessions.id = login_id JOIN accounts ON accounts.id = account_id
		WHERE group_id = ? AND account_id = ? AND managed`, groupID, id).Scan(&logins).Error
	for i := 0; err == nil && i < len(logins); i++ {
		err = s.Accounts.EndLoginWithin(tx, logins[i])
	}
	if err != nil {
		return err
	}
	return tx.Exec("DELETE FROM picture_pins WHERE account_id IN (SELECT id FROM accounts WHERE id = ? AND NOT managed)", id).Error
}
