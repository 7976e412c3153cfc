package db

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/db/dbtest"
	"parlor/server/fault"
)

// either is an empty database of the kind that the tests are run on.
func either(t *testing.T) Location { return Location{Dir: t.TempDir(), URL: dbtest.URL(t)} }

func open(t *testing.T, at Location) *DB {
	d, err := Open(t.Context(), at)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, d.Close()) })
	return d
}

func run(statement string, args ...any) func(*gorm.DB) error {
	return func(tx *gorm.DB) error { return tx.Exec(statement, args...).Error }
}

func counter(name string) func(*gorm.DB) error {
	return run("INSERT INTO counters VALUES (?, 1)", name)
}

// shareCommit has the changes share one commit, and returns what each writer is told.
// Every second one is repeatable.
func shareCommit(d *DB, changes ...func(*gorm.DB) error) []error {
	var batch []write
	for i, change := range changes {
		batch = append(batch, write{change: change, done: make(chan error, 1), repeatable: i%2 == 0, followUps: new(followUps)})
	}
	d.commit(batch)
	var answers []error
	for _, w := range batch {
		answers = append(answers, <-w.done)
	}
	return answers
}

func counters(t *testing.T, d *DB) (names []string) {
	require.NoError(t, d.Read(t.Context()).Table("counters").Where("name <> ?", RestoredAt).Order("name").Pluck("name", &names).Error)
	return names
}

func TestAFailedWriteUndoesOnlyItself(t *testing.T) {
	d := open(t, Location{Dir: t.TempDir()})
	refused := errors.New("refused")
	answers := shareCommit(d,
		counter("a"),
		func(tx *gorm.DB) error { return errors.Join(counter("b")(tx), refused) },
		func(tx *gorm.DB) error { panic(counter("c")(tx)) },
		counter("a"),
		counter("d"),
	)
	assert.NoError(t, answers[0])
	assert.ErrorIs(t, answers[1], refused)
	assert.ErrorContains(t, answers[2], "panic")
	assert.ErrorIs(t, answers[3], gorm.ErrDuplicatedKey)
	assert.NoError(t, answers[4])
	assert.Equal(t, []string{"a", "d"}, counters(t, d))
}

func TestAFullDiskIsNamedAndNothingUnstoredIsAcknowledged(t *testing.T) {
	d := open(t, Location{Dir: t.TempDir()})
	require.NoError(t, d.Write(t.Context(), run("PRAGMA max_page_count = 1"))) // as small as the file is now
	answers := shareCommit(d, counter("a"), counter(fmt.Sprintf("%100000d", 1)), counter("b"))
	assert.True(t, fault.Is(answers[1], fault.DiskFull), answers[1])
	acknowledged := []string{}
	for name, answer := range map[string]error{"a": answers[0], "b": answers[2]} {
		if answer == nil {
			acknowledged = append(acknowledged, name)
		}
	}
	assert.ElementsMatch(t, acknowledged, counters(t, d))

	require.NoError(t, d.Write(t.Context(), run("PRAGMA max_page_count = 100000")))
	assert.NoError(t, d.Write(t.Context(), counter(fmt.Sprintf("%100000d", 1))))
}

func TestCommitsAreSyncedAndReadersCannotWrite(t *testing.T) {
	d := open(t, Location{Dir: t.TempDir()})
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "foreign_keys": "1"} {
		var got string
		require.NoError(t, d.writer.Raw("PRAGMA "+pragma).Scan(&got).Error)
		assert.Equal(t, want, got, pragma)
	}
	assert.True(t, fault.Is(counter("a")(d.Read(t.Context())), fault.Unavailable))
}

func TestAFolderMayHaveAnyName(t *testing.T) {
	parent := t.TempDir()
	const name = "C: año ?mode=ro&a #1 100% %41+"
	d := open(t, Location{Dir: filepath.Join(parent, name)})
	require.NoError(t, d.Write(t.Context(), counter("a")))
	assert.FileExists(t, filepath.Join(parent, name, fileName+logSuffix))
	made, err := os.ReadDir(parent)
	require.NoError(t, err)
	assert.Len(t, made, 1)
}

func TestALockedDatabaseIsUnavailableUntilItIsLetGo(t *testing.T) {
	at := Location{Dir: t.TempDir()}
	d := open(t, at)
	require.NoError(t, d.writer.Exec("PRAGMA busy_timeout = 0").Error)
	require.NoError(t, open(t, at).Write(t.Context(), func(*gorm.DB) error {
		err := d.Write(t.Context(), counter("a"))
		assert.True(t, fault.Is(err, fault.Unavailable), err)
		return nil
	}))
	assert.NoError(t, d.Write(t.Context(), counter("a")))
}

func TestADatabaseFromANewerVersionIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	d, err := Open(t.Context(), Location{Dir: dir})
	require.NoError(t, err)
	require.NoError(t, d.Write(t.Context(), run("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)")))
	require.NoError(t, d.Close())
	before, err := os.ReadFile(filepath.Join(dir, fileName))
	require.NoError(t, err)

	_, err = Open(t.Context(), Location{Dir: dir})
	require.ErrorContains(t, err, "newer Parlor")
	after, err := os.ReadFile(filepath.Join(dir, fileName))
	require.NoError(t, err)
	assert.Equal(t, before, after)
}

func TestRepeatableWritesRunOnceWhenOnlyAnotherKindFails(t *testing.T) {
	d := open(t, Location{Dir: t.TempDir()})
	answers := shareCommit(d, counter("a"), counter("a"), counter("b"))
	assert.NoError(t, errors.Join(answers[0], answers[2]))
	assert.ErrorIs(t, answers[1], gorm.ErrDuplicatedKey)
	assert.Equal(t, []string{"a", "b"}, counters(t, d))
}
