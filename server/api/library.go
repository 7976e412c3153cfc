package api

import (
	"math"
	"strconv"
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/library"
)

func (s *Server) libraryRoutes() []route {
	return []route{
		{"GET", v1 + "/library/files", noBody, s.loggedIn(s.libraryFiles)},
		{"POST", uploadPath, uploadBody, s.loggedIn(s.upload)},
		{"GET", v1 + "/library/files/:id", noBody, s.loggedIn(s.libraryFile)},
		{"DELETE", v1 + "/library/files/:id", noBody, s.loggedIn(s.deleteFile)},
		{"POST", v1 + "/library/files/:id/reread", formBody, s.loggedIn(s.reread)},
		{"GET", v1 + "/library/files/:id/refusals", noBody, s.loggedIn(s.refusals)},
		{"GET", v1 + "/library/games", noBody, s.loggedIn(s.libraryGames)},
		{"GET", v1 + "/library/games/:id", noBody, s.loggedIn(s.libraryGame)},
		{"GET", v1 + "/library/games/:id/pdn", noBody, s.loggedIn(s.exportLibraryGame)},
		{"GET", v1 + "/matches/:id/pdn", noBody, s.loggedIn(s.exportMatch)},
		{"GET", v1 + "/scores/pdn", noBody, s.loggedIn(s.exportMatches)},
	}
}

type fileView struct {
	library.File

	Progress  float64   `json:"progress"`
	Variant   *string   `json:"variant"`
	CreatedAt time.Time `json:"createdAt"`
}

func viewFile(file library.File) fileView {
	view := fileView{
		File: file, Progress: min(1, float64(file.BytesRead)/float64(file.Bytes)), CreatedAt: time.UnixMilli(file.CreatedAt).UTC(),
	}
	if file.Variant != "" {
		view.Variant = &file.Variant
	}
	return view
}

func (s *Server) libraryFiles(c *fiber.Ctx, login account.Login) error {
	files, err := s.Library.FindFiles(c.UserContext(), login.Account.ID)
	if err != nil {
		return err
	}
	used, err := s.Library.FindUsed(c.UserContext(), login.Account.ID)
	if err != nil {
		return err
	}
	items := make([]fileView, len(files))
	for i, file := range files {
		items[i] = viewFile(file)
	}
	return c.JSON(fiber.Map{"items": items, "used": used, "quota": library.Quota, "maxFileBytes": library.MaxFileBytes})
}

func (s *Server) upload(c *fiber.Ctx, login account.Login) error {
	// The raw body: Fiber's own would copy it, and inflate a compressed one past the limit.
	file, err := s.Library.Add(c.UserContext(), login.Account.ID, c.Query("name"), c.Query("variant"), c.Request().Body())
	if err != nil {
		return err
	}
	return c.Status(fiber.StatusAccepted).JSON(viewFile(file))
}

func (s *Server) libraryFile(c *fiber.Ctx, login account.Login) error {
	file, err := s.Library.FindFile(c.UserContext(), login.Account.ID, pathID[int64](c))
	if err != nil {
		return err
	}
	return c.JSON(viewFile(file))
}

func (s *Server) deleteFile(c *fiber.Ctx, login account.Login) error {
	if err := s.Library.Delete(c.UserContext(), login.Account.ID, pathID[int64](c)); err != nil {
		return err
	}
	return c.SendStatus(fiber.StatusNoContent)
}

func (s *Server) reread(c *fiber.Ctx, login account.Login) error {
	choice, err := body[struct {
		Variant string `json:"variant"`
	}](c)
	if err != nil {
		return err
	}
	if err := s.limits.imports.take(login.Account); err != nil {
		return err
	}
	file, err := s.Library.Reread(c.UserContext(), login.Account.ID, pathID[int64](c), choice.Variant)
	if err != nil {
		return err
	}
	return c.Status(fiber.StatusAccepted).JSON(viewFile(file))
}

func (s *Server) refusals(c *fiber.Ctx, login account.Login) error {
	after, err := queryNumber(c, "cursor", 0, math.MaxInt32, 0)
	if err != nil {
		return err
	}
	limit, err := queryNumber(c, "limit", 1, maxPage, defaultPage)
	if err != nil {
		return err
	}
	items, more, err := s.Library.FindRefusals(c.UserContext(), login.Account.ID, pathID[int64](c), int(after), int(limit))
	if err != nil {
		return err
	}
	var next *string
	if more {
		next = new(strconv.Itoa(items[len(items)-1].Number))
	}
	return c.JSON(fiber.Map{"items": items, "next": next})
}

func (s *Server) libraryGames(c *fiber.Ctx, login account.Login) error {
	file, err := queryNumber(c, "file", 1, math.MaxInt64, 0)
	if err != nil {
		return err
	}
	limit, err := queryNumber(c, "limit", 1, maxPage, defaultPage)
	if err != nil {
		return err
	}
	after := library.ParseGameID(c.Query("cursor"))
	if c.Query("cursor") != "" && after == (library.GameID{}) {
		return fault.Field("cursor", "invalid", "Use the `next` of the page before.")
	}
	items, more, err := s.Library.FindGames(c.UserContext(), login.Account.ID,
		library.Query{File: file, Text: c.Query("q"), After: after, Limit: int(limit)})
	if err != nil {
		return err
	}
	var next *string
	if more {
		next = &items[len(items)-1].ID
	}
	return c.JSON(fiber.Map{"items": items, "next": next})
}

func (s *Server) libraryGame(c *fiber.Ctx, login account.Login) error {
	game, err := s.Library.FindGame(c.UserContext(), login.Account.ID, library.ParseGameID(c.Params("id")))
	if err != nil {
		return err
	}
	return c.JSON(game)
}
