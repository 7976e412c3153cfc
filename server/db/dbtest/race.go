package dbtest

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"gorm.io/gorm"
)

// heldUp counts the connections that wait for this one, directly or behind another that does.
const heldUp = `
	WITH RECURSIVE waiting AS (SELECT pid, pg_blocking_pids(pid) AS blockers FROM pg_locks WHERE NOT granted),
	chain AS (SELECT pg_backend_pid() AS pid UNION SELECT waiting.pid FROM waiting JOIN chain ON chain.pid = ANY (blockers))
	SELECT COUNT(*) - 1 FROM chain`

// Race makes a race between writes certain, and returns each racer's error. It keeps a table from being
// changed, and starts each racer once the one before it has finished or is held up: at its first change
// to that table, having read what it rests on, or at a guard that an earlier racer holds. Then it lets all go.
//
// A guard that goes out in one round trip with that change may be held up with it, and then the order is open.
// The handle is one from DB.Read. On SQLite, where writes cannot race, the racers run in order.
func Race(t *testing.T, handle *gorm.DB, table string, racers ...func() error) []error {
	t.Helper()
	errs := make([]error, len(racers))
	if handle.Name() != "postgres" {
		for i, racer := range racers {
			errs[i] = racer()
		}
		return errs
	}
	var running sync.WaitGroup
	defer running.Wait()
	gate := handle.Begin()
	defer gate.Rollback()
	require.NoError(t, gate.Exec("LOCK TABLE "+table+" IN SHARE MODE").Error)

	var finished atomic.Int64
	for i, racer := range racers {
		running.Go(func() {
			defer finished.Add(1)
			errs[i] = racer()
		})
		require.Eventually(t, func() bool {
			done, waiting := finished.Load(), int64(0)
			return gate.Raw(heldUp).Scan(&waiting).Error == nil && done+waiting > int64(i)
		}, 10*time.Second, time.Millisecond, "racer %d neither finished nor was held up", i)
	}
	return errs
}
