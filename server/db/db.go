package db

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

const readers = 4

// DB is a pool of readers, and one writer on SQLite or several on PostgreSQL.
type DB struct {
	reader, writer *gorm.DB
	dir            string
	shared         bool
	stopWatching   func() error

	mu     sync.RWMutex // guards sending on queue against closing it
	closed bool
	queue  chan write
	// statementQueue takes the writes of [DB.WriteStatements] on PostgreSQL, where only they share commits.
	statementQueue chan write
	stopped        chan struct{}
	commits        atomic.Uint64
}

// Location is where a site keeps its data.
type Location struct {
	// Dir holds the backups, and the SQLite database unless there is a URL.
	Dir string
	// URL names a PostgreSQL database.
	URL string

	// path names a SQLite file that stands alone, such as a backup.
	path string
}

// role is what a connection is for.
type role int

const (
	reading role = iota
	writing
	// Upkeep is migrating, copying and backing up, which may take long.
	upkeep
)

// Open opens a database, making or migrating it as needed.
func Open(ctx context.Context, at Location) (*DB, error) {
	if err := at.prepare(ctx, migrations()); err != nil {
		return nil, err
	}
	d := &DB{dir: at.Dir, shared: at.URL != "", queue: make(chan write, maxWaitingWrites), stopped: make(chan struct{})}
	d.statementQueue = make(chan write, maxWaitingWrites)
	watch := newWatchdog()
	var err error
	if d.writer, err = at.connect(writing, watch); err != nil {
		return nil, err
	}
	if d.reader, err = at.connect(reading, watch); err != nil {
		return nil, errors.Join(err, disconnect(d.writer))
	}
	if d.stopWatching, err = at.startWatching(ctx, watch); err != nil {
		return nil, errors.Join(err, disconnect(d.reader), disconnect(d.writer))
	}
	if d.shared {
		go d.writeSideBySide()
	} else {
		go d.writeInTurn()
	}
	return d, nil
}

// startWatching runs the watchdog, which only PostgreSQL needs.
func (at Location) startWatching(ctx context.Context, watch *watchdog) (stop func() error, err error) {
	if at.URL == "" {
		return func() error { return nil }, nil
	}
	probe, err := at.connect(upkeep, nil)
	if err != nil {
		return nil, err
	}
	watching, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { watch.run(watching, probe) })
	return func() error {
		cancel()
		running.Wait()
		return disconnect(probe)
	}, nil
}

// Shared reports whether other servers may be using the database too.
func (d *DB) Shared() bool { return d.shared }

// Read returns a handle that sees what has been committed. It must not write, and on SQLite it cannot.
func (d *DB) Read(ctx context.Context) *gorm.DB {
	return d.reader.WithContext(ctx)
}

// Ping checks that the database answers, and soon.
func (d *DB) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	return d.Read(ctx).Exec("SELECT 1 FROM site").Error
}

// Close finishes the waiting writes and closes the database.
func (d *DB) Close() error {
	d.mu.Lock()
	d.closed = true
	close(d.queue)
	close(d.statementQueue)
	d.mu.Unlock()
	<-d.stopped
	return errors.Join(d.stopWatching(), disconnect(d.reader), disconnect(d.writer))
}

func (at Location) connect(r role, watch *watchdog) (*gorm.DB, error) {
	if at.URL != "" {
		return connectPostgres(at.URL, r, watch)
	}
	return connectSQLite(at.file(), r)
}

func connect(dialect gorm.Dialector, r role) (*gorm.DB, error) {
	handle, err := gorm.Open(dialect, &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true, TranslateError: true})
	if err != nil {
		return nil, err
	}
	// GORM translates every error but that of a query made for Scan or Rows.
	err = handle.Callback().Row().After("gorm:row").Register("translate", func(query *gorm.DB) {
		if failure := query.Error; failure != nil {
			query.Error = nil
			_ = query.AddError(failure)
		}
	})
	if err != nil {
		return nil, err
	}
	pool, err := handle.DB()
	if err != nil {
		return nil, err
	}
	connections := 1
	if r == reading {
		connections = readers
	} else if r == writing && isPostgres(handle) {
		connections = postgresWriters + 1 // and one for the statement queue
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

// with lends out a connection for upkeep.
func (at Location) with(ctx context.Context, use func(*gorm.DB) error) error {
	handle, err := at.connect(upkeep, nil)
	if err != nil {
		return err
	}
	return errors.Join(use(handle.WithContext(ctx)), disconnect(handle))
}
