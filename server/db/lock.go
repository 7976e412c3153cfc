package db

import (
	"slices"

	"gorm.io/gorm"
)

// Lock holds named things, such as "admins" or "group:12", until the write ends. Another write that locks one of
// them waits until then, on any server, so whatever is read after Lock stays true among the writes that lock it.
// It costs no round trip on PostgreSQL, and does nothing on SQLite, where one write runs at a time.
//
// One call takes its names in sorted order. Between calls, keep to the order in docs/architecture.md.
func Lock(tx *gorm.DB, names ...string) error {
	if !isPostgres(tx) {
		return nil
	}
	for _, name := range slices.Sorted(slices.Values(names)) {
		// Sites may share a database, each in a schema of its own. The lock is the transaction's, as a pooler needs it to be.
		if err := Queue(tx, "SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || ' ' || ?, 0))", name); err != nil {
			return err
		}
	}
	return nil
}
