package api

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/fault"
)

func (s *Server) ratings(c *fiber.Ctx, login account.Login) error {
	ratings, err := s.Scores.FindRatings(c.UserContext(), login.Account.ID, time.Now())
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"items": ratings})
}

func (s *Server) rivals(c *fiber.Ctx, login account.Login) error {
	rivals, err := s.Scores.FindRivals(c.UserContext(), login.Account.ID)
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"items": rivals})
}

func (s *Server) leaderboard(c *fiber.Ctx, _ account.Login) error {
	for _, name := range []string{"game", "category"} {
		if c.Query(name) == "" {
			return fault.Field(name, "required", "This is required.")
		}
	}
	if err := s.checkGame(c.Query("game")); err != nil {
		return err
	}
	leaders, err := s.Scores.FindLeaders(c.UserContext(), c.Query("game"), c.Query("category"), time.Now())
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"items": leaders})
}
