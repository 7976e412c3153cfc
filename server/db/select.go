package db

import (
	"database/sql"
	"strings"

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
func (s Selection) Each(visit func(), columns ...any) error {
	if isPostgres(s.tx) {
		s.query = numbered(s.query)
	}
	rows, err := s.tx.Statement.ConnPool.QueryContext(s.tx.Statement.Context, s.query, s.values...)
	if err == nil {
		err = visitRows(rows, visit, columns)
	}
	if dialect, ok := s.tx.Dialector.(gorm.ErrorTranslator); ok && err != nil {
		return dialect.Translate(err)
	}
	return err
}

func visitRows(rows *sql.Rows, visit func(), columns []any) error {
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		visit()
	}
	return rows.Err()
}
