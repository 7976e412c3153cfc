// Package db opens the database, migrates it and carries out every write.
package db

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

const (
	fileName = "parlor.db"
	readers  = 4

	sharedOptions = "_foreign_keys=on&_busy_timeout=5000&_stmt_cache_size=64"
	// FULL syncs each commit to the disk. An immediate lock keeps a transaction
	// that reads and then writes from failing against another process.
	writerOptions = sharedOptions + "&_journal_mode=WAL&_synchronous=FULL&_txlock=immediate"
	readerOptions = sharedOptions + "&_query_only=on"
)

// DB is a pool of readers and one writer.
type DB struct {
	reader, writer *gorm.DB

	mu      sync.RWMutex // guards sending on queue against closing it
	closed  bool
	queue   chan write
	stopped chan struct{}
}

// Open opens the database in dir, making or migrating it as needed.
func Open(ctx context.Context, dir string) (*DB, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	path, err := filepath.Abs(filepath.Join(dir, fileName))
	if err != nil {
		return nil, err
	}
	writer, err := connect(path, writerOptions, 1)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, writer); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), disconnect(writer))
	}
	reader, err := connect(path, readerOptions, readers)
	if err != nil {
		return nil, errors.Join(err, disconnect(writer))
	}
	d := &DB{reader: reader, writer: writer, queue: make(chan write, maxWaitingWrites), stopped: make(chan struct{})}
	go d.writeAll()
	return d, nil
}

// Read returns a handle that sees what has been committed and cannot write.
func (d *DB) Read(ctx context.Context) *gorm.DB {
	return d.reader.WithContext(ctx)
}

// Ping checks that the database answers.
func (d *DB) Ping(ctx context.Context) error {
	return d.Read(ctx).Exec("SELECT 1 FROM site").Error
}

// Close finishes the waiting writes and closes the database.
func (d *DB) Close() error {
	d.mu.Lock()
	d.closed = true
	close(d.queue)
	d.mu.Unlock()
	<-d.stopped
	return errors.Join(disconnect(d.reader), disconnect(d.writer))
}

func connect(path, options string, connections int) (*gorm.DB, error) {
	dsn := url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: options}
	handle, err := gorm.Open(sqlite.Open(dsn.String()), &gorm.Config{
		Logger:                 logger.Discard,
		SkipDefaultTransaction: true,
		TranslateError:         true,
	})
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	pool, err := handle.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return handle, nil
}

func disconnect(handle *gorm.DB) error {
	pool, err := handle.DB()
	if err != nil {
		return err
	}
	return pool.Close()
}
