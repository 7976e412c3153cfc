package db

import (
	"hash/fnv"
	"slices"

	"gorm.io/gorm"
)

// Lock holds named things, such as "admins" or "account:12", until the write ends. Another write that locks one of
// them waits until then, on any server, so whatever is read after Lock stays true among the writes that lock it.
// It costs no round trip on PostgreSQL, and does nothing on SQLite, where one write runs at a time.
//
// One call takes its names in sorted order. Between calls, keep to the order in docs/architecture.md.
func Lock(tx *gorm.DB, names ...string) error {
	if !isPostgres(tx) {
		return nil
	}
	for _, name := range slices.Sorted(slices.Values(names)) {
		hash := fnv.New64a()
		hash.Write([]byte(name))
		// Sites may share a database, each in a schema of its own. The lock is the transaction's, as a pooler needs it to be.
		if err := Queue(tx, "SELECT pg_advisory_xact_lock(hashtextextended(current_schema(), ?))", int64(hash.Sum64()>>1)); err != nil {
			return err
		}
	}
	return nil
}

// LockRows is [Lock] for the rows that a condition picks from a table with an id, in the order of their ids.
// There may be any number, and a write that only updates or deletes one waits too. Each ? takes one plain value.
func LockRows(tx *gorm.DB, table, condition string, values ...any) error {
	if !isPostgres(tx) {
		return nil
	}
	// NO KEY lets other writes go on adding rows that refer to these.
	return Queue(tx, "SELECT FROM "+table+" WHERE "+condition+" ORDER BY id FOR NO KEY UPDATE", values...)
}
