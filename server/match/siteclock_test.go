package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestSiteTimeStandsStillWhenTheWallClockJumpsEitherWay(t *testing.T) {
	for _, jump := range []time.Duration{time.Hour, -time.Hour} {
		var clock siteClock
		last := pulse{Heartbeat: time.Now().Add(-jump).UnixMilli(), Downtime: 5000}
		clock.last.Store(&last)
		assert.Equal(t, last.Heartbeat-last.Downtime, clock.now().site, jump)
	}
}
