package score

import (
	"context"

	"parlor/server/account"
)

// Query picks one page of an account's history.
type Query struct {
	// Before is the cursor of the page before, or 0 for the first page.
	Before int64
	Limit  int
}

// FindHistory returns results, newest first, and the cursor of the next page or 0.
func (s *Store) FindHistory(ctx context.Context, id account.ID, q Query) (results []Result, next int64, err error) {
	rows := s.db.Read(ctx).Where("account_id = ?", id)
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
