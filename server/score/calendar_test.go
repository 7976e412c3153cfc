package score

import (
	"errors"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/db"
	"parlor/server/db/dbtest"
)

func TestDaysAndStreaksFollowThePlayersTimeZone(t *testing.T) {
	var times []time.Time
	for _, text := range []string{"2026-03-30T18:20:00Z", "2026-03-29T08:00:00Z", "2026-03-28T08:00:00Z", "2026-03-28T07:00:00Z", "2026-03-26T08:00:00Z"} {
		at, err := time.Parse(time.RFC3339, text)
		require.NoError(t, err)
		times = append(times, at)
	}
	for _, c := range []struct {
		zone   string
		day    int
		newest string
		streak int
	}{
		{"Europe/Madrid", 30, "2026-03-30", 3}, // across the change to summer time
		{"Europe/Madrid", 31, "2026-03-30", 3}, // today may still come
		{"Europe/Madrid", 32, "2026-03-30", 0},
		{"Asia/Kathmandu", 31, "2026-03-31", 1}, // five minutes past midnight there
	} {
		zone, err := time.LoadLocation(c.zone)
		require.NoError(t, err)
		calendar := calendarOf(times, time.Date(2026, 3, c.day, 23, 0, 0, 0, zone))
		assert.Len(t, calendar.Days, 4, c)
		assert.Equal(t, c.newest, calendar.Days[0], c)
		assert.Equal(t, c.streak, calendar.Streak, c)
	}
}

func TestOneUTCDayCanBeTwoOfThePlayers(t *testing.T) {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	defer database.Close()
	at := func(hour int) time.Time { return time.Date(2026, 5, 1, hour, 0, 0, 0, time.UTC) }
	require.NoError(t, database.Write(t.Context(), func(tx *gorm.DB) error {
		err := tx.Exec("INSERT INTO accounts (name, name_key, password_hash, guest, created_at) VALUES ('', '', '', TRUE, 0)").Error
		for _, hour := range []int{12, 23, 1, 13} {
			err = errors.Join(err, addVisit(tx, Result{AccountID: 1, Game: "plaque"}, at(hour)))
		}
		return err
	}))
	for offset, want := range map[int][]string{0: {"2026-05-01"}, 2: {"2026-05-02", "2026-05-01"}, -2: {"2026-05-01", "2026-04-30"}} {
		calendar, err := NewStore(database).FindCalendar(t.Context(), 1, "plaque", at(0).In(time.FixedZone("", offset*3600)))
		require.NoError(t, err)
		assert.Equal(t, want, calendar.Days)
	}
}
