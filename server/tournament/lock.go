package tournament

import (
	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/standings"
	"parlor/server/table"
)

// lock keeps a tournament as it is until the write ends, with its players, pairings and log.
func lock(tx *gorm.DB, id string) error {
	if !account.Legible(id) { // PostgreSQL refuses some text
		return nil
	}
	return lockWhere(tx, "id = ?", id)
}

func lockWhere(tx *gorm.DB, condition string, values ...any) error {
	return db.LockRows(tx, row{}.TableName(), condition, values...)
}

// lockForEnding locks the tournament of a match that is about to end. An organiser's write takes
// the tournament and then its matches, so an ending that took them the other way round would deadlock.
func lockForEnding(tx *gorm.DB, t *table.Table) error {
	if t.OriginKind != Origin {
		return nil
	}
	return lock(tx, originOf(t).ID)
}

// lockForLeaving locks all of a group's unfinished tournaments, since a leader may be entering the member in any of them.
func lockForLeaving(tx *gorm.DB, groupID string, _ account.ID) error {
	return lockWhere(tx, "group_id = ? AND finished_at = 0", groupID)
}

// lockThoseOf locks the tournaments that an account organises, plays in, or can be entered in by a leader.
func lockThoseOf(tx *gorm.DB, id account.ID) error {
	return lockWhere(tx, `id IN (
		SELECT id FROM tournaments WHERE organiser_id = ?
		UNION SELECT tournament_id FROM tournament_players WHERE account_id = ?
		UNION SELECT id FROM tournaments JOIN group_members USING (group_id) WHERE account_id = ? AND finished_at = 0)`, id, id, id)
}

// lockPlayers locks all the players' accounts at once, before a write begins or orders its first match. Taken match
// by match they would be out of order, and deadlock with the ending of a game between two of them elsewhere.
func (e *event) lockPlayers(tx *gorm.DB, newcomers ...account.ID) error {
	if e.playersLocked {
		return account.Lock(tx, newcomers...)
	}
	e.playersLocked = true
	ids := newcomers
	for _, p := range e.players {
		if p.AccountID != nil {
			ids = append(ids, *p.AccountID)
		}
	}
	return account.Lock(tx, ids...)
}

// lockNewcomer locks the account that is joining. In an arena the same write may go on to pair everyone.
func (e *edit) lockNewcomer() error {
	if e.Format == standings.Arena {
		return e.lockPlayers(e.tx, e.actor)
	}
	return account.Lock(e.tx, e.actor)
}
