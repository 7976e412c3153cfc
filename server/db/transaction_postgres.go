package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// Whatever PostgreSQL's default, a statement must see what the last holder of a lock committed.
	begin = "BEGIN ISOLATION LEVEL READ COMMITTED"
	// A server that freezes in the middle of a write keeps its locks for this long.
	limitIdling = "SET LOCAL idle_in_transaction_session_timeout = '4s'"
)

// transaction is one write's connection to PostgreSQL, as GORM uses it. It holds back the statements
// whose answers nobody needs, BEGIN among them, and sends them together when it has to wait anyway.
type transaction struct {
	conn   *sql.Conn
	queued *pgx.Batch
	// locked holds the names that [Lock] has asked for.
	locked map[string]bool
	// begun is whether anything has been sent.
	begun bool
	// failure is that of a queued statement. It fails the write, whatever its change makes of it.
	failure error
	// mayRefuse is whether a query is queued whose answer has to be seen before the commit.
	mayRefuse bool
	last      []lastChange
}

func newTransaction(conn *sql.Conn) *transaction {
	t := &transaction{conn: conn, queued: &pgx.Batch{}, locked: map[string]bool{}}
	t.queue(begin)
	return t
}

func (t *transaction) queue(statement string, values ...any) { t.queued.Queue(statement, values...) }

// ExecContext sends the statement in the same round trip as those that are queued.
func (t *transaction) ExecContext(ctx context.Context, statement string, values ...any) (sql.Result, error) {
	t.stayOpen()
	tag, err := t.sendWith(ctx, statement, values...)
	return driver.RowsAffected(tag.RowsAffected()), err
}

func (t *transaction) QueryContext(ctx context.Context, query string, values ...any) (*sql.Rows, error) {
	if err := t.flush(ctx); err != nil {
		return nil, err
	}
	return t.conn.QueryContext(ctx, query, values...)
}

func (t *transaction) QueryRowContext(ctx context.Context, query string, values ...any) *sql.Row {
	if t.flush(ctx) != nil {
		// Only database/sql can make a Row that fails, as it does for a context that has ended.
		ended, end := context.WithCancel(ctx)
		end()
		return t.conn.QueryRowContext(ended, query, values...)
	}
	return t.conn.QueryRowContext(ctx, query, values...)
}

func (*transaction) PrepareContext(context.Context, string) (*sql.Stmt, error) {
	return nil, errors.New("a write prepares no statements: its connection keeps them by itself")
}

// stayOpen readies the transaction for a round trip that does not end it.
func (t *transaction) stayOpen() {
	if !t.begun {
		t.queue(limitIdling)
	}
}

// flush sends what is queued, so that a query sees it.
func (t *transaction) flush(ctx context.Context) error {
	t.stayOpen()
	if t.queued.Len() > 0 && t.failure == nil {
		t.failure = t.send(ctx)
	}
	return t.failure
}

// sendWith sends what is queued and one statement more, whose own failure is the caller's to judge.
func (t *transaction) sendWith(ctx context.Context, statement string, values ...any) (tag pgconn.CommandTag, err error) {
	if t.failure != nil {
		return tag, t.failure
	}
	reached := t.queued.Len() == 0
	t.queued.Queue(statement, values...).Fn = func(results pgx.BatchResults) (err error) {
		reached = true
		tag, err = results.Exec()
		return err
	}
	if err = t.send(ctx); !reached {
		t.failure = err
	}
	return tag, err
}

// send makes one round trip, and empties the queue.
func (t *transaction) send(ctx context.Context) error {
	batch := t.queued
	t.queued, t.begun, t.mayRefuse = &pgx.Batch{}, true, false
	return t.conn.Raw(func(conn any) error {
		return conn.(*stdlib.Conn).Conn().SendBatch(ctx, batch).Close() //nolint:forcetypeassert // connectPostgres opened it.
	})
}

// findFailure returns the failure of a queued statement. If a check is among those that wait, it sends them first.
func (t *transaction) findFailure(ctx context.Context) error {
	if t.mayRefuse {
		return t.flush(ctx)
	}
	return t.failure
}

func (t *transaction) commit(ctx context.Context) error {
	if err := t.queueLast(); err != nil {
		return err
	}
	tag, err := t.sendWith(ctx, "COMMIT")
	if err == nil && tag.String() == "ROLLBACK" {
		return errors.New("a write went on after one of its statements had failed, and was undone")
	}
	return err
}

// rollBack need not succeed: the pool drops a connection that is still in a transaction.
func (t *transaction) rollBack(ctx context.Context) {
	if t.begun {
		_, _ = t.conn.ExecContext(ctx, "ROLLBACK")
	}
}
