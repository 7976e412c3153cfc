package account

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"gorm.io/gorm"
)

// rowsPerBatch takes about as long to delete as a few moves take to store.
const rowsPerBatch = 100

// Holder says how a subject exports and erases what it holds on a person. Each part may be left out.
type Holder struct {
	// Tables has each of the subject's tables that refers to accounts, and how a deleted account leaves it.
	Tables map[string]Eraser
	// KeepsGuests names a table, if a guest with a row in it has something to come back to.
	KeepsGuests string
	// Export adds the subject's files to the download of a person's data.
	Export func(ctx context.Context, archive *Archive, id ID)
	// Lock locks what Depart will change, if other writes lock that before they lock an account.
	Lock func(tx *gorm.DB, id ID) error
	// Depart runs inside the commit that deletes an account, and may refuse. The heir is the administrator
	// who deletes it, and who can take over what must not be left without anyone. Otherwise it is zero.
	Depart func(tx *gorm.DB, id, heir ID) error
	// Leave takes a deleted account out of whatever others wait on or look at. It runs before
	// any Eraser and before the deletion is answered, and may run again, on any server.
	Leave func(ctx context.Context, id ID) error
	// Merge is for a guest who logs in to an account. What it does not take along is erased with the guest.
	Merge Merger
}

// Eraser takes a deleted account out of a table, in writes that are each small enough for no move to
// notice. It stops at the first that fails, and is later run again, perhaps on two servers at once.
type Eraser func(ctx context.Context, table string, id ID, write Write) error

// Write commits one change.
type Write func(ctx context.Context, change func(tx *gorm.DB) error) error

// ByForeignKey is the [Eraser] of a table in which an account has few rows, which its foreign key sees to.
func ByForeignKey(context.Context, string, ID, Write) error { return nil }

// KeepID is the [Eraser] of a table that holds nothing of a person but their id, which is never given out again.
func KeepID(context.Context, string, ID, Write) error { return nil }

// InBatches returns the [Eraser] of a table with an account_id. The key is the columns that tell one account's rows apart.
func InBatches(key string) Eraser {
	return func(ctx context.Context, table string, id ID, write Write) (err error) {
		for more := true; more && err == nil; {
			err = write(ctx, func(tx *gorm.DB) error {
				deleted := tx.Exec("DELETE FROM "+table+" WHERE (account_id, "+key+") IN (SELECT account_id, "+key+
					" FROM "+table+" WHERE account_id = ? ORDER BY "+key+" LIMIT ?)", id, rowsPerBatch)
				more = deleted.RowsAffected == rowsPerBatch
				return deleted.Error
			})
		}
		return err
	}
}

// AddHolders registers subjects, in the order of their files in a download. Call it before the store is used.
func (s *Store) AddHolders(holders ...Holder) { s.holders = append(s.holders, holders...) }

// HeldTables lists the tables that have been registered.
func (s *Store) HeldTables() (tables []string) {
	for _, holder := range s.holders {
		tables = slices.AppendSeq(tables, maps.Keys(holder.Tables))
	}
	return tables
}

// lockWithHoldings locks an account after the groups and tournaments that it is in, which is the order of every write.
// It then locks those again, in case the account was added to another while this write waited for it.
func (s *Store) lockWithHoldings(tx *gorm.DB, id ID) error {
	lockHoldings := func() (err error) {
		for _, holder := range s.holders {
			if err == nil && holder.Lock != nil {
				err = holder.Lock(tx, id)
			}
		}
		return err
	}
	return cmp.Or(lockHoldings(), Lock(tx, id), lockHoldings())
}
