package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"time"

	"gorm.io/gorm"

	"parlor/server/fault"
)

const (
	// A login ends after this long without a visit.
	loginLifetime = 30 * 24 * time.Hour
	renewalGap    = 15 * time.Minute
	// The kiosk ends its own logins. This is for a tablet that was switched off first.
	kioskLifetime = 3 * time.Hour
	// One more login than this ends the oldest.
	maxLoginsPerAccount = 100
)

// ErrLoggedOut means that a request has no login, or one that has ended.
var ErrLoggedOut = fault.New(fault.LoginRequired, "Log in first.")

var errDisabled = fault.New(fault.AccountDisabled, "This account is disabled. Ask whoever runs the site.")

// LoginID identifies a login without giving access to it.
type LoginID int64

// Login is one browser's access to an account.
type Login struct {
	ID      LoginID
	Account Account
	// Token goes in the cookie. Only its hash is stored.
	Token   string
	Expires time.Time
	// RecoveryCode is set only when one was made with this login. Only its hash is stored.
	RecoveryCode string
}

type session struct {
	Device

	ID        LoginID
	TokenHash []byte
	AccountID ID
	CreatedAt int64
	ExpiresAt int64
}

// FindLogin returns the login that a token stands for, or [ErrLoggedOut].
func (s *Store) FindLogin(ctx context.Context, token string) (Login, error) {
	if token == "" {
		return Login{}, ErrLoggedOut
	}
	var row struct {
		Account
		LoginID   LoginID
		ExpiresAt int64
	}
	err := s.db.Read(ctx).Raw(`
		SELECT accounts.*, sessions.id AS login_id, sessions.expires_at
		FROM sessions JOIN accounts ON accounts.id = sessions.account_id
		WHERE token_hash = ? AND expires_at > ?`, hashToken(token), s.now()).Take(&row).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return Login{}, ErrLoggedOut
	}
	return Login{ID: row.LoginID, Account: row.Account, Token: token, Expires: time.UnixMilli(row.ExpiresAt)}, err
}

// Renew gives a login its full lifetime again. It writes at most once in a quarter of an hour.
func (s *Store) Renew(ctx context.Context, login Login) (Login, error) {
	expires := s.clock.Now().Add(loginLifetime)
	if login.Account.Kiosk || expires.Sub(login.Expires) < renewalGap {
		return login, nil
	}
	login.Expires = expires
	// The cache can stay: it looks a login up again when that seems to have expired.
	return login, s.db.Write(ctx, func(tx *gorm.DB) error {
		return tx.Model(&session{ID: login.ID}).Update("expires_at", expires.UnixMilli()).Error
	})
}

// LogOut ends one login. A guest cannot come back, and is deleted so that their opponents need not wait for them.
func (s *Store) LogOut(ctx context.Context, login Login) error {
	err := s.write(ctx, func(tx *gorm.DB) error {
		s.closeSockets(tx, login.Account.ID)
		return tx.Delete(&session{}, login.ID).Error
	})
	if err != nil || !login.Account.Guest {
		return err
	}
	return s.deleteIfAbandoned(ctx, login.Account.ID)
}

// StillLoggedIn returns those of the logins that have not ended.
func (s *Store) StillLoggedIn(ctx context.Context, ids []LoginID) ([]LoginID, error) {
	var live []LoginID
	err := s.db.Read(ctx).Model(&session{}).
		Where("id IN ? AND expires_at > ?", ids, s.now()).Pluck("id", &live).Error
	return live, err
}

func newLogin(account Account, now time.Time) Login {
	lifetime := loginLifetime
	if account.Kiosk {
		lifetime = kioskLifetime
	}
	return Login{Account: account, Token: rand.Text(), Expires: now.Add(lifetime)}
}

// createLogin is the only way in, so it is what keeps a disabled account out.
func (s *Store) createLogin(tx *gorm.DB, account Account, device Device) (Login, error) {
	if err := Lock(tx, account.ID); err != nil {
		return Login{}, err
	}
	var disabled int64
	if err := tx.Model(&Account{}).Where("id = ? AND disabled", account.ID).Count(&disabled).Error; err != nil {
		return Login{}, err
	} else if disabled > 0 {
		return Login{}, errDisabled
	}
	now := s.clock.Now()
	login := newLogin(account, now)
	row := session{
		TokenHash: hashToken(login.Token), AccountID: account.ID, Device: device,
		CreatedAt: now.UnixMilli(), ExpiresAt: login.Expires.UnixMilli(),
	}
	if err := tx.Create(&row).Error; err != nil {
		return Login{}, err
	}
	login.ID = row.ID
	// Each new login clears away the expired ones and this account's surplus.
	return login, tx.Exec(`
		DELETE FROM sessions WHERE expires_at <= ? OR (account_id = ? AND id NOT IN
			(SELECT id FROM sessions WHERE account_id = ? ORDER BY id DESC LIMIT ?))`,
		row.CreatedAt, account.ID, account.ID, maxLoginsPerAccount).Error
}

func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}
