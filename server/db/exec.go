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
	if dialect, ok := tx.Dialector.(gorm.ErrorTranslator); ok && err != nil {
		return dialect.Translate(err)
	}
	return err
}

// numbered turns each ? into $1, $2 and so on.
func numbered(statement string) string {
	var text strings.Builder
	for n, part := range strings.Split(statement, "?") {
		if n > 0 {
			text.WriteString("$" + strconv.Itoa(n))
		}
		text.WriteString(part)
	}
	return text.String()
}
