package db

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/db/dbtest"
)

func TestSelectExpandsListsAndSeesWhatIsQueued(t *testing.T) {
	t.Parallel()
	d := open(t, either(t))
	among := func(tx *gorm.DB, names ...string) (found []string) {
		var name string
		assert.NoError(t, Select(tx, "SELECT name FROM counters WHERE name IN ? AND value = ? ORDER BY name", List(names), 1).
			Each(func() { found = append(found, name) }, &name))
		return found
	}
	require.NoError(t, d.Write(t.Context(), func(tx *gorm.DB) error {
		err := errors.Join(queueCounter(tx, "a"), queueCounter(tx, "b"), queueCounter(tx, "c"))
		assert.Equal(t, []string{"a", "c"}, among(tx, "c", "a", "z"))
		assert.Empty(t, among(tx))
		return err
	}))
	assert.Equal(t, []string{"b"}, among(d.Read(t.Context()), "b"))
}

func TestARefusalUndoesItsWriteWhateverFollows(t *testing.T) {
	t.Parallel()
	d := open(t, either(t))
	refusal := errors.New("there is one already")
	addFirst := func(name string, next func(*gorm.DB) error) error {
		return d.Write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(Select(tx, "SELECT 1 FROM counters").RefuseIfAny(refusal), queueCounter(tx, name), next(tx))
		})
	}
	nothing := func(*gorm.DB) error { return nil }
	require.NoError(t, addFirst("a", nothing))
	assert.ErrorIs(t, addFirst("b", nothing), refusal)
	assert.ErrorIs(t, addFirst("c", counter("d")), refusal)
	assert.ErrorIs(t, addFirst("e", func(*gorm.DB) error { return errors.New("a later failure") }), refusal)
	assert.Equal(t, []string{"a"}, counters(t, d))
}

func TestLastChangesHoldNothingBeforeTheCommitAndRunInOrder(t *testing.T) {
	t.Parallel()
	d := open(t, Location{URL: dbtest.RequireURL(t)})
	var order []string
	last := func(tx *gorm.DB, name string) error {
		return Last(tx, name, func() error {
			order = append(order, name)
			return queueCounter(tx, name)
		})
	}
	require.NoError(t, d.Write(t.Context(), func(tx *gorm.DB) error {
		err := errors.Join(last(tx, "b"), last(tx, "a"))
		value, failure := FindCounter(tx, "b")
		assert.Zero(t, value)
		return errors.Join(err, failure)
	}))
	assert.Equal(t, []string{"a", "b"}, order)
	assert.Equal(t, []string{"a", "b"}, counters(t, d))
}
