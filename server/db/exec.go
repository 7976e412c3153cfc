package db

import (
	"strconv"
	"strings"

	"gorm.io/gorm"
)

// Exec runs a statement that every move or game needs, without the cost of
// GORM's builder. Each ? takes one plain value, and a list is not expanded.
func Exec(tx *gorm.DB, statement string, values ...any) error {
	if isPostgres(tx) {
		statement = numbered(statement)
	}
	_, err := tx.Statement.ConnPool.ExecContext(tx.Statement.Context, statement, values...)
	return translated(tx, err)
}

// Queue is [Exec] for a statement whose result and particular error the caller does not need. On PostgreSQL it
// waits, and goes out in one round trip with all that is queued: before the next query, or with the next Exec or
// the commit. If it fails then, so does the write. The values must not change until the write ends.
func Queue(tx *gorm.DB, statement string, values ...any) error {
	t, ok := tx.Statement.ConnPool.(*transaction)
	if !ok {
		return Exec(tx, statement, values...)
	}
	t.queue(numbered(statement), values...)
	return nil
}

// translated does for a driver's error what GORM does for those that it sees.
func translated(handle *gorm.DB, err error) error {
	if dialect, ok := handle.Dialector.(gorm.ErrorTranslator); ok && err != nil {
		return dialect.Translate(err)
	}
	return err
}

// numbered turns each ? into $1, $2 and so on.
func numbered(statement string) string {
	text := make([]byte, 0, len(statement)+2*strings.Count(statement, "?"))
	for n := int64(1); ; n++ {
		before, after, found := strings.Cut(statement, "?")
		if text = append(text, before...); !found {
			return string(text)
		}
		text, statement = strconv.AppendInt(append(text, '$'), n, 10), after
	}
}
