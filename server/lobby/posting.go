package lobby

import (
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/match"
	"parlor/server/table"
)

// maxListed bounds the public list, and each list of what is [Pending].
const maxListed = 50

var errOwnerGone = errors.New("whoever posted this match no longer waits for it")

// FindPostings returns the public matches of the offered games that wait for players, newest first.
func (l *Lobby) FindPostings(ctx context.Context) ([]match.Document, error) {
	var offered []string
	for _, rules := range l.Referee.Games {
		if l.Offered(rules.Name()) {
			offered = append(offered, rules.Name())
		}
	}
	return l.findListed(ctx, l.DB.Read(ctx).Table(postings.table).Where("owner_state <> ? AND game IN ?", away, offered))
}

// post keeps a public match in the list for as long as it waits.
func (l *Lobby) post(tx *gorm.DB, t *table.Table) (err error) {
	if !t.Public {
		return nil
	}
	if t.Waiting() {
		pairable := t.Duel() && isStandard(t.Unranked, t.ClockSeconds) && slices.ContainsFunc(t.Seats, func(s table.Seat) bool { return s.Kind == table.Host })
		err = db.Queue(tx, `
			INSERT INTO lobby (match_id, game, category, host_id, pairable, created_at, owner_state) VALUES (?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT DO NOTHING`, t.ID, t.Game, t.Category, t.HostID, pairable, t.CreatedAt, l.firstState(t.HostID))
	} else if removed := tx.Exec("DELETE FROM lobby WHERE match_id = ?", t.ID); removed.RowsAffected == 0 {
		return removed.Error
	}
	if err != nil {
		return err
	}
	return l.Bus.Touch(tx, Topic, bus.AccountTopic(t.HostID))
}

// checkStillPosted keeps anyone from sitting down opposite nobody in the moment before a quick match is withdrawn.
func checkStillPosted(tx *gorm.DB, t *table.Table) error {
	if t.OriginKind != byQuickMatch {
		return nil
	}
	return db.Select(tx, "SELECT 1 FROM lobby WHERE match_id = ? AND owner_state = ?", t.ID, gone).RefuseIfAny(errOwnerGone)
}

// withdrawPosting calls a quick match off. An invitation only leaves the list, since its link may be with a friend.
func (l *Lobby) withdrawPosting(ctx context.Context, open openRequest) error {
	document, err := l.Referee.Append(ctx, open.MatchID, func(t *table.Table, _ table.Instant) (*match.Step, error) {
		if t.OriginKind != byQuickMatch || !t.Waiting() {
			return nil, nil
		}
		return &match.Step{Entry: table.Abort()}, nil
	})
	if err != nil || document.OriginKind == byQuickMatch {
		return err
	}
	return l.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := postings.one(tx, open).Delete(nil).Error; err != nil {
			return err
		}
		return l.touchAccounts(tx, open.OwnerID)
	})
}
