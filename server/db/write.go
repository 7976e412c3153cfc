package db

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"gorm.io/gorm"

	"parlor/server/fault"
)

const (
	maxWaitingWrites   = 4096
	maxWritesPerCommit = 256
	// A commit costs as much as several moves, so on a busy site each waits a moment for more writes to share it.
	gatherFor = 2 * time.Millisecond
	// restPerWrite is how many times as long as a gentle write took its caller then rests.
	restPerWrite = 3
)

type write struct {
	// A write has either a change or statements.
	change     func(tx *gorm.DB) error
	statements []Statement
	done       chan error
	repeatable bool
	followUps  *followUps
}

// Write makes a change atomically, and returns nil only once it is on the
// disk. On SQLite writes run one at a time and those that are waiting share one
// commit, but one that fails undoes only itself. On PostgreSQL they run side by
// side, so a change that rests on what it reads must [Lock] that first.
//
// The change must use tx alone, and be quick: other writers wait for it.
// So it must never begin another write, which would wait for ever.
func (d *DB) Write(ctx context.Context, change func(tx *gorm.DB) error) error {
	return d.await(ctx, write{change: change})
}

// WriteRepeatable is a cheaper [DB.Write] for a change that alters nothing but
// the database, and so can be undone and run again: when its neighbour in a shared commit fails, or after a deadlock.
func (d *DB) WriteRepeatable(ctx context.Context, change func(tx *gorm.DB) error) error {
	return d.await(ctx, write{change: change, repeatable: true})
}

// WriteGently is [DB.Write] for one small part of a long job. It rests afterwards, and the
// longer the busier the site is, so that most moves find the writer free.
func (d *DB) WriteGently(ctx context.Context, change func(tx *gorm.DB) error) error {
	began := time.Now() //nolint:forbidigo // It measures the disk, which a test's clock does not speed up.
	if err := d.Write(ctx, change); err != nil {
		return err
	}
	select {
	case <-time.After(restPerWrite * time.Since(began)): //nolint:forbidigo // It is the time itself that is given up.
	case <-ctx.Done():
	}
	return nil
}

func (d *DB) await(ctx context.Context, w write) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if ctx.Value(followUpsKey{}) != nil {
		return errors.New("a write was begun inside another, and would have waited for it for ever")
	}
	w.done, w.followUps = make(chan error, 1), new(followUps)
	if err := d.enqueue(w); err != nil {
		return err
	}
	if err := <-w.done; err != nil {
		return err
	}
	for _, f := range *w.followUps {
		f()
	}
	return nil
}

func (d *DB) enqueue(w write) error {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if d.closed {
		return fault.New(fault.Unavailable, "The server is shutting down. Try again in a moment.")
	}
	queue := d.queue
	if d.shared && w.change == nil {
		queue = d.statementQueue
	}
	select {
	case queue <- w:
		return nil
	default:
		return fault.New(fault.Busy, "The server is very busy, and nothing was saved. Try again in a moment.")
	}
}

// inBatches hands commit all the writes that are waiting, again and again, until the queue is closed.
func inBatches(queue chan write, commit func(batch []write)) {
	for first := range queue {
		batch := []write{first}
		for len(batch) < maxWritesPerCommit && len(queue) > 0 {
			batch = append(batch, <-queue)
		}
		commit(batch)
		if len(batch) > 1 && len(queue) < maxWritesPerCommit {
			time.Sleep(gatherFor) //nolint:forbidigo // There is no telling which write is the last worth waiting for.
		}
	}
}

// run keeps a panic in one change from stopping every write of the site.
func (w write) run(tx *gorm.DB) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", r, debug.Stack())
		}
	}()
	return w.change(w.followUps.collect(tx))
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
