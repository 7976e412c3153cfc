package account

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/fault"
)

// loginLinkLifetime is long enough to find the other device, and to paste the link into its browser.
const loginLinkLifetime = 10 * time.Minute

// LoginLink lets whoever holds its token log in, once, to the account that made it.
type LoginLink struct {
	// Token belongs in a link's fragment, which a browser puts in no request line or Referer. Only its hash is stored.
	Token string `json:"token"`
	// MsLeft is given in place of a time, since the clock of the device that shows the link may be wrong.
	MsLeft int64 `json:"msLeft"`
}

// CreateLoginLink replaces a login's link. The link ends with that login, and whenever any other is ended from elsewhere.
func (s *Store) CreateLoginLink(ctx context.Context, login Login) (LoginLink, error) {
	link := LoginLink{Token: rand.Text(), MsLeft: loginLinkLifetime.Milliseconds()}
	return link, s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := Lock(tx, login.Account.ID); err != nil {
			return err
		}
		stored := tx.Exec(`
			INSERT INTO login_links (login_id, token_hash, expires_at) SELECT id, ?, ? FROM sessions WHERE id = ?
			ON CONFLICT (login_id) DO UPDATE SET token_hash = excluded.token_hash, expires_at = excluded.expires_at`,
			hashToken(link.Token), s.now()+link.MsLeft, login.ID)
		if stored.Error == nil && stored.RowsAffected == 0 {
			return ErrLoggedOut
		}
		return stored.Error
	})
}

// FindLinked returns the account that a login link's token is for, without using the link up.
func (s *Store) FindLinked(ctx context.Context, token string) (Account, error) {
	return s.takeLinked(s.db.Read(ctx), token)
}

// LogInByLink uses a link up, and starts a login.
func (s *Store) LogInByLink(ctx context.Context, token string, device Device) (Login, error) {
	var login Login
	err := s.write(ctx, func(tx *gorm.DB) error {
		account, err := takeLocked(tx, func() (Account, error) { return s.takeLinked(tx, token) })
		if err != nil {
			return err
		}
		if err := tx.Exec("DELETE FROM login_links WHERE token_hash = ?", hashToken(token)).Error; err != nil {
			return err
		}
		if login, err = s.createLogin(tx, account, device); err != nil {
			return err
		}
		return s.bus.Touch(tx, bus.AccountTopic(account.ID)) // for the page that shows the link
	})
	return login, err
}

func (s *Store) takeLinked(tx *gorm.DB, token string) (Account, error) {
	account, err := take(tx.Where(`id IN (SELECT account_id FROM sessions JOIN login_links ON login_id = sessions.id
		WHERE login_links.token_hash = ? AND login_links.expires_at > ?)`, hashToken(token), s.now()))
	if fault.Is(err, fault.NotFound) {
		err = errLinkExpired
	}
	return account, err
}

func endLoginLinks(tx *gorm.DB, id ID) error {
	return tx.Exec("DELETE FROM login_links WHERE login_id IN (SELECT id FROM sessions WHERE account_id = ?)", id).Error
}
