package db

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/db/dbtest"
	"parlor/server/fault"
)

func queueCounter(tx *gorm.DB, name string) error {
	return Queue(tx, "INSERT INTO counters VALUES (?, 1)", name)
}

func TestAQueuedStatementIsSeenByWhatFollowsAndFailsItsWrite(t *testing.T) {
	t.Parallel()
	d := open(t, either(t))
	require.NoError(t, d.Write(t.Context(), func(tx *gorm.DB) error {
		assert.NoError(t, queueCounter(tx, "a"))
		value, err := FindCounter(tx, "a")
		assert.EqualValues(t, 1, value)
		assert.NoError(t, queueCounter(tx, "b"))
		assert.EqualValues(t, 1, tx.Exec("UPDATE counters SET value = 2 WHERE name = 'b'").RowsAffected)
		return errors.Join(err, queueCounter(tx, "c"))
	}))
	for name, next := range map[string]func(*gorm.DB) error{
		"the commit":  func(*gorm.DB) error { return nil },
		"a statement": counter("e"),
		"a query":     func(tx *gorm.DB) error { return tx.Raw("SELECT 1").Scan(new(int)).Error },
		"one row":     func(tx *gorm.DB) error { return tx.Raw("SELECT 1").Row().Scan(new(int)) },
	} {
		err := d.Write(t.Context(), func(tx *gorm.DB) error { return errors.Join(queueCounter(tx, "d"), queueCounter(tx, "a"), next(tx)) })
		assert.ErrorIs(t, err, gorm.ErrDuplicatedKey, name)
	}
	assert.Equal(t, []string{"a", "b", "c"}, counters(t, d))
}

func TestAWriteThatIgnoresAFailureIsNotAcknowledged(t *testing.T) {
	t.Parallel()
	d := open(t, Location{URL: dbtest.RequireURL(t)})
	assert.Error(t, d.Write(t.Context(), func(tx *gorm.DB) error {
		_, _ = counter("a")(tx), counter("a")(tx)
		return nil
	}))
	assert.NoError(t, d.Write(t.Context(), counter("a")))
}

func TestALockKeepsWhatWasReadTrue(t *testing.T) {
	t.Parallel()
	d := open(t, either(t))
	require.NoError(t, d.Write(t.Context(), counter("a")))
	double := func() error {
		return d.Write(t.Context(), func(tx *gorm.DB) error {
			locked := Lock(tx, "a")
			value, err := FindCounter(tx, "a")
			return errors.Join(locked, err, Queue(tx, "UPDATE counters SET value = ? WHERE name = 'a'", 2*value))
		})
	}
	require.NoError(t, errors.Join(dbtest.Race(t, d.Read(t.Context()), "counters", double, double)...))
	value, err := FindCounter(d.Read(t.Context()), "a")
	require.NoError(t, err)
	assert.EqualValues(t, 4, value)
}

func TestAWriteWaitsOnlyForThoseThatHoldItsLocks(t *testing.T) {
	t.Parallel()
	d, otherSite := open(t, Location{URL: dbtest.RequireURL(t)}), open(t, Location{URL: dbtest.RequireURL(t)})
	holding := func(name string) func(*gorm.DB) error {
		return func(tx *gorm.DB) error { return errors.Join(Lock(tx, name), counter(name)(tx)) }
	}
	assert.NoError(t, d.Write(t.Context(), func(tx *gorm.DB) error {
		return errors.Join(holding("a")(tx), d.Write(t.Context(), holding("b")), otherSite.Write(t.Context(), holding("a")))
	}))
}

func TestADeadlockRunsARepeatableWriteAgainAndRefusesAnyOther(t *testing.T) {
	t.Parallel()
	d := open(t, Location{URL: dbtest.RequireURL(t)})
	deadlock := func(write func(context.Context, func(*gorm.DB) error) error, prefix string) error {
		locking := func(first, second string) func() error {
			return func() error {
				return write(t.Context(), func(tx *gorm.DB) error {
					return errors.Join(Lock(tx, first), run("SET LOCAL deadlock_timeout = 20")(tx), counter(prefix+first)(tx), Lock(tx, second))
				})
			}
		}
		return errors.Join(dbtest.Race(t, d.Read(t.Context()), "counters", locking("a", "b"), locking("b", "a"))...)
	}
	assert.NoError(t, deadlock(d.WriteRepeatable, "again "))
	assert.Len(t, counters(t, d), 2)
	err := deadlock(d.Write, "once ")
	assert.True(t, fault.Is(err, fault.Busy), err)
	assert.Len(t, counters(t, d), 3)
}

func TestAWriteThatStaysOpenIsGivenATimeLimit(t *testing.T) {
	t.Parallel()
	var limit string
	require.NoError(t, open(t, Location{URL: dbtest.RequireURL(t)}).Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Raw("SHOW idle_in_transaction_session_timeout").Scan(&limit).Error
	}))
	assert.Equal(t, "4s", limit)
}

func TestReplacingASiteWaitsForAWriteThatIsUnderWay(t *testing.T) {
	t.Parallel()
	at, empty := Location{URL: dbtest.RequireURL(t)}, Location{Dir: t.TempDir()}
	d := open(t, at)
	open(t, empty)
	write := func() error {
		return d.Write(t.Context(), func(tx *gorm.DB) error { return errors.Join(counter("a")(tx), run("DELETE FROM accounts")(tx)) })
	}
	replace := func() error { return at.Replace(t.Context(), empty.file()) }
	require.NoError(t, errors.Join(dbtest.Race(t, d.Read(t.Context()), "accounts", write, replace)...))
	assert.Empty(t, counters(t, d))
}

func TestAWriteThatIsRefusedOrPanicsKeepsNothingAndTellsNobody(t *testing.T) {
	t.Parallel()
	d := open(t, either(t))
	for ending, end := range map[string]func() error{
		"refused": func() error { return errors.New("refused") },
		"panic":   func() error { panic("on purpose") },
	} {
		assert.ErrorContains(t, d.Write(t.Context(), func(tx *gorm.DB) error {
			AfterCommit(tx, func() { t.Error("someone was told") })
			return errors.Join(counter("a")(tx), queueCounter(tx, "b"), end())
		}), ending)
	}
	assert.NoError(t, d.Write(t.Context(), counter("c")))
	assert.Equal(t, []string{"c"}, counters(t, d))
}
