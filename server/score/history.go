package score

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
)

// Filter narrows a history. A zero field lets everything through.
type Filter struct {
	Game    string
	Outcome Outcome
	// Opponent keeps the duels against one account.
	Opponent account.ID
	Rated    *bool
}

func (f Filter) apply(rows *gorm.DB) *gorm.DB {
	if f.Game != "" {
		rows = rows.Where("game = ?", f.Game)
	}
	if f.Outcome != "" {
		rows = rows.Where("outcome = ?", f.Outcome)
	}
	if f.Opponent != 0 {
		rows = rows.Where("opponent_id = ?", f.Opponent)
	}
	switch {
	case f.Rated == nil:
		return rows
	case *f.Rated:
		return rows.Where("rating IS NOT NULL")
	default:
		return rows.Where("rating IS NULL")
	}
}

// Query picks one page of an account's history.
type Query struct {
	Filter

	// Before is the cursor of the page before, or 0 for the first page.
	Before int64
	Limit  int
}

// FindHistory returns results, newest first, and the cursor of the next page or 0.
func (s *Store) FindHistory(ctx context.Context, id account.ID, q Query) (results []Result, next int64, err error) {
	rows := q.apply(s.db.Read(ctx).Where("account_id = ?", id))
	if q.Before > 0 {
		rows = rows.Where("id < ?", q.Before)
	}
	if err := rows.Order("id DESC").Limit(q.Limit + 1).Find(&results).Error; err != nil {
		return nil, 0, err
	}
	if len(results) > q.Limit {
		return results[:q.Limit], results[q.Limit-1].ID, nil
	}
	return results, 0, nil
}
