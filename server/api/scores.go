package api

import (
	"math"
	"strconv"
	"time"
	_ "time/tzdata" // a container has no zone files

	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/score"
)

const (
	defaultPage = 20
	maxPage     = 100
)

type scoreView struct {
	score.Result
	match.Setup

	FinishedAt time.Time `json:"finishedAt"`
}

func (s *Server) scoreRoutes() []route {
	return []route{
		{"GET", v1 + "/scores", noBody, s.loggedIn(s.history)},
		{"GET", v1 + "/scores/totals", noBody, s.loggedIn(s.totals)},
		{"GET", v1 + "/scores/days", noBody, s.loggedIn(s.calendar)},
	}
}

func (s *Server) history(c *fiber.Ctx, login account.Login) error {
	before, err := queryNumber(c, "cursor", 1, math.MaxInt64, 0)
	if err != nil {
		return err
	}
	limit, err := queryNumber(c, "limit", 1, maxPage, defaultPage)
	if err != nil {
		return err
	}
	results, next, err := s.Scores.FindHistory(c.UserContext(), login.Account.ID, score.Query{Before: before, Limit: int(limit)})
	if err != nil {
		return err
	}
	ids := make([]string, len(results))
	for i, result := range results {
		ids[i] = result.MatchID
	}
	setups, err := s.Referee.FindSetups(c.UserContext(), ids)
	if err != nil {
		return err
	}
	items := make([]scoreView, len(results))
	for i, result := range results {
		items[i] = scoreView{result, setups[result.MatchID], time.UnixMilli(result.FinishedAt).UTC()}
	}
	var cursor *string
	if next != 0 {
		cursor = new(strconv.FormatInt(next, 10))
	}
	return c.JSON(fiber.Map{"items": items, "next": cursor})
}

func (s *Server) totals(c *fiber.Ctx, login account.Login) error {
	totals, err := s.Scores.FindTotals(c.UserContext(), login.Account.ID)
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"items": totals})
}

func (s *Server) calendar(c *fiber.Ctx, login account.Login) error {
	if c.Query("game") == "" {
		return fault.Field("game", "required", "This is required.")
	}
	zone, err := time.LoadLocation(c.Query("timeZone"))
	if err != nil {
		return fault.Field("timeZone", "invalid", "Use an IANA name, such as Europe/Madrid.")
	}
	calendar, err := s.Scores.FindCalendar(c.UserContext(), login.Account.ID, c.Query("game"), time.Now().In(zone))
	if err != nil {
		return err
	}
	return c.JSON(calendar)
}
