package api

import (
	"bytes"
	"context"
	"io"

	"github.com/gofiber/fiber/v2"

	"parlor/pkg/checkers"
	"parlor/server/account"
	"parlor/server/library"
	"parlor/server/score"
)

// attachPDN names a download. The name must be the server's own, never a person's text.
func attachPDN(c *fiber.Ctx, name string) {
	c.Attachment(name + ".pdn")
	c.Set(fiber.HeaderContentType, fiber.MIMETextPlainCharsetUTF8)
}

func (s *Server) exportLibraryGame(c *fiber.Ctx, login account.Login) error {
	id := library.ParseGameID(c.Params("id"))
	text, err := s.Library.FindText(c.UserContext(), login.Account.ID, id)
	if err != nil {
		return err
	}
	attachPDN(c, "game-"+id.String())
	return c.Send(text)
}

func (s *Server) exportMatch(c *fiber.Ctx, _ account.Login) error {
	var text bytes.Buffer
	if err := s.writeMatch(c.UserContext(), &text, c.Params("id")); err != nil {
		return err
	}
	attachPDN(c, "match-"+c.Params("id")) // a match was found, so this is an id
	return c.Send(text.Bytes())
}

func (s *Server) exportMatches(c *fiber.Ctx, login account.Login) error {
	if err := s.limits.exports.Take(login.Account.ID); err != nil {
		return err
	}
	ctx := context.WithoutCancel(c.UserContext()) // the body is read after the handler returns
	file := &matchFile{
		find: func(before int64) ([]score.Result, int64, error) {
			filter := score.Filter{Game: checkers.Game{}.Name()}
			return s.Scores.FindHistory(ctx, login.Account.ID, score.Query{Filter: filter, Before: before, Limit: exportPage})
		},
		write: func(w io.Writer, id string) error { return s.writeMatch(ctx, w, id) },
	}
	// A failure on the first page can still be an answer. A later one breaks off the download.
	if err := file.turnPage(); err != nil {
		return err
	}
	attachPDN(c, "matches")
	return c.SendStream(file)
}

// matchFile is a history as PDN. It replays each match only when the one before has been read.
type matchFile struct {
	find  func(before int64) (page []score.Result, next int64, err error)
	write func(w io.Writer, id string) error

	page   []score.Result
	next   int64
	unread bytes.Buffer
}

func (f *matchFile) Read(p []byte) (int, error) {
	if f.unread.Len() == 0 && len(f.page) == 0 && f.next != 0 {
		if err := f.turnPage(); err != nil {
			return 0, err
		}
	}
	if f.unread.Len() == 0 && len(f.page) > 0 {
		if err := f.write(&f.unread, f.page[0].MatchID); err != nil {
			return 0, err
		}
		f.page = f.page[1:]
	}
	return f.unread.Read(p)
}

func (f *matchFile) turnPage() (err error) {
	f.page, f.next, err = f.find(f.next)
	return err
}
