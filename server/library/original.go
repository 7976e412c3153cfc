package library

import (
	"context"
	"io"
)

// WriteOriginal writes a file as it was uploaded, a chunk at a time.
func (s *Store) WriteOriginal(ctx context.Context, w io.Writer, file File) error {
	for number, written := 0, 0; written < file.Bytes; number++ {
		var part chunk
		if err := s.db.Read(ctx).Where("file_id = ? AND number = ?", file.ID, number).Take(&part).Error; err != nil {
			return err
		}
		if _, err := w.Write(part.Data); err != nil {
			return err
		}
		written += len(part.Data)
	}
	return nil
}
