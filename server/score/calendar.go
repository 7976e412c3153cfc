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
	dayMs = 24 * 60 * 60 * 1000
	// A calendar looks back over this many days with a game in them: ten years of daily play.
	maxDays = 3660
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
	var visits []struct{ FirstAt, LastAt int64 }
	err := s.db.Read(ctx).Table("visits").Select("first_at", "last_at").Where("account_id = ? AND game = ?", id, game).
		Order("day DESC").Limit(maxDays).Find(&visits).Error
	var times []time.Time
	for _, visit := range visits {
		times = append(times, time.UnixMilli(visit.LastAt), time.UnixMilli(visit.FirstAt))
	}
	return calendarOf(times, now), err
}

// calendarOf turns times of play, newest first, into days and a streak.
func calendarOf(times []time.Time, now time.Time) Calendar {
	days := make([]string, len(times))
	for i, at := range times {
		days[i] = at.In(now.Location()).Format(time.DateOnly)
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
	return db.Queue(tx, `
		INSERT INTO visits (account_id, game, day, first_at, last_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (account_id, game, day) DO UPDATE SET
			first_at = CASE WHEN excluded.first_at < visits.first_at THEN excluded.first_at ELSE visits.first_at END,
			last_at = CASE WHEN excluded.last_at > visits.last_at THEN excluded.last_at ELSE visits.last_at END`,
		result.AccountID, result.Game, at.UnixMilli()/dayMs, at.UnixMilli(), at.UnixMilli())
}
