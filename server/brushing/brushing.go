// Package brushing keeps each person's chart of the mornings and evenings on which they brushed their teeth.
// A place on a chart is stored by its date, so changing a family's time zone moves nothing that is there.
package brushing

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/group"
)

const (
	// MaxWeeksAgo is how far back a chart goes: ten years.
	MaxWeeksAgo = 520
	// maxAge is how long a timed brushing may have waited in a browser.
	maxAge = 30 * 24 * time.Hour
	// maxAhead allows for a sender whose clock is a little fast, and who does not say what it shows.
	maxAhead = 5 * time.Minute
)

var errNoChart = fault.New(fault.NotFound, "There is no such chart, or it is not one that you keep.")

// Config is what a [Store] works with.
type Config struct {
	DB     *db.DB
	Bus    *bus.Bus
	Clock  *clock.Clock
	Groups *group.Store
}

// Store finds and fills charts.
type Store struct{ Config }

// NewStore returns the charts of a database.
func NewStore(config Config) *Store { return &Store{config} }

// Caller is who asks, and the time zone of their device. That is the zone of their own chart, unless they are managed.
type Caller struct {
	account.Account

	Zone *time.Location
}

// Timed is a brushing that the timer saw to its end. Its times are milliseconds by the sender's clock.
type Timed struct {
	// FinishedAt also tells it from any other, so that it counts once.
	FinishedAt int64 `json:"finishedAt" validate:"required,min=1"`
	// SentAt may be left out. With it, a tablet whose clock is wrong still ticks the right place.
	SentAt int64 `json:"sentAt" validate:"min=0"`
}

// when returns the time that it finished, by the site's clock.
func (t Timed) when(now time.Time) (time.Time, error) {
	ageMs := now.UnixMilli() - t.FinishedAt
	if t.SentAt != 0 {
		ageMs = t.SentAt - t.FinishedAt
	}
	if ageMs > maxAge.Milliseconds() || ageMs < -maxAhead.Milliseconds() {
		return time.Time{}, fault.Field("finishedAt", "out_of_range", "A brushing must have finished in the last 30 days.")
	}
	return now.Add(-time.Duration(max(ageMs, 0)) * time.Millisecond), nil
}

// Record ticks the morning or evening of a timed brushing.
func (s *Store) Record(ctx context.Context, caller Caller, id account.ID, timed Timed) error {
	at, err := timed.when(s.Clock.Now())
	if err != nil {
		return err
	}
	return s.change(ctx, caller, id, func(tx *gorm.DB, zone *time.Location) error {
		if err := account.Lock(tx, id); err != nil {
			return err
		}
		place := slotAt(at, zone)
		// A repeat must not undo an untick, nor land in a second place after a change of zone.
		return tx.Exec(`
			INSERT INTO brushings (account_id, day, part, brushed, timed_at) SELECT id, ?, ?, TRUE, ? FROM accounts
			WHERE id = ? AND NOT EXISTS (SELECT 1 FROM brushings WHERE account_id = accounts.id AND timed_at = ?)
			ON CONFLICT (account_id, day, part) DO UPDATE SET brushed = TRUE, timed_at = excluded.timed_at`,
			dateOf(place.day), place.part, timed.FinishedAt, id, timed.FinishedAt).Error
	})
}

// Tick sets a morning or an evening by hand. A managed player has only the timer.
func (s *Store) Tick(ctx context.Context, caller Caller, id account.ID, date string, part Part, brushed bool) error {
	if caller.Managed {
		return account.ErrManaged
	}
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return fault.Field("day", "invalid", "Use a date such as 2026-12-31.")
	}
	if part != Morning && part != Evening {
		return fault.Field("part", "invalid", "Use one of: morning, evening.")
	}
	return s.change(ctx, caller, id, func(tx *gorm.DB, zone *time.Location) error {
		if !brushed {
			// This may be in the future, where a tick can be left by a change of zone.
			return tx.Exec("UPDATE brushings SET brushed = FALSE WHERE account_id = ? AND day = ? AND part = ?", id, dateOf(day), part).Error
		}
		if now := slotAt(s.Clock.Now(), zone); (slot{day, part}).after(now) || day.Before(monday(now.day, MaxWeeksAgo)) {
			return fault.Field("day", "out_of_range", "Use a morning or evening that has begun, in the last ten years.")
		}
		return tx.Exec(`
			INSERT INTO brushings (account_id, day, part, brushed) SELECT id, ?, ?, TRUE FROM accounts WHERE id = ?
			ON CONFLICT (account_id, day, part) DO UPDATE SET brushed = TRUE`, dateOf(day), part, id).Error
	})
}

// change writes to the caller's own chart or to that of a managed player whom they lead, and tells the pages that may show it.
func (s *Store) change(ctx context.Context, caller Caller, id account.ID, write func(*gorm.DB, *time.Location) error) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		zone, topics := caller.Zone, []string{bus.AccountTopic(id)}
		if id != caller.ID || caller.Managed {
			home, leaders, err := s.findHome(tx, id)
			if err != nil {
				return err
			}
			if id != caller.ID && !slices.Contains(leaders, caller.ID) {
				return errNoChart
			}
			if zone, err = home.Location(); err != nil {
				return err
			}
			for _, leader := range leaders {
				topics = append(topics, bus.AccountTopic(leader))
			}
		}
		if err := write(tx, zone); err != nil {
			return err
		}
		return s.Bus.Touch(tx, topics...)
	})
}

// findHome returns the one group of a managed player, and its leaders. Anyone else's chart is theirs alone, and is not found.
func (s *Store) findHome(tx *gorm.DB, id account.ID) (home group.Group, leaders []account.ID, err error) {
	groups, err := s.Groups.FindGroupsOf(tx, id)
	if err != nil || len(groups) == 0 {
		return home, nil, cmp.Or[error](err, errNoChart)
	}
	members, err := s.Groups.FindMembers(tx, groups[0].ID)
	for _, m := range members {
		if m.ID == id && !m.Managed {
			return home, nil, errNoChart
		}
		if m.Leader {
			leaders = append(leaders, m.ID)
		}
	}
	return groups[0].Group, leaders, err
}

// Holder exports a person's whole chart, if they have one, and erases it with the account.
func (s *Store) Holder() account.Holder {
	return account.Holder{
		Tables:      map[string]account.Eraser{"brushings": account.InBatches("day, part")},
		KeepsGuests: "brushings",
		// Where both charts have an entry, the account's own stands.
		Merge: account.InOneWrite(`
			INSERT INTO brushings (account_id, day, part, brushed, timed_at)
			SELECT @to, day, part, brushed, timed_at FROM brushings WHERE account_id = @guest ON CONFLICT DO NOTHING`),
		Export: func(ctx context.Context, archive *account.Archive, id account.ID) {
			var rows []struct {
				Day     string `json:"day"`
				Part    Part   `json:"part"`
				Brushed bool   `json:"brushed"`
				TimedAt *int64 `json:"timedAt,omitempty"`
			}
			err := s.DB.Read(ctx).Table("brushings").Where("account_id = ?", id).Order("day, part DESC").Scan(&rows).Error
			if err != nil || len(rows) > 0 {
				archive.AddJSON("brushing.json", func() (any, error) { return rows, err })
			}
		},
	}
}
