package table

import (
	"cmp"
	"slices"
	"time"

	"parlor/pkg/game"
	"parlor/server/person"
)

// The reasons for which the table ends a match. Games and subjects have their own beside these.
const (
	byResignation = "resignation"
	byAgreement   = "agreement"
	byTime        = "time"
	byAbandonment = "abandonment"
	byNoShow      = "no_show"
	// Aborted is the reason of a match that was called off, and counts for nobody.
	Aborted = "aborted"
)

// Result is how a match ended. Winner is a seat, or nil.
type Result struct {
	Winner *int   `json:"winner"`
	Reason string `json:"reason"`
}

// Void reports whether the match counts for nobody: it was called off, or neither player came.
func (r Result) Void() bool { return r.Reason == Aborted || r.Reason == byNoShow && r.Winner == nil }

// NoShow reports whether the match ended because a player, or both, did not come.
func (r Result) NoShow() bool { return r.Reason == byNoShow }

// Ending is a match at the moment that it ends, for those who care how it did.
type Ending struct {
	*Table

	// Outcome always has its Moves and Duration filled in.
	Outcome   game.Outcome
	StartedAt time.Time
	// ActorID is whoever ended it by an action of their own, or 0.
	ActorID person.ID
}

// Aborted reports whether the match was called off.
func (t *Table) Aborted() bool { return t.Finished() && t.Result.Reason == Aborted }

// Abort is the entry by which the server calls a match off.
func Abort() Entry { return Entry{Type: actAbort, Seat: game.Nobody} }

// Withdrawal returns the next entry that takes an account out of the match for good, or false once it is out.
func (t *Table) Withdrawal(id person.ID) (e Entry, found bool) {
	switch mine := t.SeatsOf(id); {
	case t.HostID == id && (t.Waiting() || !t.Finished() && slices.Equal(t.Players(), []person.ID{id})):
		e = Abort()
	case t.Finished() || mine == nil:
		return Entry{}, false
	default:
		e = t.resignation(mine[0])
	}
	e.ActorID = id
	return e, true
}

// Tally is each seat's score, in a game that keeps one.
func (t *Table) Tally() []int {
	if state, ok := t.State.(game.Tallied); ok {
		return state.Tally()
	}
	return nil
}

// resignation is the entry for a seat that gives up. Where nobody can have
// won yet, it calls the match off.
func (t *Table) resignation(number int) Entry {
	if t.Waiting() || t.HandedIn {
		return Entry{Type: actAbort, Seat: number}
	}
	return Entry{Type: actResign, Seat: number}
}

// abortBy is the entry that aborts a match, which must take nothing from anyone else.
func (t *Table) abortBy(actor person.ID) (Entry, error) {
	switch mine := t.SeatsOf(actor); {
	case mine == nil && t.Seated(actor):
		return Entry{}, ErrNotSeated // the others play on without someone who has left
	case t.mustBePlayed() && mine != nil:
		return Entry{}, game.Illegal("This match cannot be called off. Resign instead.")
	case t.Moves > 0 && len(mine) < len(t.Seats):
		return Entry{}, game.Illegal("The match has begun. Resign instead.")
	}
	return Abort(), nil
}

// conclude sets the result if the last entry has ended the match. It is called once, before the table is shared.
func (t *Table) conclude(last Entry) *Ending {
	outcome := t.State.Outcome()
	switch last.Type {
	case actResign:
		outcome = cmp.Or(t.outcomeByDefault(byResignation), outcome)
	case actRemove:
		outcome = cmp.Or(t.outcomeByDefault(byAbandonment), outcome)
	case actDraw:
		outcome = &game.Outcome{Winner: game.Nobody, Reason: byAgreement}
	case actFlag:
		// A stored match may stand where today's rules end it. Nobody can move there, so nobody loses by waiting.
		outcome = cmp.Or(outcome, &game.Outcome{Winner: 1 - last.Seat, Reason: byTime})
	case actClaim:
		outcome = cmp.Or(outcome, &game.Outcome{Winner: last.Seat, Reason: byAbandonment})
	case actRule:
		outcome = &game.Outcome{Winner: last.Seat, Reason: last.Data}
	case actAbort:
		outcome = &game.Outcome{Winner: game.Nobody, Reason: Aborted}
	}
	if outcome == nil {
		return nil
	}
	t.Result = &Result{Reason: outcome.Reason}
	if outcome.Winner != game.Nobody {
		t.Result.Winner = new(outcome.Winner)
	}
	ending := &Ending{Table: t, Outcome: *outcome, StartedAt: time.UnixMilli(t.startedAt.Wall), ActorID: last.ActorID}
	ending.Outcome.Moves = cmp.Or(outcome.Moves, t.Moves)
	ending.Outcome.Duration = cmp.Or(outcome.Time, outcome.Duration, time.Duration(last.at().since(t.startedAt))*time.Millisecond)
	return ending
}

// outcomeByDefault is the outcome once too few are left to play on, or nil. Computers
// do not play on by themselves: the one in the lead wins, and in a tie nobody does.
func (t *Table) outcomeByDefault(reason string) *game.Outcome {
	remaining := t.remaining()
	if len(remaining) > 1 && slices.ContainsFunc(remaining, func(s Seat) bool { return s.Kind != Computer }) {
		return nil
	}
	points := make([]int, len(t.Seats))
	copy(points, t.Tally())
	slices.SortFunc(remaining, func(a, b Seat) int { return points[b.Number] - points[a.Number] })
	if len(remaining) == 0 || len(remaining) > 1 && points[remaining[0].Number] == points[remaining[1].Number] {
		return &game.Outcome{Winner: game.Nobody, Reason: reason}
	}
	return &game.Outcome{Winner: remaining[0].Number, Reason: reason}
}
