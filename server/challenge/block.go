package challenge

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/fault"
)

const (
	maxBlocks = 500
	// A blocked person's challenge is stored like any other, and runs out unseen. So nothing tells them of the block.
	notBlocked = "NOT EXISTS (SELECT 1 FROM blocks WHERE account_id = challenged_id AND blocked_id = challenger_id)"
)

// FindBlocked returns whom an account has blocked, last blocked first.
func FindBlocked(tx *gorm.DB, id account.ID) (ids []account.ID, err error) {
	err = tx.Table("blocks").Where("account_id = ?", id).Order("created_at DESC, blocked_id").Pluck("blocked_id", &ids).Error
	return ids, err
}

// FindBlockers returns those among some accounts that have blocked one.
func FindBlockers(tx *gorm.DB, id account.ID, among []account.ID) (ids []account.ID, err error) {
	err = tx.Table("blocks").Where("blocked_id = ? AND account_id IN ?", id, among).Pluck("account_id", &ids).Error
	return ids, err
}

// FindBlocks is [FindBlocked] with names.
func (s *Store) FindBlocks(ctx context.Context, id account.ID) ([]Person, error) {
	ids, err := FindBlocked(s.DB.Read(ctx), id)
	if err != nil {
		return nil, err
	}
	return s.findPeople(ctx, ids)
}

// Block hides another's challenges from an account. One that is open now is declined, as it would be without a block.
func (s *Store) Block(ctx context.Context, id, other account.ID) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := account.Lock(tx, id, other); err != nil {
			return err
		}
		blocked, err := FindBlocked(tx, id)
		if err != nil || slices.Contains(blocked, other) {
			return err
		}
		if len(blocked) >= maxBlocks {
			return fault.New(fault.TooManyBlocks, "You have blocked 500 people. Unblock someone first.")
		}
		// Someone may have left the group since they sent their challenge.
		if _, err := take(tx.Where("challenger_id = ? AND challenged_id = ?", other, id)); err != nil {
			if err := s.checkKnown(tx, id, other); err != nil {
				return err
			}
		}
		if err := tx.Exec("INSERT INTO blocks (account_id, blocked_id, created_at) VALUES (?, ?, ?)", id, other, s.now()).Error; err != nil {
			return err
		}
		if err := s.closeBetween(tx, id, other); err != nil {
			return err
		}
		return s.Bus.Touch(tx, bus.AccountTopic(id))
	})
}

// Unblock undoes a block, if there is one. A challenge that it hid shows if it is still open.
func (s *Store) Unblock(ctx context.Context, id, other account.ID) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM blocks WHERE account_id = ? AND blocked_id = ?", id, other).Error; err != nil {
			return err
		}
		return s.Bus.Touch(tx, bus.AccountTopic(id))
	})
}
