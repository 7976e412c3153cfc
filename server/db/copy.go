package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
)

// A row may be a whole chunk of an upload, so this also bounds the memory that a copy takes.
const rowsPerInsert = 200

// CopyToPostgres copies the SQLite site in a folder into a PostgreSQL database
// that has no accounts or matches. It copies all or nothing, and leaves the folder as it is.
func CopyToPostgres(ctx context.Context, dir, url string) error {
	return Location{Dir: dir}.readSite(ctx, os.TempDir(), func(source *gorm.DB, s schema) error {
		return Location{URL: url}.with(ctx, func(target *gorm.DB) error {
			return source.Transaction(func(snapshot *gorm.DB) error { return transfer(ctx, snapshot, target, s) })
		})
	})
}

// transfer copies a site that has this schema from one kind of database to the other.
func transfer(ctx context.Context, source, target *gorm.DB, s schema) error {
	if stored, err := migrations().versionOf(target); err != nil {
		return err
	} else if stored > len(s) {
		return errors.New("the site is from an earlier Parlor: serve it once with this one, and then copy it")
	}
	if err := s.apply(ctx, target); err != nil {
		return err
	}
	sqlite := source
	if isPostgres(source) {
		sqlite = target
	}
	tables, err := parentsFirst(sqlite)
	if err != nil {
		return err
	}
	return target.Transaction(func(tx *gorm.DB) error {
		if err := lockTables(tx, tables); err != nil {
			return err
		}
		var used bool
		if err := tx.Raw("SELECT EXISTS (SELECT 1 FROM accounts) OR EXISTS (SELECT 1 FROM matches)").Scan(&used).Error; err != nil {
			return err
		}
		if used {
			return errors.New("the PostgreSQL database already holds a site, and was left as it is")
		}
		return copyTables(source, tx, tables)
	})
}

// lockTables keeps every other write out of the tables until the transaction ends, however long that takes.
// They can still be read. SQLite does as much by itself.
func lockTables(tx *gorm.DB, tables []string) error {
	if !isPostgres(tx) {
		return nil
	}
	return tx.Exec("SET LOCAL idle_in_transaction_session_timeout = 0; LOCK TABLE " + strings.Join(tables, ", ") + " IN EXCLUSIVE MODE").Error
}

// parentsFirst lists a SQLite database's tables, each after those that its foreign keys refer to.
func parentsFirst(sqlite *gorm.DB) (ordered []string, err error) {
	var left []string
	err = sqlite.Raw("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> ? ORDER BY name",
		goose.DefaultTablename).Scan(&left).Error
	if err != nil {
		return nil, err
	}
	var keys []struct{ Child, Parent string }
	err = sqlite.Raw(`SELECT name AS child, "table" AS parent FROM sqlite_schema, pragma_foreign_key_list(name) WHERE type = 'table'`).Scan(&keys).Error
	if err != nil {
		return nil, err
	}
	ready := func(table string) bool {
		return !slices.ContainsFunc(keys, func(key struct{ Child, Parent string }) bool {
			return key.Child == table && slices.Contains(left, key.Parent)
		})
	}
	for len(left) > 0 {
		i := slices.IndexFunc(left, ready)
		if i < 0 {
			return nil, fmt.Errorf("the foreign keys among %v form a circle, so no table can be copied first", left)
		}
		ordered = append(ordered, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return ordered, nil
}

func copyTables(source, target *gorm.DB, tables []string) error {
	for _, table := range tables {
		if err := copyTable(source, target, table); err != nil {
			return fmt.Errorf("copy %s: %w", table, err)
		}
	}
	return nil
}

func copyTable(source, target *gorm.DB, table string) error {
	if err := target.Exec("DELETE FROM " + table).Error; err != nil {
		return err
	}
	columns, err := copyRows(source, target, table)
	if err != nil || !slices.Contains(columns, "id") {
		return err
	}
	return copyLastID(source, target, table)
}

// copyRows adds the rows of a table that the source's conditions pick, and returns the table's columns.
func copyRows(source, target *gorm.DB, table string) (columns []string, err error) {
	var flags []string // SQLite has no booleans, and PostgreSQL takes nothing else for one
	if isPostgres(target) {
		err := target.Raw("SELECT attname FROM pg_attribute WHERE attrelid = ?::regclass AND atttypid = 'boolean'::regtype", table).Scan(&flags).Error
		if err != nil {
			return nil, err
		}
	}
	rows, err := source.Table(table).Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	if columns, err = rows.Columns(); err != nil {
		return nil, err
	}
	for more := true; more; {
		var batch []map[string]any
		for more = rows.Next(); more; more = rows.Next() {
			row, err := scanRow(rows.Scan, columns, flags)
			if err != nil {
				return nil, err
			}
			if batch = append(batch, row); len(batch) == rowsPerInsert {
				break
			}
		}
		if batch != nil {
			if err := target.Table(table).Create(batch).Error; err != nil {
				return nil, err
			}
		}
	}
	return columns, rows.Err()
}

func scanRow(scan func(...any) error, columns, flags []string) (map[string]any, error) {
	values := make([]any, len(columns))
	for i := range values {
		values[i] = &values[i]
	}
	err := scan(values...)
	row := make(map[string]any, len(columns))
	for i, column := range columns {
		if row[column] = values[i]; values[i] != nil && slices.Contains(flags, column) {
			row[column] = values[i] != int64(0)
		}
	}
	return row, err
}

// copyLastID sees that the id of a deleted row is not given out again.
func copyLastID(source, target *gorm.DB, table string) error {
	var last int64
	if isPostgres(source) {
		err := source.Raw("SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence(?, 'id')), 0)", table).Scan(&last).Error
		if err != nil {
			return err
		}
		if err := target.Exec("DELETE FROM sqlite_sequence WHERE name = ?", table).Error; err != nil {
			return err
		}
		return target.Exec("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last).Error
	}
	err := source.Raw(`
		SELECT MAX(COALESCE((SELECT seq FROM sqlite_sequence WHERE name = ?), 0), COALESCE(MAX(id), 0))
		FROM `+table+` WHERE typeof(id) = 'integer'`, table).Scan(&last).Error
	if err != nil || last == 0 {
		return err
	}
	// A rollback does not undo setval, so it must never move a sequence back.
	return target.Exec("SELECT setval(ids, GREATEST(?, pg_sequence_last_value(ids))) FROM pg_get_serial_sequence(?, 'id') AS ids", last, table).Error
}
