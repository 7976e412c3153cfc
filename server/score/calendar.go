package score

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

const (
	// Every time zone is a whole number of these from UTC.
	quarterSeconds = 15 * 60
	// A calendar looks back over this many quarters of an hour with a game in them: years of daily play.
	maxVisits = 10_000
)

// Calendar is the days on which an account played a game.
type Calendar struct {
	Today string `json:"today"`
	// Days are newest first.
	Days []string `json:"days"`
	// Streak counts the days running up to today, or up to yesterday while today may still come.
	Streak int `json:"streak"`
}

// FindCalendar returns an account's days in the time zone of now.
func (s *Store) FindCalendar(ctx context.Context, id account.ID, game string, now time.Time) (Calendar, error) {
	var quarters []int64
	err := s.db.Read(ctx).Table("visits").Where("account_id = ? AND game = ?", id, game).
		Order("quarter DESC").Limit(maxVisits).Pluck("quarter", &quarters).Error
	return calendarOf(quarters, now), err
}

func calendarOf(quarters []int64, now time.Time) Calendar {
	days := make([]string, len(quarters))
	for i, quarter := range quarters {
		days[i] = time.Unix(quarter*quarterSeconds, 0).In(now.Location()).Format(time.DateOnly)
	}
	c := Calendar{Today: now.Format(time.DateOnly), Days: slices.Compact(days)}

	// Counted back in UTC, where no day is short or long.
	day := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	if !slices.Contains(c.Days, c.Today) {
		day = day.AddDate(0, 0, -1)
	}
	for ; c.Streak < len(c.Days) && c.Days[c.Streak] == day.Format(time.DateOnly); day = day.AddDate(0, 0, -1) {
		c.Streak++
	}
	return c
}

func addVisit(tx *gorm.DB, result Result, at time.Time) error {
	return db.Exec(tx, "INSERT INTO visits (account_id, game, quarter) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
		result.AccountID, result.Game, at.Unix()/quarterSeconds)
}
