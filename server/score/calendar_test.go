package score

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDaysAndStreaksFollowThePlayersTimeZone(t *testing.T) {
	var quarters []int64
	for _, text := range []string{"2026-03-30T18:20:00Z", "2026-03-29T08:00:00Z", "2026-03-28T08:00:00Z", "2026-03-28T07:00:00Z", "2026-03-26T08:00:00Z"} {
		at, err := time.Parse(time.RFC3339, text)
		require.NoError(t, err)
		quarters = append(quarters, at.Unix()/quarterSeconds)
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
		calendar := calendarOf(quarters, time.Date(2026, 3, c.day, 23, 0, 0, 0, zone))
		assert.Len(t, calendar.Days, 4, c)
		assert.Equal(t, c.newest, calendar.Days[0], c)
		assert.Equal(t, c.streak, calendar.Streak, c)
	}
}
