package account

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/db"
)

// maxLogoutReasons is how many of the latest reasons a sweep leaves.
const maxLogoutReasons = 100_000

// LogoutReason is why a login was ended by something other than its own browser or time.
type LogoutReason string

const (
	endedElsewhere  LogoutReason = "elsewhere"
	passwordChanged LogoutReason = "password_changed"
	accountDisabled LogoutReason = "disabled"
	accountDeleted  LogoutReason = "deleted"
	accountReleased LogoutReason = "released"
	siteRestored    LogoutReason = "restored"
	guestMerged     LogoutReason = "merged"
)

// FindLogoutReason returns why the login of a token was ended, or "". It is known for as long as the login would have lasted.
func (s *Store) FindLogoutReason(ctx context.Context, token string) (why LogoutReason, err error) {
	if token != "" {
		err = s.db.Read(ctx).Raw("SELECT reason FROM ended_logins WHERE token_hash = ? AND expires_at > ?", hashToken(token), s.now()).Scan(&why).Error
	}
	return why, err
}

// endLogins ends those of an account's logins that a condition picks, and notes why. No login link outlasts it.
func (s *Store) endLogins(tx *gorm.DB, id ID, why LogoutReason, condition string, values ...any) error {
	if err := Lock(tx, id); err != nil {
		return err
	}
	if err := endLoginLinks(tx, id); err != nil {
		return err
	}
	picked := tx.Model(&session{}).Where("account_id = ?", id).Where(condition, values...).Session(&gorm.Session{})
	err := tx.Exec("INSERT INTO ended_logins (token_hash, reason, expires_at) ?", picked.Select("token_hash, ?, expires_at", why)).Error
	if err != nil {
		return err
	}
	s.closeSockets(tx, id)
	return picked.Delete(&session{}).Error
}

// EndLoginWithin ends one login within a caller's write, and closes its sockets. It may have ended already.
func (s *Store) EndLoginWithin(tx *gorm.DB, id LoginID) error {
	var row session
	if err := tx.Where("id = ?", id).Find(&row).Error; err != nil || row.ID == 0 {
		return err
	}
	if err := s.outdateCaches(tx); err != nil {
		return err
	}
	return s.endLogins(tx, row.AccountID, endedElsewhere, "id = ?", id)
}

// closeSockets has every server look for an account's sockets whose login has ended, once tx is committed.
func (s *Store) closeSockets(tx *gorm.DB, id ID) {
	db.AfterCommit(tx, func() { s.bus.Publish(bus.LoginsEnded, bus.Message{Key: bus.AccountTopic(id)}) })
}

// endAllAccess ends all of an account's logins, and its reset link.
func (s *Store) endAllAccess(tx *gorm.DB, id ID, why LogoutReason) error {
	if err := tx.Where("account_id = ?", id).Delete(&storedLink{}).Error; err != nil {
		return err
	}
	return s.endLogins(tx, id, why, "TRUE")
}

func (s *Store) sweepLogoutReasons(ctx context.Context) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return tx.Exec("DELETE FROM ended_logins WHERE expires_at <= ? OR id <= (SELECT MAX(id) FROM ended_logins) - ?", s.now(), maxLogoutReasons).Error
	})
}
