package inbox

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/match"
	"parlor/server/table"
)

// maxEndings is how many unseen endings are kept for an account. The older ones are still in its history.
const maxEndings = 20

// recordEnding notes a match's end for each player but the one whose own action ended it. An open
// page is no proof that someone saw it, since the tab may be hidden, so the page itself says so.
func recordEnding(tx *gorm.DB, ending table.Ending) error {
	players := ending.Players()
	if ending.HandedIn || ending.Aborted() && len(players) < 2 {
		return nil
	}
	for _, id := range players {
		if id == ending.ActorID {
			continue
		}
		err := db.Queue(tx, "INSERT INTO unseen_endings (account_id, match_id, ended_at) SELECT id, ?, ? FROM accounts WHERE id = ? AND NOT deleted",
			ending.ID, ending.ActiveAt.Wall, id)
		if err != nil {
			return err
		}
		// The first subquery finds nobody unless there are too many, which spares nearly everyone the sorting.
		err = db.Queue(tx, `
			DELETE FROM unseen_endings WHERE account_id = (SELECT account_id FROM unseen_endings WHERE account_id = ? LIMIT 1 OFFSET ?)
			AND match_id NOT IN (SELECT match_id FROM unseen_endings WHERE account_id = ? ORDER BY ended_at DESC, match_id LIMIT ?)`,
			id, maxEndings, id, maxEndings)
		if err != nil {
			return err
		}
	}
	return nil
}

func endingsOf(tx *gorm.DB, id account.ID) *gorm.DB {
	return tx.Table("unseen_endings").Where("account_id = ?", id)
}

func (in *Inbox) findEndings(ctx context.Context, id account.ID) ([]match.Document, error) {
	var ids []string
	if err := endingsOf(in.DB.Read(ctx), id).Order("ended_at DESC, match_id").Pluck("match_id", &ids).Error; err != nil {
		return nil, err
	}
	return in.Referee.FindAll(ctx, ids)
}

// MarkSeen takes an ending out of an account's inbox, on all its devices. If it is not there, nothing is written.
func (in *Inbox) MarkSeen(ctx context.Context, id account.ID, matchID string) error {
	var ids []string
	if err := endingsOf(in.DB.Read(ctx), id).Pluck("match_id", &ids).Error; err != nil || !slices.Contains(ids, matchID) {
		return err
	}
	return in.DB.Write(ctx, func(tx *gorm.DB) error {
		db.AfterCommit(tx, func() { in.Bus.Publish(bus.Transient, news(id, matchID)) })
		return endingsOf(tx, id).Where("match_id = ?", matchID).Delete(nil).Error
	})
}

// Holder erases a deleted account's unseen endings. The matches themselves are the referee's to export.
func (*Inbox) Holder() account.Holder {
	return account.Holder{Tables: map[string]account.Eraser{"unseen_endings": account.ByForeignKey}}
}
