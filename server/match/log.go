package match

import (
	"errors"

	"gorm.io/gorm"

	"parlor/server/db"
	"parlor/server/table"
)

const (
	// ActiveAtSQL is the site time of [table.Table.ActiveAt], for a row of matches.
	ActiveAtSQL     = "COALESCE((SELECT site_time FROM actions WHERE match_id = matches.id AND NOT note ORDER BY version DESC LIMIT 1), opened_at)"
	lastPlayedFirst = ActiveAtSQL + " DESC"
)

// versionRow says how far a match has got.
type versionRow struct {
	ID      string
	Version int
	// Reason is empty until the match is over.
	Reason string
}

// withVersions makes a query of matches give a [versionRow] for each.
func withVersions(query *gorm.DB) *gorm.DB {
	return query.Table("matches").Select("id, reason, COALESCE((SELECT MAX(version) FROM actions WHERE match_id = matches.id), 0) AS version")
}

// insertion is the statement that adds a step to a log.
func (s Step) insertion(matchID string) db.Statement {
	return db.Statement{
		SQL: `INSERT INTO actions (match_id, version, type, seat, move, data, actor_id, digest, wall_time, site_time, note)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		Values: []any{matchID, s.Version, s.Type, s.Seat, s.Move, s.Data, int64(s.ActorID), s.digest, s.WallTime, s.SiteTime, s.Note},
	}
}

// tryInsertStep returns errLostRace if the step's place is taken. Unlike a refusal by the key, that lets a write go on.
func tryInsertStep(tx *gorm.DB, matchID string, s Step) error {
	insert := s.insertion(matchID)
	inserted := tx.Exec(insert.SQL+" ON CONFLICT DO NOTHING", insert.Values...)
	if inserted.Error == nil && inserted.RowsAffected == 0 {
		return errLostRace
	}
	return inserted.Error
}

// asLostRace names the errors by which the database refuses an insertion.
func asLostRace(err error) error {
	if errors.Is(err, gorm.ErrDuplicatedKey) || errors.Is(err, gorm.ErrForeignKeyViolated) {
		return errLostRace
	}
	return err
}

// findLog returns a match's entries after a version, and its result if it is over. One query reads both, so they agree.
func findLog(tx *gorm.DB, id string, after int) (entries []table.Entry, result *table.Result, err error) {
	var e table.Entry
	var stored table.Result
	exists := false
	// With no entries there is still one row, for the match alone, whose version is 0.
	err = db.Select(tx, `
		SELECT winner, reason, COALESCE(version, 0), COALESCE(type, ''), COALESCE(seat, 0), COALESCE(move, ''), COALESCE(data, ''),
			COALESCE(actor_id, 0), COALESCE(wall_time, 0), COALESCE(site_time, 0), COALESCE(note, FALSE)
		FROM matches LEFT JOIN actions ON match_id = id AND version > ? WHERE id = ? ORDER BY version`, after, id,
	).Each(func() {
		if exists = true; e.Version > 0 {
			entries = append(entries, e)
		}
	}, &stored.Winner, &stored.Reason, &e.Version, &e.Type, &e.Seat, &e.Move, &e.Data, &e.ActorID, &e.WallTime, &e.SiteTime, &e.Note)
	switch {
	case err != nil:
		return nil, nil, err
	case !exists:
		return nil, nil, ErrNoMatch
	case stored.Reason == "":
		return entries, nil, nil
	}
	return entries, &stored, nil
}

// findEntries returns all the entries that make a table.
func findEntries(tx *gorm.DB, t *table.Table) ([]table.Entry, error) {
	entries, _, err := findLog(tx, t.ID, 0)
	return entries[:min(len(entries), t.Version)], err
}
