package screen

import (
	"context"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/group"
)

const (
	// A screen's last visit is stored at most this often.
	visitGap = 15 * time.Minute
	// After this long without a visit a screen logs its player out, so each morning it asks who is playing.
	rest = 6 * time.Hour
)

// ErrNoScreen means that a request's device is not a shared screen, or no longer is.
var ErrNoScreen = fault.New(fault.NotFound, "This device is not a group's shared screen.")

// Choose logs one of the group's managed players in on a screen, in place of whoever was. The pin is nil if none was pressed.
func (s *Store) Choose(ctx context.Context, screen Screen, id account.ID, pin PIN, device account.Device) (login account.Login, err error) {
	err = s.admit(ctx, screen, id, pin, func(tx *gorm.DB, screen Screen) (err error) {
		if login, err = s.Accounts.LogInManaged(tx, id, device); err != nil {
			return err
		}
		return s.hold(tx, screen, &login.ID)
	})
	return login, err
}

// Visit notes that a page was opened on a screen, and which login it has, if any. So a login by password or by card
// ends with the screen too. Visit reports whether it has ended that login, because the screen had been at rest.
func (s *Store) Visit(ctx context.Context, screen Screen, login account.Login) (_ Screen, ended bool, err error) {
	if s.Clock.Now().Sub(time.UnixMilli(screen.VisitedAt)) < visitGap && !screen.awaits(login) {
		return screen, false, nil
	}
	err = s.DB.Write(ctx, func(tx *gorm.DB) error {
		stored, err := reread(tx, screen)
		if err != nil {
			return err
		}
		held := stored.LoginID
		ended = stored.holds(login) && login.Account.Managed && s.Clock.Now().Sub(time.UnixMilli(stored.VisitedAt)) > rest
		if ended {
			held = nil
		} else if stored.awaits(login) {
			held = &login.ID
		}
		return s.hold(tx, stored, held)
	})
	if err != nil {
		return screen, false, err
	}
	screen.VisitedAt = s.now()
	return screen, ended, nil
}

// awaits reports whether a login is newer than the one that the screen holds. An older one comes from a request that was overtaken.
func (s Screen) awaits(login account.Login) bool {
	return login.ID != 0 && (s.LoginID == nil || *s.LoginID < login.ID)
}

// hold stores a visit and the screen's login, and ends the one that it had before.
func (s *Store) hold(tx *gorm.DB, screen Screen, login *account.LoginID) error {
	if before := screen.LoginID; before != nil && (login == nil || *login != *before) {
		if err := s.Accounts.EndLoginWithin(tx, *before); err != nil {
			return err
		}
	}
	return tx.Model(&screen).Updates(map[string]any{"login_id": login, "visited_at": s.now()}).Error
}

// reread locks a screen's group and returns the screen as it is now, since it may have changed or ended after its request began.
func reread(tx *gorm.DB, screen Screen) (stored Screen, err error) {
	if err := group.Lock(tx, screen.GroupID); err != nil {
		return Screen{}, err
	}
	if err = tx.Where("id = ?", screen.ID).Find(&stored).Error; err == nil && stored.ID == 0 {
		err = ErrNoScreen
	}
	return stored, err
}
