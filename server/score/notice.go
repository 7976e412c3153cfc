package score

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

// keptNotices is far more than can arrive between two reads of them.
const keptNotices = 10_000

// Notice is a win to tell everyone about.
type Notice struct {
	// Number counts up with no gaps, in the order of the commits.
	Number    int64 `gorm:"primaryKey"`
	AccountID account.ID
	Game      string
	// Color is set when the winner was someone else at the account's screen.
	Color string
	// Teeth is the site's total once this win is counted.
	Teeth int64
	// Guest is set by FindNotices unless the winner is a registered account.
	Guest bool `gorm:"->"`
}

// FindNotices returns the notices after a number, oldest first.
func (s *Store) FindNotices(ctx context.Context, after int64) ([]Notice, error) {
	var notices []Notice
	err := s.db.Read(ctx).
		Select("*, NOT EXISTS (SELECT 1 FROM accounts WHERE id = account_id AND NOT guest) AS guest").
		Where("number > ?", after).Order("number").Find(&notices).Error
	return notices, err
}

// FindLastNotice returns the newest notice, which is zero if there has been none.
func (s *Store) FindLastNotice(ctx context.Context) (Notice, error) {
	var notice Notice
	err := s.db.Read(ctx).Order("number DESC").Limit(1).Find(&notice).Error
	return notice, err
}

// FindTeeth returns how many teeth the whole site has cleaned.
func (s *Store) FindTeeth(ctx context.Context) (int64, error) {
	last, err := s.FindLastNotice(ctx)
	return last.Teeth, err
}

func createNotice(tx *gorm.DB, notice Notice, teeth int) (err error) {
	if notice.Teeth, err = count(tx, "teeth", int64(teeth)); err != nil {
		return err
	}
	if notice.Number, err = count(tx, "notices", 1); err != nil {
		return err
	}
	err = db.Exec(tx, "INSERT INTO notices (number, account_id, game, color, teeth) VALUES (?, ?, ?, ?, ?)",
		notice.Number, notice.AccountID, notice.Game, notice.Color, notice.Teeth)
	if err != nil {
		return err
	}
	return db.Exec(tx, "DELETE FROM notices WHERE number <= ?", notice.Number-keptNotices)
}
