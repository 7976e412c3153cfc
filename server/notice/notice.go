// Package notice tells everyone on the site who has just won.
package notice

import (
	"context"
	"time"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/table"
)

const (
	// keptNotices is far more than can arrive between two reads of them.
	keptNotices = 10_000
	// forgetEvery is how often the older ones are deleted.
	forgetEvery = 10 * time.Second
	// noticeStored wakes every server's announcer.
	noticeStored bus.Kind = "notice"
)

// notice is a stored win.
type notice struct {
	// Number counts up with no gaps, in the order of the commits.
	Number    int64 `gorm:"primaryKey"`
	AccountID account.ID
	Game      string
	// Color is set when the winner was someone at the account's screen who is not credited.
	Color string
	// Guest is set by findAfter unless the winner is a registered account.
	Guest bool `gorm:"->"`
}

// Record stores a win within the commit that ends its match, unless it is a computer's.
func (a *Announcer) Record(tx *gorm.DB, ending table.Ending) error {
	if ending.Outcome.Winner == game.Nobody {
		return nil
	}
	winner := ending.Seats[ending.Outcome.Winner]
	if winner.Kind == table.Computer {
		return nil
	}
	if id := winner.Credited(); id != 0 {
		winner.PlayerID, winner.Color = id, ""
	}
	db.AfterCommit(tx, func() { a.Bus.Publish(noticeStored, bus.Message{}) })
	return inOrder(tx, `
		INSERT INTO notices (number, account_id, game, color) VALUES ((SELECT COALESCE(MAX(number), 0) + 1 FROM notices), ?, ?, ?)`,
		winner.PlayerID, ending.Game, winner.Color)
}

// inOrder runs a statement that sees every notice before its own. The whole site takes
// turns at that, so the turn is taken as late as can be, and ends with the same round trip.
func inOrder(tx *gorm.DB, statement string, values ...any) error {
	const name = "notices"
	return db.Last(tx, name, func() error {
		if err := db.Lock(tx, name); err != nil {
			return err
		}
		return db.Queue(tx, statement, values...)
	})
}

// forgetOld deletes all but the newest notices. With none to delete, it writes nothing.
func (a *Announcer) forgetOld(ctx context.Context) error {
	var oldest, newest int64
	err := db.Select(a.DB.Read(ctx), "SELECT COALESCE((SELECT MIN(number) FROM notices), 0), COALESCE((SELECT MAX(number) FROM notices), 0)").
		Scan(&oldest, &newest)
	if err != nil || newest-oldest < keptNotices {
		return err
	}
	return a.DB.Write(ctx, func(tx *gorm.DB) error {
		return db.Queue(tx, "DELETE FROM notices WHERE number <= ?", newest-keptNotices)
	})
}

// findAfter returns the notices after a number, oldest first.
func (a *Announcer) findAfter(ctx context.Context, number int64) (notices []notice, err error) {
	var n notice
	err = db.Select(a.DB.Read(ctx), `
		SELECT number, account_id, game, color, NOT EXISTS (SELECT 1 FROM accounts WHERE id = account_id AND NOT guest)
		FROM notices WHERE number > ? ORDER BY number`, number,
	).Each(func() { notices = append(notices, n) }, &n.Number, &n.AccountID, &n.Game, &n.Color, &n.Guest)
	return notices, err
}

// findNewest returns the last few notices, newest first.
func (a *Announcer) findNewest(ctx context.Context, limit int) (notices []notice, err error) {
	err = a.DB.Read(ctx).Order("number DESC").Limit(limit).Find(&notices).Error
	return notices, err
}

// Holder leaves a deleted account's notices, which then name nobody.
func (*Announcer) Holder() account.Holder {
	return account.Holder{Tables: map[string]account.Eraser{"notices": account.KeepID}}
}
