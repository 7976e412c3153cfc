package library

import (
	"context"
	"time"

	"gorm.io/gorm"
)

const (
	// An upload that is still arriving after this long was cut off by a crash, and will never be whole.
	receiptTimeout = 10 * time.Minute

	rowsPerDelete   = 200
	chunksPerDelete = 2
)

// sweep removes deleted files, and uploads that were cut short.
func (s *Store) sweep(ctx context.Context) error {
	stale := s.clock.Now().Add(-receiptTimeout).UnixMilli()
	var files []File
	err := s.db.Read(ctx).Where("account_id IS NULL OR status = ? AND created_at < ?", receiving, stale).Find(&files).Error
	if err != nil {
		return err
	}
	for _, file := range files {
		if err := s.clearGames(ctx, file); err != nil {
			return err
		}
		if err := s.clear(ctx, file, chunk{}.TableName(), chunksPerDelete); err != nil {
			return err
		}
		if err := s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&file).Error }); err != nil {
			return err
		}
	}
	return nil
}

// clearGames deletes all that an import of the file has left.
func (s *Store) clearGames(ctx context.Context, file File) error {
	for _, table := range []string{Summary{}.TableName(), text{}.TableName(), Refusal{}.TableName()} {
		if err := s.clear(ctx, file, table, rowsPerDelete); err != nil {
			return err
		}
	}
	return nil
}

// clear deletes a file's rows from a table, a few in each write, for as long as the file keeps its status.
func (s *Store) clear(ctx context.Context, file File, table string, perWrite int) error {
	for more := true; more; {
		err := s.db.Write(ctx, func(tx *gorm.DB) error {
			// Two servers would otherwise pick the same rows, and the second would take it that none are left.
			if err := lockFile(tx, file.ID); err != nil {
				return err
			}
			deleted := tx.Exec(`
				DELETE FROM `+table+` WHERE file_id = (SELECT id FROM library_files WHERE id = ? AND status = ?)
				AND number IN (SELECT number FROM `+table+` WHERE file_id = ? ORDER BY number LIMIT ?)`,
				file.ID, file.Status, file.ID, perWrite)
			more = deleted.RowsAffected == int64(perWrite)
			return deleted.Error
		})
		if err != nil {
			return err
		}
	}
	return nil
}
