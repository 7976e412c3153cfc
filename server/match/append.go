package match

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"

	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/table"
)

// A try fails only when another action was stored first, so a few tries are plenty.
const maxTries = 16

var errTooBusy = fault.New(fault.Busy, "Too much is happening in this match at once. Try again.")

// Step is an entry to append to a log.
type Step struct {
	table.Entry

	// Also, unless nil, is more for the same commit. Its error undoes the entry.
	Also func(tx *gorm.DB) error
	// digest is that of the request, to recognise a retry.
	digest int64
}

// Decision looks at a table and returns the step to take, or nil for none.
// It may be called again on a newer version, so it must change nothing.
type Decision func(t *table.Table, now table.Instant) (*Step, error)

// Append adds to a match's log what has fallen due, and then what decide returns.
// A match has no lock: whoever inserts the next version first wins, and the loser
// reads the match again and decides again.
//
// It makes a write of its own, so inside another write use [Referee.AppendWithin].
func (r *Referee) Append(ctx context.Context, id string, decide Decision) (Document, error) {
	t, cached := r.cache.Get(id)
	for range maxTries {
		if t == nil {
			var err error
			if t, err = r.load(ctx, id); err != nil {
				return Document{}, err
			}
		}
		now, err := r.nowToStore(r.DB.Read(ctx))
		if err != nil {
			return Document{}, err
		}
		step, overdue, err := r.nextStep(t, now, decide)
		switch {
		case cached && (step == nil || err != nil):
			// The cached table may be out of date. A write finds that out from the database, but a refusal has to read the match first.
		case err != nil:
			return Document{}, err
		case step == nil:
			return r.Present(ctx, t)
		default:
			document, err := r.commit(ctx, t, *step, now)
			if !errors.Is(err, errLostRace) && (err != nil || !overdue) {
				return document, err
			}
		}
		t, cached = nil, false
	}
	return Document{}, errTooBusy
}

// AppendWithin is [Referee.Append] as a part of the caller's write. On PostgreSQL a player's move can
// still get in first, and then it too decides again. The players hear of it after the commit.
func (r *Referee) AppendWithin(tx *gorm.DB, id string, decide Decision) error {
	for range maxTries {
		t, err := r.read(tx, id)
		if err != nil {
			return err
		}
		now, err := r.nowToStore(tx)
		if err != nil {
			return err
		}
		step, overdue, err := r.nextStep(t, now, decide)
		if step == nil || err != nil {
			return err
		}
		err = r.storeWithin(tx, t, *step, now)
		if !errors.Is(err, errLostRace) && (err != nil || !overdue) {
			return err
		}
	}
	return errTooBusy
}

// storeWithin is [Referee.commit] as a part of the caller's write.
func (r *Referee) storeWithin(tx *gorm.DB, t *table.Table, step Step, now table.Instant) error {
	next, entry, ending, err := t.Append(step.Entry, now)
	if err != nil {
		return err
	}
	step.Entry = entry
	if !isOrdinary(t, next, step) {
		if err := r.lockFor(tx, next, ending); err != nil {
			return err
		}
	}
	if err := tryInsertStep(tx, t.ID, step); err != nil {
		return err
	}
	db.AfterCommit(tx, func() {
		if document, err := r.Present(tx.Statement.Context, next); err == nil {
			r.announce(document, nil)
		} else {
			slog.Warn("a change to a match was not pushed, so pages learn of it from their next heartbeat", "match", t.ID, "error", err)
		}
	})
	return r.store(tx, t, next, step, ending)
}

// nextStep returns what has fallen due, or else what decide returns.
func (r *Referee) nextStep(t *table.Table, now table.Instant, decide Decision) (step *Step, overdue bool, err error) {
	if owed, overdue := t.Overdue(r.world(t.ID, now)); overdue {
		return &Step{Entry: owed}, true, nil
	}
	step, err = decide(t, now)
	return step, false, err
}

// commit stores the next entry of a match with all that follows from it, and only then announces it.
func (r *Referee) commit(ctx context.Context, t *table.Table, step Step, now table.Instant) (Document, error) {
	next, entry, ending, err := t.Append(step.Entry, now)
	if err != nil {
		return Document{}, err
	}
	step.Entry = entry
	// The document is made first, since an error after the write would wrongly tell the caller that nothing was stored.
	ordinary, labels := isOrdinary(t, next, step), r.Accounts.Labels
	if ordinary {
		labels = r.Accounts.LabelsForMove
	}
	document, err := r.present(ctx, next, labels)
	if err != nil {
		return Document{}, err
	}
	if ordinary {
		err = r.storeOrdinary(ctx, t, next, step)
	} else {
		err = r.DB.WriteRepeatable(ctx, func(tx *gorm.DB) error {
			if err := r.lockFor(tx, next, ending); err != nil {
				return err
			}
			if err := insertStep(tx, t.ID, step); err != nil {
				return asLostRace(err)
			}
			return r.store(tx, t, next, step, ending)
		})
	}
	if err != nil {
		return Document{}, err
	}
	r.announce(document, r.stepForOthers(ordinary, entry))
	return document, nil
}

// announce tells everyone of an entry that is on the disk.
func (r *Referee) announce(document Document, step json.RawMessage) {
	r.stored.Add(1)
	r.afterStoring(document.Table)
	push := document.Push()
	push.Step = step
	r.Bus.Publish(bus.Changed, push)
}
