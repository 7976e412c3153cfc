package library

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
)

const (
	// MaxFileBytes is the size of the largest file.
	MaxFileBytes = 20 << 20
	// Where anyone can register, a quota for each account alone would not bound the disk.
	maxSiteBytes = 5000 << 20

	// quotasLock is held by a write that adds to any library, since some quotas are shared.
	quotasLock = "library quotas"
)

// Amount is what libraries hold, or may hold.
type Amount struct {
	Bytes int64 `json:"bytes"` // a whole site's can be more than a 32-bit int holds
	Files int   `json:"files"`
	Games int   `json:"games"`
}

var (
	// Quota is the most that one library holds.
	Quota = Amount{Bytes: 60 << 20, Files: 200, Games: 100_000}
	// Anyone can become a fresh guest, so guests also share a quota.
	guestsQuota = Amount{Bytes: 200 << 20, Files: 2_000, Games: 300_000}
)

// FindUsed returns how much of its quota an account has used.
func (s *Store) FindUsed(ctx context.Context, owner account.ID) (Amount, error) {
	return sum(s.db.Read(ctx).Where("account_id = ?", owner))
}

// CheckRoom refuses a file of this size as [Store.Add] would, without needing its bytes.
func (s *Store) CheckRoom(ctx context.Context, owner account.ID, size int) error {
	if err := checkRoom(s.db.Read(ctx), owner, size); err != nil {
		return err
	}
	return s.db.CheckSpace(ctx, 2*size) // for the file, and for its games
}

func checkRoom(tx *gorm.DB, owner account.ID, size int) error {
	if size > MaxFileBytes {
		return fault.New(fault.TooLarge, fmt.Sprintf("A file may be up to %d MB. Split it, and send the parts.", MaxFileBytes>>20))
	}
	own, shared, err := findUse(tx, owner)
	switch {
	case err != nil:
		return err
	case !own.hasRoom(size, Quota):
		return fault.New(fault.TooLarge, fmt.Sprintf(
			"Your library has no room for this file: it holds up to %d MB, %d files and %d games. Delete a file first.",
			Quota.Bytes>>20, Quota.Files, Quota.Games))
	case !shared.hasRoom(size, guestsQuota):
		return fault.New(fault.TooLarge, "The library space that guests share is full. Make an account to get your own.")
	}
	site, err := sum(tx)
	if err == nil && site.Bytes+int64(size) > maxSiteBytes {
		return fault.New(fault.TooLarge, "This site has no more room for game files. Tell whoever runs it.")
	}
	return err
}

func (a Amount) hasRoom(size int, quota Amount) bool {
	return a.Bytes+int64(size) <= quota.Bytes && a.Files < quota.Files && a.Games < quota.Games
}

// roomForGames returns how many more games an account may keep.
func roomForGames(tx *gorm.DB, owner account.ID) (int, error) {
	own, shared, err := findUse(tx, owner)
	return min(Quota.Games-own.Games, guestsQuota.Games-shared.Games), err
}

// findUse returns what an account holds and, if it is a guest, what all guests hold.
func findUse(tx *gorm.DB, owner account.ID) (own, shared Amount, err error) {
	var guest bool
	if err = tx.Model(&account.Account{}).Where("id = ?", owner).Select("guest").Scan(&guest).Error; err != nil {
		return own, shared, err
	}
	if own, err = sum(tx.Where("account_id = ?", owner)); err != nil || !guest {
		return own, shared, err
	}
	shared, err = sum(tx.Where("account_id IN (SELECT id FROM accounts WHERE guest)"))
	return own, shared, err
}

// sum leaves out uploads that are still arriving. Each is held to the quotas once it is whole.
func sum(files *gorm.DB) (a Amount, err error) {
	err = files.Model(&File{}).Where("status <> ?", receiving).
		Select("COALESCE(SUM(bytes), 0) AS bytes, COUNT(*) AS files, COALESCE(SUM(games), 0) AS games").Scan(&a).Error
	return a, err
}
