package account

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
)

const (
	sweepEvery = time.Hour
	// A guest with no game to come back to, finished or not, is kept this long
	// after a visit. Any other is kept for as long as their login lasts.
	emptyGuestLifetime = 3 * 24 * time.Hour

	// A guest with no login cannot get one, or register.
	abandoned = "guest AND NOT EXISTS (SELECT 1 FROM sessions WHERE account_id = accounts.id)"
)

// sweepGuests first ends the idle guests' logins, in one write. A guest who
// visits or registers does so either before it, and is spared, or as nobody.
// A sweep that is cut short is finished by the next.
func (s *Store) sweepGuests(ctx context.Context) error {
	var idle []ID
	err := s.write(ctx, func(tx *gorm.DB) error {
		empty := tx.Where("expires_at <= ?", s.now()+(loginLifetime-emptyGuestLifetime).Milliseconds()).
			Where("NOT EXISTS (SELECT 1 FROM accounts WHERE id = sessions.account_id AND kiosk)")
		for _, holder := range s.holders {
			if holder.KeepsGuests != "" {
				empty = empty.Where("NOT EXISTS (SELECT 1 FROM " + holder.KeepsGuests + " WHERE account_id = sessions.account_id)")
			}
		}
		err := tx.Where("account_id IN (SELECT id FROM accounts WHERE guest)").
			Where(tx.Where("expires_at <= ?", s.now()).Or(empty)).Delete(&session{}).Error
		if err != nil {
			return err
		}
		return tx.Model(&Account{}).Where(abandoned).Order("id").Pluck("id", &idle).Error
	})
	if err != nil {
		return err
	}
	for _, id := range idle {
		err = errors.Join(err, s.deleteIfAbandoned(ctx, id))
	}
	return err
}

// deleteIfAbandoned looks again under the account's lock, since a write that
// was under way as the last login ended may have registered the guest.
func (s *Store) deleteIfAbandoned(ctx context.Context, id ID) error {
	var found int64
	err := s.write(ctx, func(tx *gorm.DB) error {
		if err := s.lockWithHoldings(tx, id); err != nil {
			return err
		}
		if err := tx.Model(&Account{}).Where("id = ?", id).Where(abandoned).Count(&found).Error; err != nil || found == 0 {
			return err
		}
		return s.markDeleted(tx, id, 0)
	})
	if err == nil && found > 0 {
		s.beginErasing(ctx, id)
	}
	return err
}
