package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/db/dbtest"
)

func countersIn(t *testing.T, backup string) []string {
	dir := filepath.Join(t.TempDir(), "new")
	require.NoError(t, Restore(t.Context(), backup, dir))
	return counters(t, open(t, Location{Dir: dir}))
}

func backupsOf(t *testing.T, at Location, pattern string) []string {
	files, err := filepath.Glob(filepath.Join(at.Dir, backupsDir, pattern))
	require.NoError(t, err)
	return files
}

func TestABackupIsOfOneMomentWhileWritesGoOn(t *testing.T) {
	at := either(t)
	d := open(t, at)
	// The two tables are the first and among the last to be copied.
	pair := func(n int) func(*gorm.DB) error {
		return func(tx *gorm.DB) error {
			return errors.Join(counter(strconv.Itoa(n))(tx), run("INSERT INTO reviews (key, steps) VALUES (?, '')", strconv.Itoa(n))(tx))
		}
	}
	for n := range rowsPerInsert + 1 {
		require.NoError(t, d.Write(t.Context(), pair(-1-n)))
	}
	file, done := filepath.Join(t.TempDir(), "copy.db"), make(chan error, 1)
	go func() { done <- Backup(t.Context(), at, file) }()
	for n := 0; len(done) == 0; n++ {
		require.NoError(t, d.Write(t.Context(), pair(n)))
	}
	require.NoError(t, <-done)

	dir := t.TempDir()
	require.NoError(t, Restore(t.Context(), file, dir))
	restored := open(t, Location{Dir: dir})
	var keys []string
	require.NoError(t, restored.Read(t.Context()).Table("reviews").Order("key").Pluck("key", &keys).Error)
	assert.Greater(t, len(keys), rowsPerInsert)
	assert.Equal(t, keys, counters(t, restored))
}

func TestNothingIsOverwrittenAndABadFileIsNotRestored(t *testing.T) {
	ctx, at, scratch := t.Context(), either(t), t.TempDir()
	require.NoError(t, open(t, at).Write(ctx, counter("needle")))
	good := filepath.Join(scratch, "good.db")
	require.NoError(t, Backup(ctx, at, good))
	assert.ErrorContains(t, Backup(ctx, at, good), "exists")
	assert.ErrorContains(t, Backup(ctx, Location{Dir: scratch}, good+"2"), "no database")
	assert.ErrorContains(t, Restore(ctx, good, scratch), "not empty")

	whole, err := os.ReadFile(good)
	require.NoError(t, err)
	const page = 4096
	blanked := bytes.Clone(whole)
	clear(blanked[bytes.Index(whole, []byte("needle"))/page*page:][:page])
	for name, content := range map[string][]byte{"empty": nil, "text": []byte("hello"), "cut": whole[:len(whole)/2], "blanked": blanked} {
		file, dir := filepath.Join(scratch, name), filepath.Join(scratch, name+"-data")
		require.NoError(t, os.WriteFile(file, content, 0o600))
		assert.ErrorContains(t, Restore(ctx, file, dir), "cannot be restored", name)
		assert.NoDirExists(t, dir)
	}
	assert.Equal(t, []string{"needle"}, countersIn(t, good))
}

func TestABackupIsTakenBeforeAMigrationOrElseItDoesNotRun(t *testing.T) {
	at := either(t)
	require.NoError(t, open(t, at).Write(t.Context(), counter("kept")))
	assert.Empty(t, backupsOf(t, at, "*"), "a new database needs none")
	next := append(migrations(), "DELETE FROM counters")

	obstacle := filepath.Join(at.Dir, backupsDir)
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	assert.ErrorContains(t, at.prepare(t.Context(), next), "left untouched")
	require.NoError(t, os.Remove(obstacle))

	require.NoError(t, at.prepare(t.Context(), next))
	files := backupsOf(t, at, "before-schema-*")
	require.Len(t, files, 1)
	assert.Equal(t, []string{"kept"}, countersIn(t, files[0]))
	_, err := Open(t.Context(), at)
	assert.ErrorContains(t, err, "newer Parlor")
}

func TestAReplacementThatFailsHalfWayChangesNothing(t *testing.T) {
	ctx, at := t.Context(), either(t)
	d := open(t, at)
	addAccount := func(name string) error {
		return d.Write(ctx, run("INSERT INTO accounts (name, name_key, password_hash, guest, created_at) VALUES (?, ?, '', TRUE, 0)", name, name))
	}
	require.NoError(t, errors.Join(addAccount("a"), d.Write(ctx, counter("old"))))
	backup, err := at.BackUpAs(ctx, "test-", time.Now())
	require.NoError(t, err)
	require.NoError(t, errors.Join(addAccount("b"), d.Write(ctx, counter("recent"))))

	// The accounts and the counters have been replaced by the time that this table's turn comes.
	require.NoError(t, d.Write(ctx, run("ALTER TABLE visits RENAME TO elsewhere")))
	assert.ErrorContains(t, at.Replace(ctx, backup.Path), "visits")
	assert.Equal(t, []string{"old", "recent"}, counters(t, d))

	require.NoError(t, d.Write(ctx, run("ALTER TABLE elsewhere RENAME TO visits")))
	require.NoError(t, at.Replace(ctx, backup.Path))
	assert.Equal(t, []string{"old"}, counters(t, d))
	require.NoError(t, addAccount("c"))
	var ids []int
	require.NoError(t, d.Read(ctx).Table("accounts").Order("id").Pluck("id", &ids).Error)
	assert.Equal(t, []int{1, 3}, ids, "2 was given out before the replacement")
}

func TestACopyNeverReplacesASite(t *testing.T) {
	from, to := Location{Dir: t.TempDir()}, Location{URL: dbtest.RequireURL(t)}
	require.NoError(t, open(t, from).Write(t.Context(), counter("copied")))
	target := open(t, to)
	require.NoError(t, CopyToPostgres(t.Context(), from.Dir, to.URL), "a site that nobody has used yet is no loss")
	assert.Equal(t, []string{"copied"}, counters(t, target))

	require.NoError(t, target.Write(t.Context(),
		run("INSERT INTO accounts (name, name_key, password_hash, guest, created_at) VALUES ('', '', '', TRUE, 0)")))
	assert.ErrorContains(t, CopyToPostgres(t.Context(), from.Dir, to.URL), "already holds a site")
}

func TestServersThatStartTogetherMigrateOnceAndShareTheirLocks(t *testing.T) {
	at := Location{URL: dbtest.RequireURL(t)}
	const servers, writes = 3, 20
	var all sync.WaitGroup
	for range servers {
		all.Go(func() {
			d := open(t, at)
			for range writes {
				assert.NoError(t, d.Write(t.Context(), func(tx *gorm.DB) error {
					var taken int64
					return errors.Join(Lock(tx, "counters"), tx.Table("counters").Count(&taken).Error, counter(strconv.FormatInt(taken, 10))(tx))
				}))
			}
		})
	}
	all.Wait()
	assert.Len(t, counters(t, open(t, at)), servers*writes)
}
