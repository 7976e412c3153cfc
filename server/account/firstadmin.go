package account

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/db"
)

// Proof runs inside the write that makes an administrator, and undoes all of that write by failing.
// Such writes take turns, so the second of two sees the first one's administrator.
type Proof func(tx *gorm.DB) error

// HasAdmin reports whether anyone can act as an administrator.
func HasAdmin(tx *gorm.DB) (found bool, err error) {
	err = tx.Raw("SELECT EXISTS (SELECT 1 FROM accounts WHERE admin AND NOT disabled AND NOT deleted)").Scan(&found).Error
	return found, err
}

// RegisterAdmin is [Store.Register] for an administrator.
func (s *Store) RegisterAdmin(ctx context.Context, current Login, name, password string, device Device, prove Proof) (Login, error) {
	return s.register(ctx, current, name, password, device, func(tx *gorm.DB, account *Account) error {
		return s.promote(tx, account, prove)
	})
}

// Promote makes a registered account an administrator.
func (s *Store) Promote(ctx context.Context, id ID, prove Proof) (account Account, err error) {
	err = s.write(ctx, func(tx *gorm.DB) (err error) {
		if account, err = takeRegistered(tx, id); err != nil {
			return err
		}
		return s.promote(tx, &account, prove)
	})
	return account, err
}

func (s *Store) promote(tx *gorm.DB, account *Account, prove Proof) error {
	if err := db.Lock(tx, adminsLock); err != nil {
		return err
	}
	if err := prove(tx); err != nil {
		return err
	}
	account.Admin = true
	if err := tx.Select("admin").Updates(account).Error; err != nil {
		return err
	}
	return s.tellOfChange(tx, account.ID)
}
