package account

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"gorm.io/gorm"
)

const (
	sweepEvery = time.Hour
	// A guest with no game to come back to, finished or not, is kept this long
	// after a visit. Any other is kept for as long as their login lasts.
	emptyGuestLifetime = 3 * 24 * time.Hour

	// A guest with no login cannot get one, or register, so nothing undoes this.
	abandoned = "guest AND NOT EXISTS (SELECT 1 FROM sessions WHERE account_id = accounts.id)"
)

// SweepGuests deletes idle guests, at once and then every hour, until ctx ends.
func (s *Store) SweepGuests(ctx context.Context, forget Forget) {
	for {
		if err := s.sweepGuests(ctx, forget); err != nil && ctx.Err() == nil {
			slog.Warn("deleting idle guests", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepEvery):
		}
	}
}

// sweepGuests first ends the idle guests' logins, in one write. A guest who
// visits or registers does so either before it, and is spared, or as nobody.
// A sweep that is cut short is finished by the next.
func (s *Store) sweepGuests(ctx context.Context, forget Forget) error {
	var idle []ID
	err := s.write(ctx, func(tx *gorm.DB) error {
		now := time.Now()
		err := tx.Exec(`
			DELETE FROM sessions WHERE account_id IN (SELECT id FROM accounts WHERE guest)
			AND (expires_at <= ? OR expires_at <= ?
				AND NOT EXISTS (SELECT 1 FROM accounts WHERE id = sessions.account_id AND kiosk)
				AND NOT EXISTS (SELECT 1 FROM unfinished WHERE account_id = sessions.account_id)
				AND NOT EXISTS (SELECT 1 FROM results WHERE account_id = sessions.account_id))`,
			now.UnixMilli(), now.Add(loginLifetime-emptyGuestLifetime).UnixMilli()).Error
		if err != nil {
			return err
		}
		return tx.Model(&Account{}).Where(abandoned).Order("id").Pluck("id", &idle).Error
	})
	if err != nil {
		return err
	}
	var failures []error
	for _, id := range idle {
		failures = append(failures, s.DeleteIfAbandoned(ctx, id, forget))
	}
	return errors.Join(failures...)
}

// DeleteIfAbandoned deletes an account if it is a guest whose login has ended.
func (s *Store) DeleteIfAbandoned(ctx context.Context, id ID, forget Forget) error {
	var found int64
	if err := s.db.Read(ctx).Model(&Account{}).Where("id = ?", id).Where(abandoned).Count(&found).Error; err != nil || found == 0 {
		return err
	}
	return s.Delete(ctx, id, forget)
}
