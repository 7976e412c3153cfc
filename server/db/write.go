package db

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/fault"
)

const (
	maxWaitingWrites   = 4096
	maxWritesPerCommit = 256
	// A commit costs as much as several moves, so on a busy site each waits a moment for more writes to share it.
	gatherFor = 2 * time.Millisecond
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

// writeAll carries out SQLite's writes.
func (d *DB) writeAll() {
	defer close(d.stopped)
	inBatches(d.queue, func(batch []write) {
		d.commit(batch)
		d.keepLogShort()
	})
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

func (d *DB) commit(batch []write) {
	refusals := make([]error, len(batch))
	err := d.writer.Transaction(func(tx *gorm.DB) error {
		if len(batch) == 1 && batch[0].change != nil {
			return batch[0].run(tx)
		}
		return runAll(tx, batch, refusals)
	})
	if err == nil {
		d.commits.Add(1)
	}
	for i, w := range batch {
		if err != nil {
			// The commit failed, so every write gets this error. Even a refusal may have rested on a change that was not kept.
			refusals[i] = err
		}
		w.done <- refusals[i]
	}
}

// runAll tries the repeatable writes as one, since few fail. The rest, and those too if one does, go one by one.
func runAll(tx *gorm.DB, batch []write, refusals []error) error {
	together := slices.DeleteFunc(slices.Clone(batch), func(w write) bool { return !w.repeatable })
	refusal, err := attempt(tx, together...)
	for i := 0; i < len(batch) && err == nil; i++ {
		if batch[i].change == nil {
			refusals[i], err = runStatements(tx, batch[i].statements)
		} else if refusal != nil || !batch[i].repeatable {
			refusals[i], err = attempt(tx, batch[i])
		}
	}
	return err
}

// attempt keeps all of the writes or none. After an err, the whole transaction is lost.
func attempt(tx *gorm.DB, writes ...write) (refusal, err error) {
	if len(writes) == 0 {
		return nil, nil
	}
	if err := Exec(tx, "SAVEPOINT write"); err != nil {
		return nil, err
	}
	for i := 0; i < len(writes) && refusal == nil; i++ {
		refusal = writes[i].run(tx)
	}
	// This fails when SQLite has given up the whole transaction, as on a full disk.
	if refusal != nil && Exec(tx, "ROLLBACK TO write") != nil {
		return nil, refusal
	}
	return refusal, Exec(tx, "RELEASE write")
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
