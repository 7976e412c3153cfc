package challenge

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
)

// Holder exports and erases a person's challenges and blocks. The export leaves out who has blocked them.
func (s *Store) Holder() account.Holder {
	return account.Holder{
		Tables: map[string]account.Eraser{"challenges": account.ByForeignKey, "blocks": account.ByForeignKey},
		Export: func(ctx context.Context, archive *account.Archive, id account.ID) {
			archive.AddJSON("challenges.json", func() (any, error) {
				var rows []row
				err := s.DB.Read(ctx).Where("challenger_id = ? OR challenged_id = ? AND "+notBlocked, id, id).Order("created_at, id").Find(&rows).Error
				if err != nil {
					return nil, err
				}
				return s.presentAll(ctx, rows)
			})
			archive.AddJSON("blocks.json", func() (any, error) { return s.FindBlocks(ctx, id) })
		},
		Leave: s.leave,
		// Blocks go along in both directions, so logging in is no way out of one.
		Merge: account.InOneWrite(`
			INSERT INTO blocks (account_id, blocked_id, created_at) SELECT @to, blocked_id, created_at FROM blocks
			WHERE account_id = @guest AND blocked_id <> @to ON CONFLICT DO NOTHING`, `
			INSERT INTO blocks (account_id, blocked_id, created_at) SELECT account_id, @to, created_at FROM blocks
			WHERE blocked_id = @guest AND account_id <> @to ON CONFLICT DO NOTHING`),
	}
}

// leave takes a deleted account's challenges off the other people's pages.
func (s *Store) leave(ctx context.Context, id account.ID) error {
	var rows []row
	err := s.DB.Read(ctx).Where("challenger_id = ? OR challenged_id = ?", id, id).Find(&rows).Error
	for i := 0; err == nil && i < len(rows); i++ {
		err = s.DB.Write(ctx, func(tx *gorm.DB) error {
			if err := account.Lock(tx, rows[i].ChallengerID, rows[i].ChallengedID); err != nil {
				return err
			}
			if err := tx.Delete(&rows[i]).Error; err != nil {
				return err
			}
			return s.tell(tx, rows[i])
		})
	}
	return err
}
