package api

import (
	"parlor/server/ladder"
	"parlor/server/sticker"
)

// ProgressRoutes show how far someone has come. With no login they show the empty ladders and the empty book.
type ProgressRoutes struct {
	Ladders  *ladder.Store
	Stickers *sticker.Book
}

func (r ProgressRoutes) routes() []route {
	return []route{
		{"GET", v1 + "/ladders", anyone, noBody, forLearner(r.ladders)},
		{"GET", v1 + "/stickers", anyone, noBody, forLearner(r.stickers)},
		{"POST", v1 + "/stickers/seen", loggedIn, formBody, r.markSeen},
	}
}

func (r ProgressRoutes) ladders(c *request) error {
	return c.sendItems(r.Ladders.FindLadders(c.ctx, c.me))
}

func (r ProgressRoutes) stickers(c *request) error {
	return c.sendItems(r.Stickers.FindStickers(c.ctx, c.me))
}

func (r ProgressRoutes) markSeen(c *request) error {
	seen, err := body[struct {
		IDs []string `json:"ids" validate:"required,max=100"`
	}](c)
	if err != nil {
		return err
	}
	return c.sendNothing(r.Stickers.MarkSeen(c.ctx, c.me, seen.IDs))
}
