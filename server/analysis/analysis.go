// Package analysis keeps the analyses that people save, and the links by which they share them.
package analysis

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/analysis/notation"
	"parlor/server/analysis/tree"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/position"
)

const (
	// MaxBytes is the most that an analysis may take, as JSON or as a file.
	MaxBytes = 256 << 10
	maxEach  = 200
	// A small analysis counts as leastBytes of the totals, which bounds their number too.
	leastBytes, maxGuestsBytes, maxTotalBytes = 20_000, 100_000_000, 1_000_000_000
)

var (
	validKey = regexp.MustCompile(`^[a-z0-9]{16,32}$`)

	errNoAnalysis = fault.New(fault.NotFound, "There is no such analysis. It may have been deleted, or its link withdrawn.")
	errStale      = fault.New(fault.Stale, "This analysis has been saved from another page since you opened it.")
	errFull       = fault.New(fault.TooManyAnalyses, "There is no room for this analysis. Delete another, or download this one.")
	errTooLarge   = fault.Field("nodes", "analysis_too_large", "An analysis may take up to 256 kB.")
)

// Config is what a [Store] works with.
type Config struct {
	DB        *db.DB
	Clock     *clock.Clock
	Positions position.Finder
	// KidMode reports whether people see nothing that others have typed.
	KidMode func() bool
}

// Store holds every account's analyses.
type Store struct{ Config }

// Summary is an analysis as its owner's list shows it.
type Summary struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Game    string `json:"game"`
	Title   string `json:"title"`
	Moves   int    `json:"moves"`
	// Token is the secret part of its link, or nil if it is not shared.
	Token   *string   `json:"token"`
	SavedAt time.Time `json:"savedAt" gorm:"-"`
	SavedMs int64     `json:"-"`
}

// Saved is an analysis as its owner opens it.
type Saved struct {
	Summary

	Analysis json.RawMessage `json:"analysis"`
}

type row struct {
	Summary

	AccountID account.ID
	Bytes     int
	Tree      string
}

func (row) TableName() string { return "analyses" }

func (r row) summary() Summary {
	r.SavedAt = time.UnixMilli(r.SavedMs).UTC()
	return r.Summary
}

func (r row) saved() Saved { return Saved{r.summary(), json.RawMessage(r.Tree)} }

// Check is [tree.Check] for a tree that must also fit in a file. It returns that file too.
func (s *Store) Check(t tree.Tree) (tree.Tree, []byte, error) {
	t, err := tree.Check(t, s.Positions)
	if err != nil {
		return tree.Tree{}, nil, err
	}
	file, err := notation.Write(t)
	if err == nil && len(file) > MaxBytes {
		err = errTooLarge
	}
	return t, file, err
}

// FindAll lists an account's analyses, last saved first.
func (s *Store) FindAll(ctx context.Context, owner account.ID) ([]Summary, error) {
	var rows []row
	err := s.DB.Read(ctx).Omit("tree").Where("account_id = ?", owner).Order("saved_ms DESC, id").Find(&rows).Error
	summaries := make([]Summary, len(rows))
	for i, r := range rows {
		summaries[i] = r.summary()
	}
	return summaries, err
}

// Find returns one of an account's analyses.
func (s *Store) Find(ctx context.Context, owner account.ID, id string) (Saved, error) {
	found, err := findOwn(s.DB.Read(ctx), owner, id)
	return found.saved(), err
}

func findOwn(tx *gorm.DB, owner account.ID, id string) (row, error) {
	return take(tx.Where("account_id = ?", owner), "id", id)
}

func take(query *gorm.DB, column, key string) (found row, err error) {
	if !validKey.MatchString(key) {
		return row{}, errNoAnalysis
	}
	if err = query.Where(column+" = ?", key).Take(&found).Error; errors.Is(err, gorm.ErrRecordNotFound) {
		err = errNoAnalysis
	}
	return found, err
}

// Save stores a tree in place of the version that the page last saw, which is 0 for a new analysis.
// The page chooses the id, so that saving again after a lost answer makes no second copy.
func (s *Store) Save(ctx context.Context, owner account.Account, id string, version int, t tree.Tree) (Summary, error) {
	if !validKey.MatchString(id) {
		return Summary{}, fault.Field("id", "invalid", "An id is 16 to 32 random digits and small letters.")
	}
	t, _, err := s.Check(t)
	if err != nil {
		return Summary{}, err
	}
	encoded, err := json.Marshal(t)
	if err != nil {
		return Summary{}, err
	}
	var stored row
	err = s.DB.Write(ctx, func(tx *gorm.DB) (err error) {
		// The site-wide lock guards the ids and the quotas. The owner's keeps the analysis from being shared, deleted or merged meanwhile.
		if err := cmp.Or(db.Lock(tx, "analyses"), account.Lock(tx, owner.ID)); err != nil {
			return err
		}
		stored, err = take(tx, "id", id)
		isNew := errors.Is(err, errNoAnalysis) && version == 0
		switch {
		case isNew:
		case err != nil:
			return err
		case stored.AccountID != owner.ID:
			return errNoAnalysis
		case stored.Tree == string(encoded):
			return nil
		case stored.Version != version:
			return errStale
		}
		bytes := max(len(encoded), leastBytes)
		if err := checkRoom(tx, owner, isNew, bytes-stored.Bytes); err != nil {
			return err
		}
		stored = row{
			Summary: Summary{
				ID: id, Version: version + 1, Game: t.Game, Title: t.Title, Moves: len(t.Nodes) - 1,
				Token: stored.Token, SavedMs: s.Clock.Now().UnixMilli(),
			},
			AccountID: owner.ID, Bytes: bytes, Tree: string(encoded),
		}
		return tx.Save(&stored).Error
	})
	return stored.summary(), err
}

func checkRoom(tx *gorm.DB, owner account.Account, isNew bool, growth int) error {
	if growth <= 0 {
		return nil
	}
	var used struct{ Own, Total, Guests int }
	err := tx.Raw(`SELECT COUNT(*) FILTER (WHERE account_id = ?) AS own, COALESCE(SUM(bytes), 0) AS total,
		COALESCE(SUM(bytes) FILTER (WHERE guest), 0) AS guests FROM analyses JOIN accounts ON accounts.id = account_id`, owner.ID).Scan(&used).Error
	if err == nil && (isNew && used.Own >= maxEach || used.Total+growth > maxTotalBytes || owner.Guest && used.Guests+growth > maxGuestsBytes) {
		return errFull
	}
	return err
}

// Delete removes one of an account's analyses, with its link. Asking again changes nothing.
func (s *Store) Delete(ctx context.Context, owner account.ID, id string) error {
	if !validKey.MatchString(id) {
		return errNoAnalysis
	}
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := account.Lock(tx, owner); err != nil {
			return err
		}
		return tx.Where("account_id = ? AND id = ?", owner, id).Delete(&row{}).Error
	})
}
