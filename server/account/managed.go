package account

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"

	"parlor/server/db"
	"parlor/server/fault"
)

// releaseLifetime lets a player who is released at the end of a school year come back after the holidays.
const releaseLifetime = 120 * 24 * time.Hour

// ErrManaged refuses a managed player what only someone with a password of their own may do.
var ErrManaged = fault.New(fault.ManagedPlayer, "A group's player cannot do that. Ask your group's leader.")

// This file changes managed accounts within a caller's write. The caller answers for who may do so.

// CreateManaged makes an account with no password, whose name need not be unique and leads to no login.
func (s *Store) CreateManaged(tx *gorm.DB, name string, private bool) (Account, error) {
	// Other keys are in lower case, so no typed name can lead to this one.
	return s.insertAccount(tx, Account{Name: name, NameKey: "MANAGED " + rand.Text(), Managed: true, Private: private})
}

// RenameManaged gives a managed account a tidy name.
func (s *Store) RenameManaged(tx *gorm.DB, id ID, name string) error {
	return s.changeManaged(tx, id, map[string]any{"name": name})
}

// SetPrivate decides whether everyone is shown a managed account's nickname, or its name.
func (s *Store) SetPrivate(tx *gorm.DB, id ID, private bool) error {
	return s.changeManaged(tx, id, map[string]any{"private": private})
}

func (s *Store) changeManaged(tx *gorm.DB, id ID, columns map[string]any) error {
	if err := s.outdateCaches(tx); err != nil {
		return err
	}
	if err := tx.Model(&Account{ID: id}).Where("managed").Updates(columns).Error; err != nil {
		return err
	}
	return s.tellOfChange(tx, id)
}

// LogInManaged starts a login for a managed account. The caller has locked the account or its group.
func (s *Store) LogInManaged(tx *gorm.DB, id ID, device Device) (Login, error) {
	account, err := take(tx.Where("id = ? AND managed", id))
	if err != nil {
		return Login{}, err
	}
	if err := s.outdateCaches(tx); err != nil {
		return Login{}, err
	}
	return s.createLogin(tx, account, device)
}

// EndLoginsWithin ends all of an account's logins, and closes their sockets.
func (s *Store) EndLoginsWithin(tx *gorm.DB, id ID, why LogoutReason) error {
	if err := s.outdateCaches(tx); err != nil {
		return err
	}
	return s.endLogins(tx, id, why, "TRUE")
}

// Release makes a managed account an ordinary one, and ends its logins. Its real name is forgotten, and it goes by
// its nickname. The token becomes that of a reset link, with which its owner chooses a name and a password.
func (s *Store) Release(tx *gorm.DB, id ID, token string) (ResetLink, error) {
	if err := s.lockWithHoldings(tx, id); err != nil {
		return ResetLink{}, err
	}
	account, err := take(tx.Where("id = ? AND managed", id))
	if err != nil {
		return ResetLink{}, err
	}
	account = account.named(account.Nickname)
	err = s.changeManaged(tx, id, map[string]any{"name": account.Name, "name_key": account.NameKey, "managed": false, "private": false})
	if err != nil {
		return ResetLink{}, err
	}
	if err := s.endAllAccess(tx, id, accountReleased); err != nil {
		return ResetLink{}, err
	}
	return s.storeResetLink(tx, id, token, releaseLifetime)
}

// DeleteWithin is [Store.Delete] within a caller's write. All the erasing is done in the background.
func (s *Store) DeleteWithin(tx *gorm.DB, id ID) error {
	if err := s.outdateCaches(tx); err != nil {
		return err
	}
	db.AfterCommit(tx, func() { s.erasing.RunWithin(0) })
	return s.markDeleted(tx, id, 0)
}

// IsResetToken reports whether a token is that of a reset link which still works.
func (s *Store) IsResetToken(ctx context.Context, token string) (bool, error) {
	_, err := s.FindResettable(ctx, token)
	if fault.Is(err, fault.LinkExpired) {
		return false, nil
	}
	return err == nil, err
}
