package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/db"
	"parlor/server/db/dbtest"
)

func TestSiteTimeStandsStillWhenTheWallClockJumpsEitherWay(t *testing.T) {
	for _, jump := range []time.Duration{time.Hour, -time.Hour} {
		var clock siteClock
		last := pulse{Heartbeat: time.Now().Add(-jump).UnixMilli(), Downtime: 5000}
		clock.last.Store(&last)
		assert.Equal(t, last.Heartbeat-last.Downtime, clock.now().site, jump)
	}
}

func TestAServerThatWasCutOffCatchesUpWithTheOthersBeforeItActs(t *testing.T) {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	defer database.Close()
	other, err := startSiteClock(t.Context(), database, true)
	require.NoError(t, err)
	stored := other.last.Load()

	cutOff := siteClock{db: database, shared: true}
	cutOff.last.Store(&pulse{Heartbeat: stored.Heartbeat - time.Minute.Milliseconds()})
	now, err := cutOff.nowToAct(t.Context())
	require.NoError(t, err)
	assert.GreaterOrEqual(t, now.site, stored.Heartbeat-stored.Downtime)
}
