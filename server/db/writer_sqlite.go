package db

import (
	"slices"

	"gorm.io/gorm"
)

// writeInTurn carries out SQLite's writes one at a time. Those that are waiting share a commit.
func (d *DB) writeInTurn() {
	defer close(d.stopped)
	inBatches(d.queue, func(batch []write) {
		d.commit(batch)
		d.keepLogShort()
	})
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
