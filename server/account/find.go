package account

import (
	"context"
	"errors"
	"strings"

	"gorm.io/gorm"

	"parlor/server/db"
)

const searchPageSize = 20

var likeEscaper = strings.NewReplacer("!", "!!", "%", "!%", "_", "!_")

// Page is part of what a search found.
type Page struct {
	Accounts []Account
	// Pages is how many there are in all.
	Pages int64
}

// Counts is how many accounts the site has.
type Counts struct {
	Registered int64
	Guests     int64
}

// Find returns the account with an id.
func (s *Store) Find(ctx context.Context, id ID) (Account, error) {
	return take(s.db.Read(ctx).Where("id = ?", id))
}

// FindNamed returns the account that logs in with a name.
func (s *Store) FindNamed(ctx context.Context, name string) (Account, error) {
	return take(s.db.Read(ctx).Where("name_key = ?", NameKey(name)))
}

// Search returns a page, counted from 1, of the accounts that have a text in
// their name or nickname. They are in the order of their names, with managed players and then guests last.
// A managed player is found only by nickname.
func (s *Store) Search(ctx context.Context, text string, page int) (Page, error) {
	key := NameKey(text)
	if !Legible(key) {
		return Page{}, nil // no name has one, and PostgreSQL refuses some
	}
	pattern := "%" + likeEscaper.Replace(key) + "%"
	matching := s.db.Read(ctx).Model(&Account{}).Where("NOT deleted").
		Where("NOT managed AND name_key LIKE ? ESCAPE '!' OR LOWER(nickname) LIKE ? ESCAPE '!'", pattern, pattern).Session(&gorm.Session{})
	var total int64
	if err := matching.Count(&total).Error; err != nil {
		return Page{}, err
	}
	found := Page{Pages: (total + searchPageSize - 1) / searchPageSize}
	err := matching.Order("guest, managed, CASE WHEN managed THEN nickname ELSE name_key END").Limit(searchPageSize).Offset((page - 1) * searchPageSize).Find(&found.Accounts).Error
	return found, err
}

// Count returns how many accounts there are.
func (s *Store) Count(ctx context.Context) (Counts, error) {
	var counts Counts
	err := s.db.Read(ctx).Model(&Account{}).Where("NOT deleted").
		Select("COUNT(*) FILTER (WHERE NOT guest) AS registered, COUNT(*) FILTER (WHERE guest) AS guests").Scan(&counts).Error
	return counts, err
}

func take(query *gorm.DB) (Account, error) {
	var account Account
	err := query.Where("NOT deleted").Take(&account).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		err = errNoAccount
	}
	return account, err
}

// FindGuestFlags says, for each of these accounts that exists, whether it is a guest.
func FindGuestFlags(tx *gorm.DB, ids []ID) (map[ID]bool, error) {
	guests := make(map[ID]bool, len(ids))
	var id ID
	var guest bool
	err := db.Select(tx, "SELECT id, guest FROM accounts WHERE id IN ? AND NOT deleted", db.List(ids)).
		Each(func() { guests[id] = guest }, &id, &guest)
	return guests, err
}

// takeLocked locks the account that a link or a code leads to. It then looks again, since that may have been spent meanwhile.
func takeLocked(tx *gorm.DB, find func() (Account, error)) (Account, error) {
	account, err := find()
	if err == nil {
		err = Lock(tx, account.ID)
	}
	if err != nil {
		return Account{}, err
	}
	return find()
}
