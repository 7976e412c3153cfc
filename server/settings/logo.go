package settings

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	_ "image/jpeg" // These let package image read their formats.
	_ "image/png"
	"slices"

	_ "golang.org/x/image/webp" // So does this.
	"gorm.io/gorm"

	"parlor/server/db"
	"parlor/server/fault"
)

const (
	// MaxLogoBytes is the most that a logo's file may hold.
	MaxLogoBytes = 1 << 20
	// maxLogoSide bounds the memory that decoding takes, here and in every visitor's browser.
	maxLogoSide = 2048
)

// logoFormats has no SVG, which can hold a script.
var logoFormats = []string{"png", "jpeg", "webp"}

var (
	errNoPicture    = fault.Field("logo", "picture_unreadable", "That is not a whole PNG, JPEG or WebP picture.")
	errLargePicture = fault.Field("logo", "picture_too_large", fmt.Sprintf("Use a picture of at most %d pixels a side.", maxLogoSide))
)

// Logo is the picture beside the site's name. The zero value is no logo.
type Logo struct {
	// Digest tells this picture from any other.
	Digest    string
	MediaType string
	Content   []byte
}

// Logo returns the logo in force. The caller must not change its content.
func (s *Store) Logo() Logo { return s.current.Load().logo }

// SetLogo stores a picture in place of the last one. Its content says what it is, whatever its file was called.
func (s *Store) SetLogo(ctx context.Context, content []byte) error {
	size, format, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil || !slices.Contains(logoFormats, format) || min(size.Width, size.Height) == 0 {
		return errNoPicture
	}
	if max(size.Width, size.Height) > maxLogoSide {
		return errLargePicture
	}
	if _, _, err := image.Decode(bytes.NewReader(content)); err != nil {
		return errNoPicture
	}
	digest := sha256.Sum256(content)
	logo := Logo{Digest: hex.EncodeToString(digest[:8]), MediaType: "image/" + format, Content: content}
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := s.removeLogo(tx); err != nil {
			return err
		}
		return tx.Table("logo").Create(&logo).Error
	})
}

// RemoveLogo brings the mascot back.
func (s *Store) RemoveLogo(ctx context.Context) error { return s.DB.Write(ctx, s.removeLogo) }

func (s *Store) removeLogo(tx *gorm.DB) error {
	if err := db.Lock(tx, settingsLock); err != nil {
		return err
	}
	if err := tx.Exec("DELETE FROM logo").Error; err != nil {
		return err
	}
	return s.touch(tx)
}
