package db

import (
	"context"
	"sync"
)

const (
	// postgresWriters is how many writes a server has under way at once. With the
	// readers, four servers stay well within PostgreSQL's default of 100 connections.
	postgresWriters = 8
	// maxDeadlocks is how often a repeatable write is run before a deadlock refuses it.
	maxDeadlocks = 3
)

// writeSideBySide carries out PostgreSQL's writes, each in a transaction of its own.
// They cannot share one, as SQLite's do: the locks of unrelated writes would deadlock.
func (d *DB) writeSideBySide() {
	defer close(d.stopped)
	var writers sync.WaitGroup
	for range postgresWriters {
		writers.Go(func() {
			for w := range d.queue {
				w.done <- d.outlastDeadlocks(w)
			}
		})
	}
	writers.Go(func() { inBatches(d.statementQueue, d.sendStatements) })
	writers.Wait()
}

// outlastDeadlocks runs a write again if PostgreSQL undid it to end a deadlock.
// One that is not repeatable may have changed its caller's variables, so it is refused instead.
func (d *DB) outlastDeadlocks(w write) error {
	for deadlocks := 1; ; deadlocks++ {
		err := d.transact(context.Background(), w)
		if !deadlocked(err) || !w.repeatable || deadlocks == maxDeadlocks {
			return err
		}
	}
}

func (d *DB) transact(ctx context.Context, w write) error {
	pool, err := d.writer.DB()
	if err != nil {
		return err
	}
	conn, err := pool.Conn(ctx)
	if err != nil {
		return translated(d.writer, err)
	}
	defer conn.Close()

	t := newTransaction(conn)
	tx := d.writer.WithContext(ctx)
	tx.Statement.ConnPool = t
	if err = w.run(tx); t.findFailure(ctx) != nil {
		err = translated(tx, t.failure)
	} else if err == nil {
		err = translated(tx, t.commit(ctx))
	}
	if err != nil {
		t.rollBack(ctx)
		return err
	}
	d.commits.Add(1)
	return nil
}
