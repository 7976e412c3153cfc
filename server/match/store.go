package match

import (
	"cmp"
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

// insert writes a new match, with the entries that it starts with.
func (r *Referee) insert(tx *gorm.DB, t *table.Table, entries []table.Entry) error {
	if err := tx.Create(new(rowOf(t))).Error; err != nil {
		return err
	}
	seats := make([]seatRow, len(t.Seats))
	for i, s := range t.Seats {
		seats[i] = seatRow{s, t.ID}
	}
	if err := tx.Create(&seats).Error; err != nil {
		return err
	}
	for _, e := range entries {
		if err := insertStep(tx, t.ID, Step{Entry: e}); err != nil {
			return err
		}
	}
	if !t.HandedIn {
		if err := list(tx, t.ID, append(t.Players(), t.HostID)...); err != nil {
			return err
		}
	}
	if err := tell(tx, r.seatRules, t); err != nil {
		return err
	}
	return tell(tx, r.onSeating, t)
}

// store follows the insertion of a step. It writes the match that the step leads to, and whatever the subscribers add.
func (r *Referee) store(tx *gorm.DB, before, t *table.Table, step Step, ending *table.Ending) error {
	if ending != nil {
		if err := tell(tx, r.beforeEnd, t); err != nil {
			return err
		}
	}
	if step.IsJoin() {
		// An account that was deleted since it asked has already been taken out of its matches, and would stay in this one.
		if found, err := account.FindGuestFlags(tx, []account.ID{step.ActorID}); len(found) == 0 {
			return cmp.Or(err, errNoAccount)
		}
		if err := tell(tx, r.seatRules, t); err != nil {
			return err
		}
	}
	row := rowOf(t)
	err := db.Exec(tx, "UPDATE matches SET due_at = ?, winner = ?, reason = ? WHERE id = ?", row.DueAt, row.Winner, row.Reason, t.ID)
	if err == nil && step.Also != nil {
		err = step.Also(tx)
	}
	if err != nil {
		return err
	}
	if ending != nil {
		if err := db.Exec(tx, "DELETE FROM unfinished WHERE match_id = ?", t.ID); err != nil {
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
		err = db.Exec(tx, "DELETE FROM unfinished WHERE account_id = ? AND match_id = ?", was.PlayerID, t.ID)
	}
	if err != nil || now.Left() {
		return err
	}
	if err := db.Exec(tx, "UPDATE seats SET player_id = ? WHERE match_id = ? AND number = ?", now.PlayerID, t.ID, now.Number); err != nil {
		return err
	}
	return tell(tx, r.onSeating, t)
}

func insertStep(tx *gorm.DB, matchID string, s Step) error {
	insert := s.insertion(matchID)
	return db.Exec(tx, insert.SQL, insert.Values...)
}

// list adds a match to each account's list of unfinished ones. It passes over deleted accounts.
func list(tx *gorm.DB, matchID string, ids ...account.ID) error {
	return tx.Exec(`
		INSERT INTO unfinished (account_id, match_id) SELECT id, ? FROM accounts WHERE id IN ? AND NOT deleted
		ON CONFLICT DO NOTHING`, matchID, ids).Error
}

func tell[News any](tx *gorm.DB, subscribers []func(*gorm.DB, News) error, news News) error {
	for _, subscriber := range subscribers {
		if err := subscriber(tx, news); err != nil {
			return err
		}
	}
	return nil
}
