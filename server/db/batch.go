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

// sendStatements commits a batch on PostgreSQL. There one refusal undoes it all, and each half is then sent again.
func (d *DB) sendStatements(batch []write) {
	err := d.outlastDeadlocks(write{repeatable: true, followUps: new(followUps), change: func(tx *gorm.DB) error {
		for _, w := range batch {
			for _, s := range w.statements {
				if err := Queue(tx, s.SQL, s.Values...); err != nil {
					return err
				}
			}
		}
		return nil
	}})
	if half := len(batch) / 2; half > 0 && (refusedByKey(err) || fault.Is(err, fault.Malformed)) {
		d.sendStatements(batch[:half])
		d.sendStatements(batch[half:])
		return
	}
	for _, w := range batch {
		w.done <- err
	}
}
