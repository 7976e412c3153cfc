package db

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/db/dbtest"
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
