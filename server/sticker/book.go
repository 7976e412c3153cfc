// Package sticker fills each person's sticker book.
//
// A sticker is earned as soon as another subject's records say so, which is why what was done before there was a
// sticker for it counts too. This package stores only which have been shown. From then on they are kept for good.
package sticker

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/config"
	"parlor/server/db"
)

// Sticker is a place in one person's book.
type Sticker struct {
	// ID is stored, so it must never change.
	ID   string `json:"id"`
	Kind string `json:"kind"`
	// Game, Chapter and Lesson say what earns it, where they apply.
	Game    string `json:"game,omitempty"`
	Chapter string `json:"chapter,omitempty"`
	Lesson  string `json:"lesson,omitempty"`
	// Level counts from 1: it is a rung's, or the place in a series of growing totals.
	Level int `json:"level,omitempty"`
	// Have and Need count the steps, wins, puzzles or brushings. It is earned once they are equal.
	Have int `json:"have"`
	Need int `json:"need"`
	// New marks one that is earned and has not been shown yet.
	New bool `json:"new"`
}

func (s Sticker) earned() bool { return s.Have >= s.Need }

// Source lists the stickers of one kind, with how far a person has come towards each.
type Source func(ctx context.Context, id account.ID) ([]Sticker, error)

// Book finds stickers. Their owner may be zero, for someone with no login, who has earned none.
type Book struct {
	DB       *db.DB
	Clock    *clock.Clock
	Settings func() config.Config
	// Sources are in the order of the book's pages.
	Sources []Source
}

type seenSticker struct {
	Sticker string `json:"sticker"`
	SeenAt  int64  `json:"seenAt"`
}

// FindStickers returns every place in a person's book.
func (b *Book) FindStickers(ctx context.Context, owner account.ID) ([]Sticker, error) {
	seen, err := b.findSeen(ctx, owner)
	if err != nil {
		return nil, err
	}
	book := []Sticker{}
	for _, source := range b.Sources {
		stickers, err := source(ctx, owner)
		if err != nil {
			return nil, err
		}
		for _, s := range stickers {
			kept := slices.ContainsFunc(seen, func(row seenSticker) bool { return row.Sticker == s.ID })
			if kept || s.earned() {
				s.Have, s.New = s.Need, !kept
			}
			if s.earned() || b.offers(s) {
				book = append(book, s)
			}
		}
	}
	return book, nil
}

// offers reports whether the site offers what earns a sticker.
func (b *Book) offers(s Sticker) bool {
	if s.Kind == brushing {
		return b.Settings().Teeth
	}
	return s.Game == "" || b.Settings().Offers(s.Game)
}

// MarkSeen notes that some stickers have been shown. It passes over any that is not new, so it cannot earn one.
func (b *Book) MarkSeen(ctx context.Context, owner account.ID, ids []string) error {
	book, err := b.FindStickers(ctx, owner)
	shown := slices.DeleteFunc(book, func(s Sticker) bool { return !s.New || !slices.Contains(ids, s.ID) })
	if err != nil || len(shown) == 0 {
		return err
	}
	return b.DB.Write(ctx, func(tx *gorm.DB) (err error) {
		for i := 0; err == nil && i < len(shown); i++ {
			err = tx.Exec("INSERT INTO stickers (account_id, sticker, seen_at) SELECT id, ?, ? FROM accounts WHERE id = ? ON CONFLICT DO NOTHING",
				shown[i].ID, b.Clock.Now().UnixMilli(), owner).Error
		}
		return err
	})
}

func (b *Book) findSeen(ctx context.Context, owner account.ID) (seen []seenSticker, err error) {
	err = b.DB.Read(ctx).Table("stickers").Where("account_id = ?", owner).Order("seen_at, sticker").Scan(&seen).Error
	return seen, err
}

// Holder exports the stickers that a person has been shown, if any, and erases them with the account.
func (b *Book) Holder() account.Holder {
	return account.Holder{
		Tables:      map[string]account.Eraser{"stickers": account.ByForeignKey},
		KeepsGuests: "stickers",
		Merge: account.InOneWrite(`
			INSERT INTO stickers (account_id, sticker, seen_at)
			SELECT @to, sticker, seen_at FROM stickers WHERE account_id = @guest ON CONFLICT DO NOTHING`),
		Export: func(ctx context.Context, archive *account.Archive, id account.ID) {
			if seen, err := b.findSeen(ctx, id); err != nil || len(seen) > 0 {
				archive.AddJSON("stickers.json", func() (any, error) { return seen, err })
			}
		},
	}
}
