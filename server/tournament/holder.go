package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

// Holder exports a person's tournaments, and takes a deleted account out of them. Its results stay, under no name.
// The tournaments that it organised outside any group are deleted, with the names that it typed.
func (s *Store) Holder() account.Holder {
	return account.Holder{
		Tables: map[string]account.Eraser{
			"tournaments": account.ByForeignKey, "tournament_players": account.ByForeignKey, "tournament_log": account.KeepID,
		},
		KeepsGuests: "tournament_players", Export: s.export, Lock: lockThoseOf, Depart: s.depart, Merge: s.merge,
	}
}

// updatePlayers changes the players that a condition selects without reading their tournaments, since a whole class may
// be deleted in one write. The caller has locked those. What follows from it is left to the timers' job.
func (s *Store) updatePlayers(tx *gorm.DB, change map[string]any, condition string, values ...any) error {
	var players []playerRow
	if err := tx.Where(condition, values...).Find(&players).Error; err != nil {
		return err
	}
	return inTurn(players, func(p playerRow) error {
		return cmp.Or(tx.Model(&p).Updates(change).Error, s.makeDue(tx, p.TournamentID, s.Clock.Instant().Site), s.touch(tx, p.TournamentID))
	})
}

// nameless is the change that leaves a player's results and nothing else of them.
func nameless() map[string]any {
	return map[string]any{"account_id": nil, "name": "", "status": Removed}
}

func (s *Store) depart(tx *gorm.DB, id, _ account.ID) error {
	disowned := tx.Model(&row{}).Where("organiser_id = ?", id).Update("organiser_id", nil)
	if disowned.RowsAffected > 0 {
		db.AfterCommit(tx, func() { s.sweeper.RunWithin(0) })
	}
	return cmp.Or(disowned.Error, s.updatePlayers(tx, nameless(), "account_id = ?", id))
}

// removeMember takes someone who is no longer in a group out of its unfinished tournaments.
func (s *Store) removeMember(tx *gorm.DB, groupID string, id account.ID) error {
	db.AfterCommit(tx, func() { s.sweeper.RunWithin(gatherEndingsFor) }) // the whole group may be going
	return s.updatePlayers(tx, map[string]any{"status": Removed},
		"account_id = ? AND tournament_id IN (SELECT id FROM tournaments WHERE group_id = ? AND finished_at = 0)", id, groupID)
}

// merge gives an account a guest's places. Where the account has one of its own, the guest's is left nameless.
func (s *Store) merge(ctx context.Context, guest, to account.ID, write account.Write) error {
	return write(ctx, func(tx *gorm.DB) error {
		if err := lockThoseOf(tx, guest); err != nil {
			return err
		}
		err := s.updatePlayers(tx, nameless(), "account_id = ? AND tournament_id IN (SELECT tournament_id FROM tournament_players WHERE account_id = ?)", guest, to)
		if err != nil {
			return err
		}
		return cmp.Or(s.updatePlayers(tx, map[string]any{"account_id": to, "name": ""}, "account_id = ?", guest), s.tell(tx, &playerRow{AccountID: &to}))
	})
}

// export writes a line for each tournament that an account organises by itself or plays in.
func (s *Store) export(ctx context.Context, archive *account.Archive, id account.ID) {
	archive.Add("tournaments.jsonl", func(w io.Writer) error {
		var ids []string
		err := s.DB.Read(ctx).Model(&row{}).Order("created_at, id").
			Where("organiser_id = ? OR id IN (SELECT tournament_id FROM tournament_players WHERE account_id = ?)", id, id).Pluck("id", &ids).Error
		if err != nil {
			return err
		}
		return inTurn(ids, func(tournamentID string) error {
			d, err := s.Find(ctx, tournamentID, Viewer{ID: id})
			if errors.Is(err, errNoTournament) {
				return nil
			} else if err != nil {
				return err
			}
			d.JoinCode, d.ProjectorToken = "", "" // a file gets passed on, and these are keys
			return json.NewEncoder(w).Encode(d)
		})
	})
}
