// Package account keeps people's names, passwords and logins. It knows no other subject:
// each registers a [Holder], which exports and erases what that subject holds on a person.
package account

import (
	"context"
	"errors"
	"sync/atomic"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/person"
)

// ID identifies an account.
type ID = person.ID

// Account is one person.
type Account struct {
	ID           ID     `json:"id"`
	Name         string `json:"username"`
	Nickname     string `json:"nickname"`
	Guest        bool   `json:"guest"`
	Kiosk        bool   `json:"-"`
	Admin        bool   `json:"admin"`
	Managed      bool   `json:"managed,omitempty"` // someone else looks after it, and it has no password
	Private      bool   `json:"private,omitempty"` // others see only its nickname, as in kid mode
	Disabled     bool   `json:"-"`
	Deleted      bool   `json:"-"`
	NameKey      string `json:"-"`
	LookKey      string `json:"-"`
	PasswordHash string `json:"-"`
	CreatedAt    int64  `json:"-"`
}

// Store finds and changes accounts.
type Store struct {
	// Naming may be set only before the store is used.
	Naming Naming

	db          *db.DB
	bus         *bus.Bus
	clock       *clock.Clock
	holders     []Holder
	erasing     *clock.Job
	hasher      hasher
	lookupCache atomic.Pointer[lookupCache]
}

// NewStore returns the accounts of a database, and adds their jobs to the clock.
func NewStore(database *db.DB, events *bus.Bus, clock *clock.Clock) *Store {
	s := &Store{db: database, bus: events, clock: clock, hasher: newHasher()}
	s.dropCache()
	s.AddHolders(Holder{Tables: map[string]Eraser{"sessions": ByForeignKey, "reset_links": ByForeignKey, "recovery_codes": ByForeignKey}})
	clock.Every(sweepEvery, "deleting idle guests", s.sweepGuests)
	clock.Every(sweepEvery, "forgetting why old logins ended", s.sweepLogoutReasons)
	s.erasing = clock.Every(eraseEvery, "erasing deleted accounts", s.eraseDeleted)
	if database.Shared() {
		clock.Every(checkChangesEvery, "looking for other servers' changes to accounts", s.watchChanges())
	}
	return s
}

// now returns the time as it is stored.
func (s *Store) now() int64 { return s.clock.Now().UnixMilli() }

var (
	errNameTaken = &fault.Error{
		Code: fault.NameTaken, Message: "Someone already has that name. Choose another.",
		Fields: game.Mistakes{{Field: "username", Code: "name_taken", Message: "Someone already has that name."}},
	}
	errWrongCredentials = fault.New(fault.WrongCredentials, "That name and password don't match. Check both and try again.")
)

// Register makes an account with a recovery code, and logs it in. If current,
// which may be zero, is a guest's login, that guest becomes the account.
func (s *Store) Register(ctx context.Context, current Login, name, password string, device Device) (Login, error) {
	return s.register(ctx, current, name, password, device, func(*gorm.DB, *Account) error { return nil })
}

// register calls finish within its write, once the account is stored.
func (s *Store) register(ctx context.Context, current Login, name, password string, device Device, finish func(*gorm.DB, *Account) error) (Login, error) {
	if current.Account.Guest {
		// Renewing the login keeps the sweep of idle guests from deleting this one while the password is hashed.
		if _, err := s.Renew(ctx, current); err != nil {
			return Login{}, err
		}
	}
	name = TidyName(name)
	if mistakes := append(checkName(name), checkPassword(password, name)...); mistakes != nil {
		return Login{}, mistakes
	}
	hash, err := s.hasher.hash(password)
	if err != nil {
		return Login{}, err
	}
	var login Login
	err = s.write(ctx, func(tx *gorm.DB) (err error) {
		if err := Lock(tx, current.Account.ID); err != nil {
			return err
		}
		account := Account{PasswordHash: hash}.named(name)
		if err := refuseLookAlike(tx, account); err != nil {
			return err
		}
		if current.Account.Guest {
			if login, err = s.registerGuest(tx, current, account, device); err != nil {
				return err
			}
		}
		if login.ID == 0 {
			if login, err = s.createAccount(tx, account, device); err != nil {
				return err
			}
		}
		if login.RecoveryCode, err = replaceCode(tx, login.Account.ID); err != nil {
			return err
		}
		return finish(tx, &login.Account)
	})
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		return Login{}, errNameTaken
	}
	return login, err
}

func (s *Store) createAccount(tx *gorm.DB, account Account, device Device) (Login, error) {
	account, err := s.insertAccount(tx, account)
	if err != nil {
		return Login{}, err
	}
	return s.createLogin(tx, account, device)
}

// insertAccount gives an account its nickname, which is also the name of a guest.
func (s *Store) insertAccount(tx *gorm.DB, account Account) (Account, error) {
	nickname, err := freeNickname(tx)
	if err != nil {
		return Account{}, err
	}
	account.Nickname = nickname
	if account.Guest {
		account = account.named(nickname)
	} else if account.Managed {
		account.LookKey = lookKey(nickname) // so that nobody registers the name that this account is known by
	}
	account.CreatedAt = s.now()
	if err := tx.Create(&account).Error; err != nil {
		return Account{}, err
	}
	return account, s.bus.Touch(tx, AdminTopic)
}

// LogIn starts a login if the name and password match.
func (s *Store) LogIn(ctx context.Context, name, password string, device Device) (Login, error) {
	var account Account
	if err := s.db.Read(ctx).Where("name_key = ?", NameKey(name)).Find(&account).Error; err != nil {
		return Login{}, err
	}
	right, err := s.hasher.matches(password, account.PasswordHash)
	if err != nil {
		return Login{}, err
	}
	if !right {
		return Login{}, errWrongCredentials
	}
	var login Login
	err = s.write(ctx, func(tx *gorm.DB) (err error) {
		if err := stillCurrent(tx, account); err != nil {
			return err
		}
		login, err = s.createLogin(tx, account, device)
		return err
	})
	return login, err
}

// Confirm checks the password of someone who is logged in. A wrong one is a
// mistake in the named field.
func (s *Store) Confirm(account Account, field, password string) error {
	right, err := s.hasher.matches(password, account.PasswordHash)
	if err == nil && !right {
		return fault.Field(field, "password_wrong", "That is not your password.")
	}
	return err
}

// ChangePassword sets a new password and ends every login but this one.
func (s *Store) ChangePassword(ctx context.Context, login Login, password string) error {
	if mistakes := checkPassword(password, login.Account.Name); mistakes != nil {
		return mistakes
	}
	hash, err := s.hasher.hash(password)
	if err != nil {
		return err
	}
	id := login.Account.ID
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := stillCurrent(tx, login.Account); err != nil {
			return err
		}
		if err := setPassword(tx, id, hash); err != nil {
			return err
		}
		return s.endLogins(tx, id, passwordChanged, "id <> ?", login.ID)
	})
}

// stillCurrent locks an account. It fails if the password changed, or the account went, during the slow check of a password.
func stillCurrent(tx *gorm.DB, account Account) error {
	if err := Lock(tx, account.ID); err != nil {
		return err
	}
	err := tx.Where("id = ? AND password_hash = ?", account.ID, account.PasswordHash).Take(&Account{}).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return errWrongCredentials
	}
	return err
}
