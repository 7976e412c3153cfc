package db

import (
	"context"
	"fmt"
	"runtime/debug"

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
	return <-w.done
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
		if err := takeTurn(tx); err != nil {
			return err
		}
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
	if err == nil {
		d.commits.Add(1)
	}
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

// takeTurn makes a transaction the only one that writes, among all the site's
// servers, as SQLite does by itself. So a write may rest on what it has read.
func takeTurn(tx *gorm.DB) error {
	if !isPostgres(tx) {
		return nil
	}
	return tx.Exec("SELECT 1 FROM site FOR UPDATE").Error
}

func diskFull(cause error) error {
	return &fault.Error{
		Code: fault.DiskFull, Cause: cause,
		Message: "The server's disk is full, so this was not saved. Tell whoever runs the site, then try again.",
	}
}

func unavailable(cause error) error {
	return &fault.Error{Code: fault.Unavailable, Cause: cause, Message: "The server cannot use its database just now. Try again in a moment."}
}
