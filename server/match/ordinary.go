package match

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/table"
)

// farOff is so distant a deadline that the match will seldom last until it.
const farOff = time.Hour

// isOrdinary reports whether a step concerns nothing but its own log, as nearly every move does.
func isOrdinary(before, after *table.Table, step Step) bool {
	sameSeat := func(a, b table.Seat) bool { return a.PlayerID == b.PlayerID && a.Left() == b.Left() }
	return step.Also == nil && !after.Finished() && slices.EqualFunc(before.Seats, after.Seats, sameSeat)
}

// storeOrdinary stores such a step, mostly with one statement. A deadline that was far off and has
// only moved later is left as it is stored: if that time comes, [Referee.keepDeadline] moves it on.
func (r *Referee) storeOrdinary(ctx context.Context, before, after *table.Table, step Step) error {
	statements := []db.Statement{step.insertion(after.ID)}
	if was, due := *dueAt(before), *dueAt(after); due < was || was < step.SiteTime+farOff.Milliseconds() {
		statements = append(statements, db.Statement{SQL: "UPDATE matches SET due_at = ? WHERE id = ?", Values: []any{due, after.ID}})
	}
	return asLostRace(r.DB.WriteStatements(ctx, statements...))
}

// stepForOthers is what [Referee.followStep] reads at the other servers, or nil.
func (r *Referee) stepForOthers(ordinary bool, entry table.Entry) json.RawMessage {
	if !ordinary || !r.Bus.Shared() {
		return nil
	}
	encoded, _ := json.Marshal(entry) // An entry is plain data.
	return encoded
}

// followStep folds an entry that another server has stored into the cached table, so that the reply to
// a move need not read it from the database. If one is lost, the table is only behind, as any cached one may be.
func (r *Referee) followStep(change bus.Message) {
	if !change.Remote || change.Step == nil {
		return
	}
	var entry table.Entry
	if t, cached := r.cache.Peek(change.Key); cached && json.Unmarshal(change.Step, &entry) == nil && entry.Version == t.Version+1 {
		if next, err := t.Replay(entry); err == nil {
			r.cache.Add(t.ID, next)
		}
	}
}
