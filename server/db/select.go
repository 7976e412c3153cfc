package db

import (
	"strings"

	"github.com/jackc/pgx/v5"
	"gorm.io/gorm"
)

// list is the values that stand for one ?.
type list []any

// List is the value for "IN ?" in a [Select]. An empty one matches nothing.
func List[Item any](items []Item) any {
	values := make(list, max(1, len(items)))
	for i, item := range items {
		values[i] = item
	}
	return values
}

// Selection is a query that runs when its rows are asked for.
type Selection struct {
	tx     *gorm.DB
	query  string
	values []any
}

// Select is [Exec] for reading: it is for a query that every game needs, without the cost of GORM's
// builder and reflection. Each ? takes one plain value or a [List].
func Select(tx *gorm.DB, query string, values ...any) Selection {
	var text strings.Builder
	text.Grow(len(query) + 16)
	flat := make([]any, 0, 2*len(values))
	for _, value := range values {
		before, after, _ := strings.Cut(query, "?")
		text.WriteString(before)
		query = after
		if items, ok := value.(list); ok {
			text.WriteString("(?" + strings.Repeat(", ?", len(items)-1) + ")")
			flat = append(flat, items...)
		} else {
			text.WriteString("?")
			flat = append(flat, value)
		}
	}
	text.WriteString(query)
	return Selection{tx, text.String(), flat}
}

// Scan reads the only row into some variables, one for each column. With no row it leaves them as they are.
func (s Selection) Scan(columns ...any) error { return s.Each(func() {}, columns...) }

// Each reads every row in turn into the same variables, and calls visit, which must not use the database.
// On PostgreSQL it shares a round trip with all that the write has queued.
func (s Selection) Each(visit func(), columns ...any) error {
	err := s.queue(func(found rows) error { return visitRows(found, visit, columns) })
	if t, ok := s.tx.Statement.ConnPool.(*transaction); ok {
		return translated(s.tx, t.flush(s.tx.Statement.Context))
	}
	return err
}

// QueueScan is [Selection.Scan] for variables that are not needed until [AfterCommit]. It waits as [Queue] does.
func (s Selection) QueueScan(columns ...any) error {
	return s.queue(func(found rows) error { return visitRows(found, func() {}, columns) })
}

// RefuseIfAny fails the write with a refusal if the query finds a row. It waits as [Queue] does, so several
// checks cost one round trip. The write may therefore go on for a while, and cannot take the refusal back.
func (s Selection) RefuseIfAny(refusal error) error {
	if t, ok := s.tx.Statement.ConnPool.(*transaction); ok {
		t.mayRefuse = true
	}
	return s.queue(func(found rows) error {
		if found.Next() {
			return refusal
		}
		return found.Err()
	})
}

// rows is what the answers of database/sql and of pgx have in common.
type rows interface {
	Next() bool
	Scan(columns ...any) error
	Err() error
}

// queue has read called with the answer: within a write on PostgreSQL at its next round trip, and otherwise at once.
func (s Selection) queue(read func(rows) error) error {
	if isPostgres(s.tx) {
		s.query = numbered(s.query)
	}
	if t, ok := s.tx.Statement.ConnPool.(*transaction); ok {
		t.queued.Queue(s.query, s.values...).Query(func(found pgx.Rows) error { return read(found) })
		return nil
	}
	found, err := s.tx.Statement.ConnPool.QueryContext(s.tx.Statement.Context, s.query, s.values...) //nolint:rowserrcheck // Each read returns it.
	if err != nil {
		return translated(s.tx, err)
	}
	defer found.Close()
	return translated(s.tx, read(found))
}

func visitRows(found rows, visit func(), columns []any) error {
	for found.Next() {
		if err := found.Scan(columns...); err != nil {
			return err
		}
		visit()
	}
	return found.Err()
}
