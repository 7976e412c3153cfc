package match

import (
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/table"
)

// matchesPerHandOver take about as long to store as a few dozen moves.
const matchesPerHandOver = 10

// HandOver says that a guest's place in a match has gone to the account that the guest logged in to.
type HandOver struct {
	MatchID   string
	Guest, To account.ID
}

// OnHandOver subscribes to each [HandOver]. The subscriber runs inside that commit.
func (r *Referee) OnHandOver(subscriber func(tx *gorm.DB, change HandOver) error) {
	r.onHandOver = append(r.onHandOver, subscriber)
}

// merge gives an account a guest's matches. The unfinished ones go first, and their pages are told at once.
// The page of a finished one learns of it from its next heartbeat.
func (r *Referee) merge(ctx context.Context, guest, to account.ID, write account.Write) error {
	handOverAll := func(ids []string) error {
		for some := range slices.Chunk(ids, matchesPerHandOver) {
			err := write(ctx, func(tx *gorm.DB) (err error) {
				for i := 0; err == nil && i < len(some); i++ {
					err = r.handOver(tx, HandOver{some[i], guest, to})
				}
				return err
			})
			if err != nil {
				return err
			}
		}
		return nil
	}
	var ids []string
	if err := unfinished(r.DB.Read(ctx), guest).Pluck("id", &ids).Error; err != nil {
		return err
	}
	if err := handOverAll(ids); err != nil {
		return err
	}
	documents, err := r.FindAll(ctx, ids)
	if err != nil {
		return err
	}
	for _, document := range documents {
		r.announce(document, nil)
	}
	return r.eachPage(ctx, guest, handOverAll)
}

// handOver rewrites a match as if the account had played it from the start. The entry in the log is for the copies that
// servers and pages hold already. A finished match in which the account has a result of its own is left as it is.
func (r *Referee) handOver(tx *gorm.DB, change HandOver) error {
	var row versionRow
	if err := withVersions(tx).Where("id = ?", change.MatchID).Take(&row).Error; errors.Is(err, gorm.ErrRecordNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	var seats []table.Seat
	if err := tx.Table("seats").Where("match_id = ?", change.MatchID).Find(&seats).Error; err != nil {
		return err
	}
	newSeat := map[string]any{"player_id": change.To}
	if slices.ContainsFunc(seats, func(s table.Seat) bool { return s.Credited() == change.To }) {
		if row.Reason != "" {
			return nil
		}
		newSeat["kind"] = table.Local
	}
	now, err := r.nowToStore(tx)
	if err != nil {
		return err
	}
	entry := table.HandOver(change.Guest, change.To)
	entry.Version, entry.WallTime, entry.SiteTime = row.Version+1, now.Wall, now.Site
	if err := tryInsertStep(tx, change.MatchID, Step{Entry: entry}); errors.Is(err, errLostRace) {
		return r.handOver(tx, change)
	} else if err != nil {
		return err
	}
	if err := tx.Table("seats").Where("match_id = ? AND player_id = ?", change.MatchID, change.Guest).Updates(newSeat).Error; err != nil {
		return err
	}
	values := map[string]any{"match": change.MatchID, "guest": change.Guest, "to": change.To}
	for _, statement := range []string{
		"UPDATE matches SET host_id = @to WHERE id = @match AND host_id = @guest",
		"UPDATE actions SET actor_id = @to WHERE match_id = @match AND actor_id = @guest",
		`UPDATE unfinished SET account_id = @to WHERE match_id = @match AND account_id = @guest
			AND NOT EXISTS (SELECT 1 FROM unfinished WHERE match_id = @match AND account_id = @to)`,
		"DELETE FROM unfinished WHERE match_id = @match AND account_id = @guest",
	} {
		if err := tx.Exec(statement, values).Error; err != nil {
			return err
		}
	}
	return tell(tx, r.onHandOver, change)
}
