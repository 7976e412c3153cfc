package db

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"parlor/server/fault"
)

// Statement is SQL with one plain value for each ?.
type Statement struct {
	SQL    string
	Values []any
}

// WriteStatements is the cheapest [DB.Write], for a change that reads nothing. All such writes that
// are waiting share one commit, which on PostgreSQL is one round trip. Only the first statement
// may be one that a key can refuse, so that a refusal leaves nothing to undo.
func (d *DB) WriteStatements(ctx context.Context, statements ...Statement) error {
	return d.await(ctx, write{statements: statements})
}

func refusedByKey(err error) bool {
	return errors.Is(err, gorm.ErrDuplicatedKey) || errors.Is(err, gorm.ErrForeignKeyViolated)
}

// runStatements needs no savepoint, since SQLite undoes a refused statement by itself. After an err, the whole transaction is lost.
func runStatements(tx *gorm.DB, statements []Statement) (refusal, err error) {
	for i, s := range statements {
		if err := Exec(tx, s.SQL, s.Values...); i == 0 && refusedByKey(err) {
			return err, nil
		} else if err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// sendStatements commits a batch on PostgreSQL. There one refusal undoes it all, and one row that another write
// holds would keep it all waiting. So after either, each write goes to the ordinary writers by itself.
func (d *DB) sendStatements(batch []write) {
	all := []Statement{{SQL: "SET LOCAL lock_timeout = '20ms'"}}
	for _, w := range batch {
		all = append(all, w.statements...)
	}
	err := d.transact(context.Background(), write{change: queueAll(all), followUps: new(followUps)})
	for _, w := range batch {
		if err == nil || fault.Is(err, fault.Unavailable) {
			w.done <- err
		} else if err := d.enqueue(write{change: queueAll(w.statements), repeatable: true, followUps: new(followUps), done: w.done}); err != nil {
			w.done <- err
		}
	}
}

func queueAll(statements []Statement) func(*gorm.DB) error {
	return func(tx *gorm.DB) (err error) {
		for i := 0; err == nil && i < len(statements); i++ {
			err = Queue(tx, statements[i].SQL, statements[i].Values...)
		}
		return err
	}
}
