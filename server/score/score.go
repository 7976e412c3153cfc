// Package score keeps what finished matches leave behind: results, totals,
// ratings and notices. Each is written once, with the action that ends the
// match, and is never recomputed.
package score

import (
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

// Store reads scores.
type Store struct {
	// Naming may be set only before the store is used.
	Naming account.Naming

	db *db.DB
}

// NewStore returns the scores of a database.
func NewStore(database *db.DB) *Store { return &Store{db: database} }

// Outcome is how a match went for one account.
type Outcome string

// The outcomes.
const (
	Won   Outcome = "won"
	Drawn Outcome = "drawn"
	Lost  Outcome = "lost"
)

// Result is one account's record of one match.
type Result struct {
	ID         int64      `json:"-"`
	AccountID  account.ID `json:"-"`
	MatchID    string     `json:"matchId"`
	Game       string     `json:"game"`
	Category   string     `json:"category"`
	Seat       int        `json:"seat"`
	Outcome    Outcome    `json:"outcome"`
	Reason     string     `json:"reason"`
	Moves      int        `json:"moves"`
	Tally      []int      `json:"tally,omitempty" gorm:"serializer:json"`
	Level      int        `json:"level,omitempty"` // of the strongest computer at the table
	DurationMs int64      `json:"durationMs"`
	Unranked   bool       `json:"unranked"`
	FinishedAt int64      `json:"-"`

	// Record fills in the rest: the opponent in a duel, and the rating after a rated one.
	OpponentID   *account.ID `json:"-"`
	Rating       *int        `json:"rating,omitempty"`
	RatingChange *int        `json:"ratingChange,omitempty"`
}

// Finish is all that one finished match leaves behind.
type Finish struct {
	// Results are in the order of their accounts, which is the order their rows are taken in.
	Results []Result
	// Win is nil when there is nothing to announce.
	Win *Notice
	// Rated marks a match between two registered accounts that moves their ratings.
	Rated bool
	// Duel marks a match between two accounts, each in a seat of its own.
	Duel bool
	// StartedAt decides the day that the match counts for.
	StartedAt time.Time
	// Time is the winner's time against the clock, or 0.
	Time  time.Duration
	Teeth int
}

// Record stores a finish within the transaction that ends its match.
func Record(tx *gorm.DB, finish Finish) error {
	results := slices.Clone(finish.Results)
	duel := finish.Duel && len(results) == 2
	if duel {
		results[0].OpponentID, results[1].OpponentID = new(results[1].AccountID), new(results[0].AccountID)
	}
	results, err := withoutDeleted(tx, results)
	if err != nil {
		return err
	}
	if duel && finish.Rated && len(results) == 2 {
		if err := rate(tx, results); err != nil {
			return err
		}
	}
	for _, result := range results {
		if err := createResult(tx, result, finish); err != nil {
			return err
		}
	}
	if finish.Win == nil {
		return nil
	}
	return createNotice(tx, *finish.Win, finish.Teeth)
}

// withoutDeleted drops the results of accounts that were deleted during the match.
func withoutDeleted(tx *gorm.DB, results []Result) ([]Result, error) {
	var kept []Result
	for _, result := range results {
		var exists int64
		if err := tx.Model(&account.Account{}).Where("id = ?", result.AccountID).Count(&exists).Error; err != nil {
			return nil, err
		}
		if exists > 0 {
			kept = append(kept, result)
		}
	}
	return kept, nil
}

func createResult(tx *gorm.DB, result Result, finish Finish) error {
	if err := tx.Create(&result).Error; err != nil {
		return err
	}
	if err := addToTotals(tx, result, finish); err != nil {
		return err
	}
	if err := addToLevelTotals(tx, result); err != nil {
		return err
	}
	if err := addToRivals(tx, result); err != nil {
		return err
	}
	return addVisit(tx, result, finish.StartedAt)
}

// count adds to a site-wide counter and returns its new value.
func count(tx *gorm.DB, name string, n int64) (value int64, err error) {
	err = tx.Raw(`
		INSERT INTO counters (name, value) VALUES (?, ?)
		ON CONFLICT (name) DO UPDATE SET value = counters.value + excluded.value
		RETURNING value`, name, n).Scan(&value).Error
	return value, err
}
