package db

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"syscall"

	"github.com/mattn/go-sqlite3"
	"gorm.io/gorm"

	"parlor/server/fault"
)

const (
	maxWaitingWrites   = 4096
	maxWritesPerCommit = 256
)

type write struct {
	change func(tx *gorm.DB) error
	done   chan error
}

// Write makes a change atomically, and returns nil only once it is on the
// disk. Writers that are waiting share one commit, but one that fails undoes
// only itself.
//
// The change must use tx alone, and be quick: every other writer waits for it.
func (d *DB) Write(ctx context.Context, change func(tx *gorm.DB) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w := write{change, make(chan error, 1)}
	if err := d.enqueue(w); err != nil {
		return err
	}
	return explain(<-w.done)
}

func (d *DB) enqueue(w write) error {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if d.closed {
		return fault.New(fault.Unavailable, "The server is shutting down. Try again in a moment.")
	}
	select {
	case d.queue <- w:
		return nil
	default:
		return fault.New(fault.Busy, "The server is very busy, and nothing was saved. Try again in a moment.")
	}
}

func (d *DB) writeAll() {
	defer close(d.stopped)
	for first := range d.queue {
		batch := []write{first}
		for len(batch) < maxWritesPerCommit && len(d.queue) > 0 {
			batch = append(batch, <-d.queue)
		}
		d.commit(batch)
	}
}

func (d *DB) commit(batch []write) {
	refusals := make([]error, len(batch))
	err := d.writer.Transaction(func(tx *gorm.DB) error {
		if len(batch) == 1 {
			return batch[0].run(tx)
		}
		for i, w := range batch {
			if err := tx.Exec("SAVEPOINT write").Error; err != nil {
				return err
			}
			if refusals[i] = w.run(tx); refusals[i] != nil {
				// This fails when SQLite has given up the whole transaction, as on a full disk.
				if tx.Exec("ROLLBACK TO write").Error != nil {
					return refusals[i]
				}
			}
			if err := tx.Exec("RELEASE write").Error; err != nil {
				return err
			}
		}
		return nil
	})
	for i, w := range batch {
		if err != nil {
			// Even a refusal is void now: it may rest on a change that was not kept.
			refusals[i] = err
		}
		w.done <- refusals[i]
	}
}

// run keeps a panic in one change from stopping every write of the site.
func (w write) run(tx *gorm.DB) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", r, debug.Stack())
		}
	}()
	return w.change(tx)
}

// explain puts the failures that an operator can mend into words.
func explain(err error) error {
	failure, ok := errors.AsType[sqlite3.Error](err)
	switch {
	case !ok:
		return err
	case failure.Code == sqlite3.ErrFull, failure.SystemErrno == syscall.ENOSPC,
		failure.SystemErrno == syscall.EDQUOT, failure.SystemErrno == syscall.EFBIG:
		return &fault.Error{
			Code: fault.DiskFull, Cause: err,
			Message: "The server's disk is full, so this was not saved. Tell whoever runs the site, then try again.",
		}
	case failure.Code == sqlite3.ErrBusy, failure.Code == sqlite3.ErrIoErr, failure.Code == sqlite3.ErrReadonly:
		return &fault.Error{
			Code: fault.Unavailable, Cause: err,
			Message: "The server cannot write to its database just now. Try again in a moment.",
		}
	}
	return err
}
