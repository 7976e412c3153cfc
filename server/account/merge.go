package account

import (
	"context"

	"gorm.io/gorm"
)

// Merger gives an account what a subject holds on a guest, in small writes. After a failure it may be run again.
type Merger func(ctx context.Context, guest, to ID, write Write) error

// InOneWrite returns the [Merger] of a subject that holds few rows on a guest. The statements can name @guest and @to.
func InOneWrite(statements ...string) Merger {
	return func(ctx context.Context, guest, to ID, write Write) error {
		return write(ctx, func(tx *gorm.DB) error {
			err := Lock(tx, guest, to)
			for i := 0; err == nil && i < len(statements); i++ {
				err = tx.Exec(statements[i], map[string]any{"guest": guest, "to": to}).Error
			}
			return err
		})
	}
}

// Replace ends a browser's old login, which may be zero, now that it has a new one. If the old one was a guest's,
// the new account first gets that guest's games and scores, and the guest is deleted. After a failure the guest
// is still logged in, and replacing it again takes over the rest.
func (s *Store) Replace(ctx context.Context, old, next Login) error {
	guest := old.Account
	switch {
	case old.ID == 0:
		return nil
	case !guest.Guest || guest.ID == next.Account.ID:
		return s.LogOut(ctx, old)
	}
	for _, holder := range s.holders {
		if holder.Merge == nil {
			continue
		}
		if err := holder.Merge(ctx, guest.ID, next.Account.ID, s.db.Write); err != nil {
			return err
		}
	}
	// The guest's other devices have not shown that the account is theirs.
	if err := s.write(ctx, func(tx *gorm.DB) error { return s.endAllAccess(tx, guest.ID, guestMerged) }); err != nil {
		return err
	}
	return s.Delete(ctx, guest.ID)
}
