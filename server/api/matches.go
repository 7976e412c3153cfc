package api

import (
	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/match"
)

func (s *Server) createMatch(c *fiber.Ctx, login account.Login) error {
	request, err := body[match.Request](c)
	if err != nil {
		return err
	}
	if err := s.limits.newMatches.Take(login.Account.ID); err != nil {
		return err
	}
	document, err := s.Referee.Create(c.UserContext(), login.Account, request)
	return sendMatch(c.Status(fiber.StatusCreated), document, err)
}

func (s *Server) findMatch(c *fiber.Ctx, _ account.Login) error {
	document, err := s.Referee.Find(c.UserContext(), c.Params("id"))
	return sendMatch(c, document, err)
}

func (s *Server) joinMatch(c *fiber.Ctx, login account.Login) error {
	document, err := s.Referee.Join(c.UserContext(), c.Params("id"), login.Account.ID)
	return sendMatch(c, document, err)
}

func (s *Server) act(c *fiber.Ctx, login account.Login) error {
	action, err := body[match.Action](c)
	if err != nil {
		return err
	}
	document, err := s.Referee.Act(c.UserContext(), c.Params("id"), login.Account.ID, action)
	return sendMatch(c, document, err)
}

func (s *Server) unfinishedMatches(c *fiber.Ctx, login account.Login) error {
	documents, err := s.Referee.FindUnfinished(c.UserContext(), login.Account.ID)
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"items": documents})
}

func sendMatch(c *fiber.Ctx, document match.Document, err error) error {
	if err != nil {
		return err
	}
	c.Set(fiber.HeaderContentType, fiber.MIMEApplicationJSON)
	return c.Send(document.JSON)
}
