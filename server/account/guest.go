package account

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/db"
	"parlor/server/fault"
)

const maxGuests = 10_000

var errTooManyGuests = fault.New(fault.Busy, "There is no room for another guest just now. Log in, or try again later.")

// CreateGuest makes an account with a generated name and no password, and
// logs it in. Only a [LoginLink] can give it another login.
func (s *Store) CreateGuest(ctx context.Context) (Login, error) {
	return s.createGuest(ctx, Account{Guest: true})
}

// CreateKioskGuest makes a guest whose login lasts for one visit and is never renewed.
func (s *Store) CreateKioskGuest(ctx context.Context) (Login, error) {
	return s.createGuest(ctx, Account{Guest: true, Kiosk: true})
}

func (s *Store) createGuest(ctx context.Context, guest Account) (Login, error) {
	var login Login
	err := s.write(ctx, func(tx *gorm.DB) (err error) {
		// No account is made without this lock, so the count holds.
		if err := db.Lock(tx, namesLock); err != nil {
			return err
		}
		var guests int64
		if err := tx.Model(&Account{}).Where("guest").Count(&guests).Error; err != nil {
			return err
		}
		if guests >= maxGuests {
			return errTooManyGuests
		}
		login, err = s.createAccount(tx, guest, Device{})
		return err
	})
	return login, err
}

// registerGuest gives the guest of a login the name and password of a registered
// account, and the login a new token. It returns a zero login if that one has
// ended or is no longer a guest's.
func (s *Store) registerGuest(tx *gorm.DB, guest Login, registered Account, device Device) (Login, error) {
	registered.ID, registered.Nickname, registered.CreatedAt = guest.Account.ID, guest.Account.Nickname, guest.Account.CreatedAt
	changed := tx.Model(&registered).Select("name", "name_key", "look_key", "password_hash", "guest", "kiosk").
		Where("guest AND EXISTS (SELECT 1 FROM sessions WHERE sessions.id = ?)", guest.ID).Updates(registered)
	if changed.Error != nil || changed.RowsAffected == 0 {
		return Login{}, changed.Error
	}
	if err := s.tellOfChange(tx, registered.ID); err != nil {
		return Login{}, err
	}
	// The login keeps its id, and so its sockets.
	login := newLogin(registered, s.clock.Now())
	login.ID = guest.ID
	return login, tx.Model(&session{ID: login.ID}).
		Updates(session{Device: device, TokenHash: hashToken(login.Token), ExpiresAt: login.Expires.UnixMilli()}).Error
}
