package api

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/facts"
)

type factsView struct {
	Day   string       `json:"day"`
	Items []facts.Fact `json:"items"`
}

func (s *Server) todaysFacts(c *fiber.Ctx) error {
	now := time.Now().UTC()
	return c.JSON(factsView{Day: now.Format(time.DateOnly), Items: s.Facts.On(c.UserContext(), now)})
}
