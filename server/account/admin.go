package account

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"parlor/server/fault"
)

var (
	errNoAccount = fault.New(fault.NotFound, "There is no such account.")
	errLastAdmin = fault.New(fault.LastAdmin, "The site needs an administrator. Make someone else one first.")
	errOnlyGuest = fault.New(fault.Invalid, "That is a guest, who can only be deleted.")
)

// Change is what an administrator alters in an account. A nil field stays as it is.
type Change struct {
	Name     *string `json:"username"`
	Admin    *bool   `json:"admin"`
	Disabled *bool   `json:"disabled"`
}

// Add makes an account with no password, and the link with which its owner chooses one.
func (s *Store) Add(ctx context.Context, name string) (Account, ResetLink, error) {
	name = TidyName(name)
	if mistakes := checkName(name); mistakes != nil {
		return Account{}, ResetLink{}, mistakes
	}
	var account Account
	var link ResetLink
	err := s.write(ctx, func(tx *gorm.DB) (err error) {
		if account, err = insertAccount(tx, Account{Name: name, NameKey: NameKey(name)}); err != nil {
			return err
		}
		link, err = createResetLink(tx, account.ID)
		return err
	})
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		err = errNameTaken
	}
	return account, link, err
}

// Alter makes the whole of a change to a registered account, or none of it.
// Disabling an account ends its logins and its reset link.
func (s *Store) Alter(ctx context.Context, id ID, change Change) (Account, error) {
	if change.Name != nil {
		if mistakes := checkName(TidyName(*change.Name)); mistakes != nil {
			return Account{}, mistakes
		}
	}
	var account Account
	err := s.endLogins(ctx, id, func(tx *gorm.DB) (err error) {
		if account, err = takeRegistered(tx, id); err != nil {
			return err
		}
		account = change.applyTo(account)
		if !account.Admin || account.Disabled {
			if err := keepAnAdmin(tx, id); err != nil {
				return err
			}
		}
		if err := tx.Select("name", "name_key", "admin", "disabled").Updates(&account).Error; err != nil || !account.Disabled {
			return err
		}
		return shutOut(tx, id)
	})
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		err = errNameTaken
	}
	return account, err
}

func (c Change) applyTo(account Account) Account {
	if c.Name != nil {
		account.Name, account.NameKey = TidyName(*c.Name), NameKey(*c.Name)
	}
	if c.Admin != nil {
		account.Admin = *c.Admin
	}
	if c.Disabled != nil {
		account.Disabled = *c.Disabled
	}
	return account
}

// keepAnAdmin fails if this account is the only administrator who is not disabled.
func keepAnAdmin(tx *gorm.DB, leaving ID) error {
	var admins []ID
	if err := tx.Model(&Account{}).Where("admin AND NOT disabled").Limit(2).Pluck("id", &admins).Error; err != nil {
		return err
	}
	if len(admins) == 1 && admins[0] == leaving {
		return errLastAdmin
	}
	return nil
}

// shutOut ends an account's logins and its reset link.
func shutOut(tx *gorm.DB, id ID) error {
	if err := tx.Where("account_id = ?", id).Delete(&storedLink{}).Error; err != nil {
		return err
	}
	return tx.Where("account_id = ?", id).Delete(&session{}).Error
}

func takeRegistered(tx *gorm.DB, id ID) (Account, error) {
	account, err := take(tx.Where("id = ?", id))
	if err == nil && account.Guest {
		return Account{}, errOnlyGuest
	}
	return account, err
}
