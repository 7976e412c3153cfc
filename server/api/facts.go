package api

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/facts"
	"parlor/server/fault"
)

type factsView struct {
	Day   string       `json:"day"`
	Items []facts.Fact `json:"items"`
}

func (s *Server) todaysFacts(c *fiber.Ctx) error {
	language := facts.Language(c.Query("language", string(facts.English)))
	if !language.Known() {
		return fault.Field("language", "invalid", "There are no facts in that language.")
	}
	now := time.Now().UTC()
	return c.JSON(factsView{Day: now.Format(time.DateOnly), Items: s.Facts.On(c.UserContext(), now, language)})
}
