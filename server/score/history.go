package score

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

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
	before := cmp.Or(q.Before, math.MaxInt64)
	rows := q.apply(s.db.Read(ctx).Where("account_id = ? AND id < ?", id, before))
	if q.Opponent == 0 && q.Filter != (Filter{}) {
		ids, err := s.newestOfEachKind(ctx, id, q, before)
		if err != nil {
			return nil, 0, err
		}
		rows = s.db.Read(ctx).Where("id IN ?", ids)
	}
	if err := rows.Order("id DESC").Limit(q.Limit + 1).Find(&results).Error; err != nil {
		return nil, 0, err
	}
	if len(results) > q.Limit {
		return results[:q.Limit], results[q.Limit-1].ID, nil
	}
	return results, 0, nil
}

// newestOfEachKind takes a page of ids from each game, outcome and ratedness
// that a filter allows. So no filter searches a history for what is rare in it.
func (s *Store) newestOfEachKind(ctx context.Context, id account.ID, q Query, before int64) (ids []int64, err error) {
	games, outcomes, ratedness := []string{q.Game}, []Outcome{Won, Drawn, Lost}, []bool{true, false}
	if q.Game == "" {
		if err := s.db.Read(ctx).Table("totals").Where("account_id = ?", id).Distinct().Pluck("game", &games).Error; err != nil || len(games) == 0 {
			return nil, err
		}
	}
	if q.Outcome != "" {
		outcomes = []Outcome{q.Outcome}
	}
	if q.Rated != nil {
		ratedness = []bool{*q.Rated}
	}
	var pages []string
	var values []any
	for _, game := range games {
		for _, outcome := range outcomes {
			for _, rated := range ratedness {
				pages = append(pages, `SELECT id FROM (SELECT id FROM results
					WHERE account_id = ? AND game = ? AND outcome = ? AND (rating IS NOT NULL) = ? AND id < ? ORDER BY id DESC LIMIT ?) page`)
				values = append(values, id, game, outcome, rated, before, q.Limit+1)
			}
		}
	}
	err = s.db.Read(ctx).Raw(strings.Join(pages, " UNION ALL "), values...).Scan(&ids).Error
	slices.Sort(ids)
	return ids[max(0, len(ids)-q.Limit-1):], err
}
