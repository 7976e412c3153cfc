package db

import (
	"slices"
	"strings"

	"gorm.io/gorm"
)

// lastChange is a change to something that many writes share.
type lastChange struct {
	name   string
	change func() error
}

// Last is for changing a named thing that many writes share, such as a site-wide counter. On PostgreSQL the change
// is put off until the commit and goes out with it, so nobody waits for that row while this server is being asked.
// Such changes run in the order of their names, and so cannot deadlock. On SQLite the change runs at once.
//
// The change may only [Lock], [Queue] and [Selection.QueueScan], and the rest of the write must not read what it stores.
func Last(tx *gorm.DB, name string, change func() error) error {
	t, ok := tx.Statement.ConnPool.(*transaction)
	if !ok {
		return change()
	}
	t.last = append(t.last, lastChange{name, change})
	return nil
}

func (t *transaction) queueLast() error {
	slices.SortStableFunc(t.last, func(a, b lastChange) int { return strings.Compare(a.name, b.name) })
	for _, last := range t.last {
		if err := last.change(); err != nil {
			return err
		}
	}
	return nil
}
