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
	var rows []struct {
		table.Entry
		table.Result
	}
	err = tx.Raw(`
		SELECT winner, reason, version, type, seat, move, data, actor_id, wall_time, site_time, note
		FROM matches LEFT JOIN actions ON match_id = id AND version > ? WHERE id = ? ORDER BY version`, after, id).Scan(&rows).Error
	if err != nil {
		return nil, nil, err
	}
	if len(rows) == 0 {
		return nil, nil, ErrNoMatch
	}
	for _, row := range rows {
		if row.Version > 0 { // with no entries, there is one row for the match alone
			entries = append(entries, row.Entry)
		}
	}
	if rows[0].Reason != "" {
		result = new(rows[0].Result)
	}
	return entries, result, nil
}

// findEntries returns all the entries that make a table.
func findEntries(tx *gorm.DB, t *table.Table) ([]table.Entry, error) {
	entries, _, err := findLog(tx, t.ID, 0)
	return entries[:min(len(entries), t.Version)], err
}
