package account

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/server/fault"
)

// resetLifetime lets a link that is handed out on a Friday work on Monday morning.
const resetLifetime = 3 * 24 * time.Hour

var errLinkExpired = fault.New(fault.LinkExpired, "This link has been used or has run out. Ask for a new one.")

// ResetLink lets whoever holds it choose an account's password, once.
type ResetLink struct {
	// Path is relative to the site's address. The token is its fragment, which
	// a browser puts in no request line or Referer. Only its hash is stored.
	Path    string    `json:"path"`
	Expires time.Time `json:"expiresAt"`
}

type storedLink struct {
	AccountID ID `gorm:"primaryKey;autoIncrement:false"`
	TokenHash []byte
	ExpiresAt int64
}

func (storedLink) TableName() string { return "reset_links" }

// CreateResetLink replaces an account's link. Its password works until the link is used.
func (s *Store) CreateResetLink(ctx context.Context, id ID) (ResetLink, error) {
	var link ResetLink
	err := s.write(ctx, func(tx *gorm.DB) error {
		account, err := takeRegistered(tx, id)
		if err != nil {
			return err
		}
		if account.Disabled {
			return errDisabled
		}
		link, err = s.createResetLink(tx, id)
		return err
	})
	return link, err
}

// FindResettable returns the account that a link's token is for, without using the link up.
func (s *Store) FindResettable(ctx context.Context, token string) (Account, error) {
	return s.takeResettable(s.db.Read(ctx), token)
}

// Unnamed reports whether nobody has chosen the account's name or password yet, as after [Store.Release].
func (a Account) Unnamed() bool { return a.PasswordHash == "" && a.Name == a.Nickname }

// Reset uses a link up: it sets the password, ends the account's logins and starts one. That carries a new
// recovery code, since the old one may be lost or stolen too. An unnamed account also takes the name, unless that is empty.
func (s *Store) Reset(ctx context.Context, token, name, password string, device Device) (Login, error) {
	account, err := s.FindResettable(ctx, token)
	if err != nil {
		return Login{}, err
	}
	if name = TidyName(name); name == "" || !account.Unnamed() {
		name = account.Name
	}
	if mistakes := checkPassword(password, name); mistakes != nil {
		return Login{}, mistakes
	}
	login, err := s.resetAndLogIn(ctx, password, device, func(tx *gorm.DB) (Account, error) {
		account, err := takeLocked(tx, func() (Account, error) { return s.takeResettable(tx, token) })
		if err != nil || !account.Unnamed() {
			return account, err
		}
		if account, err = (Change{Name: &name}).applyTo(tx, account); err != nil {
			return Account{}, err
		}
		return account, tx.Select("name", "name_key", "look_key").Updates(&account).Error
	})
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		err = errNameTaken
	}
	return login, err
}

// resetAndLogIn sets a password, ends the account's logins, and starts one with a new recovery code.
// It calls prove within the write, since the link or code may be spent while the password is hashed.
func (s *Store) resetAndLogIn(ctx context.Context, password string, device Device, prove func(*gorm.DB) (Account, error)) (Login, error) {
	hash, err := s.hasher.hash(password)
	if err != nil {
		return Login{}, err
	}
	var login Login
	err = s.write(ctx, func(tx *gorm.DB) error {
		account, err := prove(tx)
		if err != nil {
			return err
		}
		if err := setPassword(tx, account.ID, hash); err != nil {
			return err
		}
		if err := s.bus.Touch(tx, AdminTopic); err != nil { // it may be the account's first password
			return err
		}
		if err := s.endAllAccess(tx, account.ID, passwordChanged); err != nil {
			return err
		}
		if login, err = s.createLogin(tx, account, device); err != nil {
			return err
		}
		login.RecoveryCode, err = replaceCode(tx, account.ID)
		return err
	})
	return login, err
}

// setPassword also ends the reset link, since whoever chose the password has no more need of it.
func setPassword(tx *gorm.DB, id ID, hash string) error {
	if err := tx.Model(&Account{ID: id}).Update("password_hash", hash).Error; err != nil {
		return err
	}
	return tx.Where("account_id = ?", id).Delete(&storedLink{}).Error
}

func (s *Store) createResetLink(tx *gorm.DB, id ID) (ResetLink, error) {
	return s.storeResetLink(tx, id, rand.Text(), resetLifetime)
}

func (s *Store) storeResetLink(tx *gorm.DB, id ID, token string, lifetime time.Duration) (ResetLink, error) {
	expires := s.clock.Now().Add(lifetime).UTC().Truncate(time.Second)
	stored := storedLink{AccountID: id, TokenHash: hashToken(token), ExpiresAt: expires.UnixMilli()}
	return ResetLink{Path: "reset#" + token, Expires: expires}, tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&stored).Error
}

func (s *Store) takeResettable(tx *gorm.DB, token string) (Account, error) {
	account, err := take(tx.Where(
		"id IN (SELECT account_id FROM reset_links WHERE token_hash = ? AND expires_at > ?)", hashToken(token), s.now()))
	if fault.Is(err, fault.NotFound) {
		err = errLinkExpired
	}
	return account, err
}
