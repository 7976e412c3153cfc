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
// One call takes its names in sorted order. Between calls, keep to the order under "Guarding a write" in
// docs/reference/architecture.md.
func Lock(tx *gorm.DB, names ...string) error {
	t, ok := tx.Statement.ConnPool.(*transaction)
	if !ok {
		return nil
	}
	var keys []int64
	for _, name := range slices.Sorted(slices.Values(names)) {
		if !t.locked[name] {
			t.locked[name] = true
			keys = append(keys, keyOf(name))
		}
	}
	if keys != nil {
		// Sites may share a database, each in a schema of its own. The lock is the transaction's, as a pooler needs it to be.
		t.queue("SELECT pg_advisory_xact_lock(hashtextextended(current_schema(), key)) FROM unnest($1::bigint[]) AS key", keys)
	}
	return nil
}

// keyOf is the same on every server, and spares PostgreSQL any text that it would refuse.
func keyOf(name string) int64 {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return int64(hash.Sum64() >> 1)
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
