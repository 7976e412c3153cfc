package library

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/db/dbtest"
	"parlor/server/fault"
)

// openStore has the accounts 1 and 2.
func openStore(t *testing.T) *Store {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	require.NoError(t, database.Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Create([]account.Account{{ID: 1, NameKey: "ann"}, {ID: 2, NameKey: "bob"}}).Error
	}))
	return NewStore(database, new(clock.Clock))
}

func TestPeoplesFilesAreImportedByTurns(t *testing.T) {
	store := openStore(t)
	for _, owner := range []account.ID{1, 1, 1, 1, 2} {
		_, err := store.Add(t.Context(), owner, "club.pdn", "english", strings.NewReader("1. 11-15 *"))
		require.NoError(t, err)
	}
	for range 3 {
		_, err := store.importNext(t.Context())
		require.NoError(t, err)
	}
	var finished []int64
	require.NoError(t, store.db.Read(t.Context()).Model(&File{}).Where("status = ?", done).Order("id").Pluck("id", &finished).Error)
	require.Equal(t, []int64{1, 2, 5}, finished)
}

func TestOfTwoUploadsAtOnceOneGetsTheLastPlace(t *testing.T) {
	store := openStore(t)
	require.NoError(t, store.db.Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Create(slices.Repeat([]File{{AccountID: new(account.ID(1)), Status: done, Variants: []tally{}}}, Quota.Files-1)).Error
	}))
	// upload returns the last write of an upload whose bytes have all arrived.
	upload := func() func() error {
		file := File{AccountID: new(account.ID(1)), Status: receiving, Variants: []tally{}}
		require.NoError(t, store.db.Write(t.Context(), func(tx *gorm.DB) error { return tx.Create(&file).Error }))
		return func() error { return store.accept(t.Context(), &file, 1, "") }
	}
	errs := dbtest.Race(t, store.db.Read(t.Context()), "library_files", upload(), upload())
	require.NoError(t, errs[0])
	require.True(t, fault.Is(errs[1], fault.TooLarge), errs[1])
}

func TestAFileThatIsDeletedAsItIsQueuedAgainStaysDeleted(t *testing.T) {
	store := openStore(t)
	file, err := store.Add(t.Context(), 1, "club.pdn", "", strings.NewReader("1. 11-15 *"))
	require.NoError(t, err)
	// The deletion is kept from committing until the other has read the file, or waits for it.
	deletion := func() error {
		return store.db.Write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(tx.Model(&file).Update("account_id", nil).Error, tx.Exec("DELETE FROM counters").Error)
		})
	}
	errs := dbtest.Race(t, store.db.Read(t.Context()), "counters", deletion, func() error {
		_, err := store.Reread(t.Context(), 1, file.ID, "")
		return err
	})
	require.Equal(t, []error{nil, errNoFile}, errs)
}

func TestTwoServersThatClearAFileLeaveNothing(t *testing.T) {
	store := openStore(t)
	file, err := store.Add(t.Context(), 1, "club.pdn", "", strings.NewReader(strings.Repeat(" ", 3*chunkBytes)))
	require.NoError(t, err)
	// The other server stops after its first write.
	other := func() error {
		return store.db.Write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(lockFile(tx, file.ID), tx.Exec("DELETE FROM library_chunks WHERE number = 0").Error, tx.Exec("DELETE FROM counters").Error)
		})
	}
	errs := dbtest.Race(t, store.db.Read(t.Context()), "counters", other, func() error { return store.clear(t.Context(), file, "library_chunks", 1) })
	require.NoError(t, errors.Join(errs...))
	require.ErrorIs(t, store.db.Read(t.Context()).Take(&chunk{}).Error, gorm.ErrRecordNotFound)
}

func TestOfTwoImportsAtOnceOneGetsTheLastGame(t *testing.T) {
	store := openStore(t)
	importer := func(games int) func() error {
		file, err := store.Add(t.Context(), 1, "club.pdn", "english", strings.NewReader("1. 11-15 *"))
		require.NoError(t, err)
		file.Status = importing
		require.NoError(t, store.db.Write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(tx.Save(&file).Error, tx.Create(&File{AccountID: file.AccountID, Status: done, Games: games, Variants: []tally{}}).Error)
		}))
		return func() error { return (&job{store: store, saved: file}).run(t.Context()) }
	}
	errs := dbtest.Race(t, store.db.Read(t.Context()), "library_files", importer(0), importer(Quota.Games-1))
	require.Equal(t, []error{nil, errEnded}, errs)
}
