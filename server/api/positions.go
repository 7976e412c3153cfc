package api

import (
	"time"

	"parlor/server/account"
	"parlor/server/bot"
	"parlor/server/config"
	"parlor/server/position"
)

// PositionRoutes play moves with no match, and ask the computer about where they lead.
type PositionRoutes struct {
	Positions position.Finder
	Bot       *bot.Bot
}

func (r PositionRoutes) routes() []route {
	return []route{
		{"POST", v1 + "/positions", anyone, setupBody, r.find},
		{"POST", v1 + "/positions/evaluation", anyone, setupBody, r.evaluate},
	}
}

// A whole class shares one address, and each of its moves in a lesson or an analysis is a request.
var (
	positionsFromAddress   = &rateLimit{1000, 10 * time.Millisecond}
	evaluationsFromAddress = &rateLimit{600, 25 * time.Millisecond}
)

func (r PositionRoutes) find(c *request) error {
	if err := c.spendByAddress(positionsFromAddress); err != nil {
		return err
	}
	line, err := body[position.Line](c)
	if err != nil {
		return err
	}
	return c.send(r.Positions.Find(line))
}

// evaluate needs no login only on a site where anyone could become a guest.
func (r PositionRoutes) evaluate(c *request) error {
	login, err := c.optionalLogin()
	if err != nil {
		return err
	}
	if login.ID == 0 && c.settings.Get().Guests != config.GuestsOn {
		return account.ErrLoggedOut
	}
	if err := c.spendByAddress(evaluationsFromAddress); err != nil {
		return err
	}
	form, err := body[struct {
		position.Line

		Effort int `json:"effort" validate:"min=1,max=5"`
	}](c)
	if err != nil {
		return err
	}
	found, err := r.Positions.Find(form.Line)
	if err != nil {
		return err
	}
	return c.send(r.Bot.Analyse(c.ctx, found, form.Effort, login.Account.ID))
}
