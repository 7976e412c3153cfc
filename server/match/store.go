package match

import (
	"errors"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/table"
)

// errLostRace says that another entry took this one's place in the log, or that the match was deleted.
var errLostRace = errors.New("the match has changed since it was read")

// matchRow is the setup of a match, and how it ended.
type matchRow struct {
	table.Setup

	// DueAt may be earlier than the match's deadline, but is never later: see [Referee.storeOrdinary].
	DueAt  *int64
	Winner *int
	// Reason is empty until the match is over.
	Reason string
}

func (matchRow) TableName() string { return "matches" }

type seatRow struct {
	table.Seat

	MatchID string
}

func (seatRow) TableName() string { return "seats" }

func rowOf(t *table.Table) matchRow {
	row := matchRow{Setup: t.Setup, DueAt: dueAt(t)}
	if t.Finished() {
		row.Winner, row.Reason = t.Result.Winner, t.Result.Reason
	}
	return row
}

// insert writes a new match with the entries that it starts with, and adds it to some accounts' lists of unfinished ones.
func (r *Referee) insert(tx *gorm.DB, t *table.Table, entries []table.Entry, listed []account.ID) error {
	err := insertMatch(tx, rowOf(t))
	for i := 0; err == nil && i < len(t.Seats); i++ {
		err = insertSeat(tx, t.ID, t.Seats[i])
	}
	for i := 0; err == nil && i < len(entries); i++ {
		insert := Step{Entry: entries[i]}.insertion(t.ID)
		err = db.Queue(tx, insert.SQL, insert.Values...)
	}
	for i := 0; err == nil && i < len(listed); i++ {
		err = list(tx, t.ID, listed[i])
	}
	if err != nil {
		return err
	}
	if err := tell(tx, r.seatRules, t); err != nil {
		return err
	}
	return tell(tx, r.onSeating, t)
}

func insertMatch(tx *gorm.DB, m matchRow) error {
	return db.Queue(tx, `
		INSERT INTO matches (
			id, game, options, seed, category, unranked, handed_in, public, clock_seconds, increment, host_id, created_at, opened_at,
			origin_kind, origin_id, rated, no_hints, no_takebacks, no_show_seconds, days_per_move, due_at, winner, reason
		) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		m.ID, m.Game, m.Options, m.Seed, m.Category, m.Unranked, m.HandedIn, m.Public, m.ClockSeconds, m.Increment, m.HostID, m.CreatedAt, m.OpenedAt,
		m.OriginKind, m.OriginID, m.Rated, m.NoHints, m.NoTakebacks, m.NoShowSeconds, m.DaysPerMove, m.DueAt, m.Winner, m.Reason)
}

func insertSeat(tx *gorm.DB, matchID string, s table.Seat) error {
	return db.Queue(tx, "INSERT INTO seats (match_id, number, kind, name, color, level, player_id, member_id, guest) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
		matchID, s.Number, s.Kind, s.Name, s.Color, s.Level, s.PlayerID, s.MemberID, s.Guest)
}

// lockFor comes before the insertion of any step that is not ordinary, and t is what that step leads to. So one
// person's matches begin and end one at a time, and subscribers may rest on what they read of the people at the table.
func (r *Referee) lockFor(tx *gorm.DB, t *table.Table, ending *table.Ending) error {
	if ending != nil {
		if err := tell(tx, r.beforeEnd, t); err != nil {
			return err
		}
	}
	return account.Lock(tx, table.EveryoneIn(t.Seats)...)
}

// store follows the insertion of a step. It writes the match that the step leads to, and whatever the subscribers add.
func (r *Referee) store(tx *gorm.DB, before, t *table.Table, step Step, ending *table.Ending) error {
	if step.IsJoin() {
		// An account that was deleted since it asked has already been taken out of its matches, and would stay in this one.
		gone := db.Select(tx, "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE id = ? AND NOT deleted)", step.ActorID)
		if err := gone.RefuseIfAny(errNoAccount); err != nil {
			return err
		}
		if err := tell(tx, r.seatRules, t); err != nil {
			return err
		}
	}
	row := rowOf(t)
	err := db.Queue(tx, "UPDATE matches SET due_at = ?, winner = ?, reason = ? WHERE id = ?", row.DueAt, row.Winner, row.Reason, t.ID)
	if err == nil && step.Also != nil {
		err = step.Also(tx)
	}
	if err != nil {
		return err
	}
	if ending != nil {
		if err := db.Queue(tx, "DELETE FROM unfinished WHERE match_id = ?", t.ID); err != nil {
			return err
		}
		return tell(tx, r.onEnd, *ending)
	}
	for i, was := range before.Seats {
		if now := t.Seats[i]; now.PlayerID != was.PlayerID || now.Left() != was.Left() {
			return r.storeSeat(tx, t, was, now)
		}
	}
	return nil
}

// storeSeat updates a seat's row and its player's list of matches, after it was taken, given back or left.
func (r *Referee) storeSeat(tx *gorm.DB, t *table.Table, was, now table.Seat) error {
	var err error
	switch {
	case was.Free():
		err = list(tx, t.ID, now.PlayerID)
	case t.SeatsOf(was.PlayerID) == nil && (now.Left() || was.PlayerID != t.HostID):
		err = db.Queue(tx, "DELETE FROM unfinished WHERE account_id = ? AND match_id = ?", was.PlayerID, t.ID)
	}
	if err != nil || now.Left() {
		return err
	}
	if err := db.Queue(tx, "UPDATE seats SET player_id = ? WHERE match_id = ? AND number = ?", now.PlayerID, t.ID, now.Number); err != nil {
		return err
	}
	return tell(tx, r.onSeating, t)
}

func insertStep(tx *gorm.DB, matchID string, s Step) error {
	insert := s.insertion(matchID)
	return db.Exec(tx, insert.SQL, insert.Values...)
}

// list adds a match to an account's list of unfinished ones.
func list(tx *gorm.DB, matchID string, id account.ID) error {
	return db.Queue(tx, "INSERT INTO unfinished (account_id, match_id) VALUES (?, ?) ON CONFLICT DO NOTHING", id, matchID)
}

func tell[News any](tx *gorm.DB, subscribers []func(*gorm.DB, News) error, news News) error {
	for _, subscriber := range subscribers {
		if err := subscriber(tx, news); err != nil {
			return err
		}
	}
	return nil
}
