package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gorm.io/gorm"
)

const backupsDir = "backups"

// Backup writes a new file that holds the database as it was at one moment,
// while games go on. It is a SQLite database, whichever kind the site uses.
func Backup(ctx context.Context, from Location, file string) error {
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists, and was left as it is: choose another name", file)
	}
	return from.withSite(ctx, func(source *gorm.DB, s schema) error {
		return createWhole(file, func(draft string) error {
			if !isPostgres(source) {
				return source.Exec("VACUUM INTO ?", draft).Error
			}
			return Location{path: draft}.with(ctx, func(target *gorm.DB) error {
				return source.Transaction(func(snapshot *gorm.DB) error { return transfer(ctx, snapshot, target, s) },
					&sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
			})
		})
	})
}

// Restore checks a backup and makes it the database of a folder, which may hold nothing but backups.
func Restore(ctx context.Context, file, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if entry.Name() != backupsDir && entry.Name() != "lost+found" {
			return fmt.Errorf("%s is not empty (it holds %s), and was left as it is: restore into a new folder", dir, entry.Name())
		}
	}
	backup := Location{path: file}
	if err := backup.withSite(ctx, checkWhole); err != nil {
		return fmt.Errorf("%s cannot be restored: %w", file, err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return Backup(ctx, backup, Location{Dir: dir}.file())
}

// CheckSite fails unless there is a site here already. Unlike [Open], it makes none.
func (at Location) CheckSite(ctx context.Context) error {
	return at.withSite(ctx, func(*gorm.DB, schema) error { return nil })
}

// withSite lends out a connection to an existing site, with the migrations that it has had.
func (at Location) withSite(ctx context.Context, use func(*gorm.DB, schema) error) error {
	if _, err := os.Stat(at.file()); err != nil && at.URL == "" {
		return fmt.Errorf("there is no database: %w", err)
	}
	return at.with(ctx, func(handle *gorm.DB) error {
		all := migrations()
		stored, err := all.versionOf(handle)
		if err != nil {
			return err
		}
		if stored == 0 || !handle.Migrator().HasTable("site") {
			return errors.New("the database holds no Parlor site")
		}
		return use(handle, all[:stored])
	})
}

// checkWhole reads every page and index of a SQLite database, and follows every reference.
func checkWhole(handle *gorm.DB, _ schema) error {
	var verdict string
	if err := handle.Raw("PRAGMA integrity_check(1)").Scan(&verdict).Error; err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	if verdict != "ok" {
		return fmt.Errorf("it is damaged: %s", verdict)
	}
	var dangling int
	if err := handle.Raw("SELECT COUNT(*) FROM pragma_foreign_key_check").Scan(&dangling).Error; err != nil || dangling == 0 {
		return err
	}
	return fmt.Errorf("it is damaged: %d rows refer to rows that are missing", dangling)
}

// createWhole has fill write an empty draft, which gets the file's name only once it is all on the disk.
func createWhole(file string, fill func(draft string) error) error {
	dir, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, draftPattern)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(fill(draft.Name()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	// A link never replaces a file. A memory stick may have no links, so there a rename must do.
	if err = os.Link(draft.Name(), file); err != nil && !errors.Is(err, fs.ErrExist) {
		err = os.Rename(draft.Name(), file)
	}
	if err != nil {
		return err
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	_ = folder.Sync() // not every system can sync a folder
	return folder.Close()
}
