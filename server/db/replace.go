package db

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/fault"
)

const (
	stagePattern = ".parlor-restore-*"

	// RestoredAt names the counter that holds when a site was last restored, in milliseconds.
	RestoredAt = "restored_at"
)

// Staged is a checked and migrated copy of a backup, which waits to replace a site's data.
type Staged struct{ at Location }

// Stage copies a backup into a folder of its own, checks all of it and migrates the copy.
// It fails with [ErrForeign], [ErrCutShort], [ErrDamaged] or [ErrNewer] if the fault is the file's.
func (at Location) Stage(ctx context.Context, content io.Reader) (*Staged, error) {
	if err := os.MkdirAll(at.Dir, 0o700); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(at.Dir, stagePattern)
	if err != nil {
		return nil, err
	}
	staged := &Staged{Location{Dir: dir}}
	if err = staged.receive(content); err == nil {
		err = staged.check(ctx)
	}
	if err != nil {
		staged.Discard()
		return nil, err
	}
	return staged, nil
}

// DiscardStaged deletes what a server that was killed had staged.
func (at Location) DiscardStaged() { removeMatching(at.Dir, stagePattern) }

// Path returns the copy's file.
func (s *Staged) Path() string { return s.at.file() }

// Discard deletes the copy. What cannot be deleted now is left for [Location.DiscardStaged].
func (s *Staged) Discard() { _ = os.RemoveAll(s.at.Dir) }

// Use reads or changes the copy in one transaction.
func (s *Staged) Use(ctx context.Context, use func(tx *gorm.DB) error) error {
	return s.at.with(ctx, func(handle *gorm.DB) error { return handle.Transaction(use) })
}

func (s *Staged) receive(content io.Reader) error {
	file, err := os.OpenFile(s.Path(), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	if err = errors.Join(err, file.Close()); isOutOfSpace(err) {
		return diskFull(err)
	}
	return err
}

func (s *Staged) check(ctx context.Context) error {
	if err := checkBytes(s.Path()); err != nil {
		return err
	}
	wanted, err := newColumns(ctx, Location{Dir: filepath.Join(s.at.Dir, "empty")})
	if err != nil {
		return err
	}
	err = s.at.withSite(ctx, func(handle *gorm.DB, _ schema) error {
		if err := checkWhole(handle); err != nil {
			return err
		}
		if err := migrations().apply(ctx, handle); err != nil {
			return err
		}
		found, err := listColumns(handle)
		if err == nil && !slices.Equal(found, wanted) {
			return errors.New("its tables are not Parlor's")
		}
		return err
	})
	switch {
	case errors.Is(err, errNoSite):
		return ErrForeign
	// A full disk or a cancelled restore is no fault of the file's.
	case err == nil, errors.Is(err, ErrNewer), errors.Is(err, ErrDamaged), ctx.Err() != nil, !fault.Is(err, fault.Internal):
		return err
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

// newColumns makes an empty site, and lists its columns.
func newColumns(ctx context.Context, at Location) (columns []string, err error) {
	if err := at.prepare(ctx, migrations()); err != nil {
		return nil, err
	}
	err = at.with(ctx, func(handle *gorm.DB) error {
		columns, err = listColumns(handle)
		return err
	})
	return columns, err
}

func listColumns(sqlite *gorm.DB) (columns []string, err error) {
	err = sqlite.Raw(`
		SELECT t.name || '.' || c.name || ' ' || c.type FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid`).Scan(&columns).Error
	return columns, err
}

// CarryRows gives a backup that is about to be restored some of a table's present rows, in place of its own.
func (d *DB) CarryRows(ctx context.Context, backup *gorm.DB, table, condition string, values ...any) error {
	if err := backup.Exec("DELETE FROM "+table+" WHERE "+condition, values...).Error; err != nil {
		return err
	}
	_, err := copyRows(d.Read(ctx).Where(condition, values...), backup, table)
	return err
}

// MarkRestored sets the counter [RestoredAt].
func MarkRestored(tx *gorm.DB, now time.Time) error {
	return tx.Exec("INSERT INTO counters (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
		RestoredAt, now.UnixMilli()).Error
}

// Replace gives a site that is not being served the rows of a SQLite file with today's schema, in place of its own.
// It is one transaction, so a failure or a crash leaves the site as it was. No id that either has used is given out again.
func (at Location) Replace(ctx context.Context, file string) error {
	return Location{path: file}.with(ctx, func(source *gorm.DB) error {
		tables, err := parentsFirst(source)
		if err != nil {
			return err
		}
		return at.with(ctx, func(target *gorm.DB) error {
			if isPostgres(target) {
				return replaceInPostgres(source, target, tables)
			}
			return target.Connection(func(conn *gorm.DB) error { return replaceInSQLite(file, conn, tables) })
		})
	})
}

func replaceInPostgres(source, target *gorm.DB, tables []string) error {
	return target.Transaction(func(tx *gorm.DB) error {
		if err := lockTables(tx, tables); err != nil {
			return err
		}
		for _, table := range slices.Backward(tables) {
			if err := tx.Exec("DELETE FROM " + table).Error; err != nil {
				return err
			}
		}
		return copyTables(source, tx, tables)
	})
}

func replaceInSQLite(file string, conn *gorm.DB, tables []string) error {
	conn = conn.Session(&gorm.Session{})
	// The file's references are known to be whole, and with none to follow SQLite empties a table at once.
	if err := errors.Join(conn.Exec("PRAGMA foreign_keys = OFF").Error, conn.Exec("ATTACH DATABASE ? AS source", file).Error); err != nil {
		return err
	}
	var statements []string
	for _, table := range tables {
		statements = append(statements, "DELETE FROM main."+table, "INSERT INTO main."+table+" SELECT * FROM source."+table)
	}
	statements = append(statements,
		"INSERT INTO main.sqlite_sequence SELECT * FROM source.sqlite_sequence WHERE name NOT IN (SELECT name FROM main.sqlite_sequence)",
		`UPDATE main.sqlite_sequence AS own SET seq = other.seq
			FROM source.sqlite_sequence AS other WHERE other.name = own.name AND other.seq > own.seq`)
	return conn.Transaction(func(tx *gorm.DB) error {
		for _, statement := range statements {
			if err := tx.Exec(statement).Error; err != nil {
				return err
			}
		}
		return nil
	})
}
