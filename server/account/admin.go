package account

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/fault"
)

// AdminTopic is touched whenever the list of accounts changes. [Store.GuardAdminTopic] keeps it to administrators.
const AdminTopic = "admin"

// adminsLock is held by a write that rests on who the administrators are.
const adminsLock = "admins"

// ErrNotAdmin refuses everyone but an administrator.
var ErrNotAdmin = fault.New(fault.AdminRequired, "Only an administrator can do that.")

var (
	errNoAccount = fault.New(fault.NotFound, "There is no such account.")
	errLastAdmin = fault.New(fault.LastAdmin, "The site needs an administrator. Make someone else one first.")
	errOnlyGuest = fault.New(fault.Invalid, "That is a guest or a group's player, who can only be deleted.")
)

// Change is what an administrator alters in an account. A nil field stays as it is.
type Change struct {
	Name     *string `json:"username"`
	Admin    *bool   `json:"admin"`
	Disabled *bool   `json:"disabled"`
}

// GuardAdminTopic refuses a viewer who is not an administrator now.
func (s *Store) GuardAdminTopic(ctx context.Context, _ string, viewer ID) error {
	account, err := s.Find(ctx, viewer)
	if err == nil && (!account.Admin || account.Disabled) {
		return ErrNotAdmin
	}
	return err
}

// tellOfChange has an account's own pages, and the administrators', read it again.
func (s *Store) tellOfChange(tx *gorm.DB, id ID) error {
	return s.bus.Touch(tx, bus.AccountTopic(id), AdminTopic)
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
		account = Account{}.named(name)
		if err := refuseLookAlike(tx, account); err != nil {
			return err
		}
		if account, err = s.insertAccount(tx, account); err != nil {
			return err
		}
		link, err = s.createResetLink(tx, account.ID)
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
	var account Account
	err := s.write(ctx, func(tx *gorm.DB) (err error) {
		if account, err = takeRegistered(tx, id); err != nil {
			return err
		}
		if account, err = change.applyTo(tx, account); err != nil {
			return err
		}
		if !account.Admin || account.Disabled {
			if err := keepAnAdmin(tx, id); err != nil {
				return err
			}
		}
		if err := tx.Select("name", "name_key", "look_key", "admin", "disabled").Updates(&account).Error; err != nil {
			return err
		}
		if err := s.tellOfChange(tx, id); err != nil || !account.Disabled {
			return err
		}
		return s.endAllAccess(tx, id, accountDisabled)
	})
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		err = errNameTaken
	}
	return account, err
}

// applyTo checks a name only if it is new, since a stored one may be older than the rules.
func (c Change) applyTo(tx *gorm.DB, account Account) (Account, error) {
	if c.Name != nil && *c.Name != account.Name {
		account = account.named(TidyName(*c.Name))
		if mistakes := checkName(account.Name); mistakes != nil {
			return Account{}, mistakes
		}
		if err := refuseLookAlike(tx, account); err != nil {
			return Account{}, err
		}
	}
	if c.Admin != nil {
		account.Admin = *c.Admin
	}
	if c.Disabled != nil {
		account.Disabled = *c.Disabled
	}
	return account, nil
}

// keepAnAdmin fails if this account is the only administrator who is not disabled.
func keepAnAdmin(tx *gorm.DB, leaving ID) error {
	if err := db.Lock(tx, adminsLock); err != nil {
		return err
	}
	var admins []ID
	if err := tx.Model(&Account{}).Where("admin AND NOT disabled").Limit(2).Pluck("id", &admins).Error; err != nil {
		return err
	}
	if len(admins) == 1 && admins[0] == leaving {
		return errLastAdmin
	}
	return nil
}

// takeRegistered locks an account, and refuses a guest or a managed player.
func takeRegistered(tx *gorm.DB, id ID) (Account, error) {
	if err := Lock(tx, id); err != nil {
		return Account{}, err
	}
	account, err := take(tx.Where("id = ?", id))
	if err == nil && (account.Guest || account.Managed) {
		return Account{}, errOnlyGuest
	}
	return account, err
}
