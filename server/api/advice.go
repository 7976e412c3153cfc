package api

import (
	"parlor/server/bot"
	"parlor/server/library"
	"parlor/server/match"
)

// AdviceRoutes ask the computer for a hint, or to review a match or a library's game.
type AdviceRoutes struct {
	Bot     *bot.Bot
	Referee *match.Referee
	Library *library.Store
}

func (r AdviceRoutes) routes() []route {
	return []route{
		{"POST", v1 + "/matches/:id/hint", loggedIn, noBody, r.hint},
		{"GET", v1 + "/matches/:id/review", loggedIn, noBody, r.review(r.matchLine)},
		{"POST", v1 + "/matches/:id/review", loggedIn, noBody, r.review(r.matchLine)},
		{"GET", v1 + "/library/games/:id/review", loggedIn, noBody, r.review(r.libraryLine)},
		{"POST", v1 + "/library/games/:id/review", loggedIn, noBody, r.review(r.libraryLine)},
	}
}

func (r AdviceRoutes) hint(c *request) error {
	return c.send(r.Bot.Hint(c.ctx, c.Params("id"), c.me))
}

// review returns the handler that shows a game's review, and for a POST starts it too.
func (r AdviceRoutes) review(findLine func(*request) (match.Line, error)) func(*request) error {
	return func(c *request) error {
		line, err := findLine(c)
		if err != nil {
			return err
		}
		if c.Method() == "POST" {
			return c.send(r.Bot.StartReview(c.ctx, line, c.me))
		}
		return c.send(r.Bot.FindReview(c.ctx, line, c.me))
	}
}

func (r AdviceRoutes) matchLine(c *request) (match.Line, error) {
	return r.Referee.FindLine(c.ctx, c.Params("id"), c.me)
}

func (r AdviceRoutes) libraryLine(c *request) (match.Line, error) {
	return r.Library.FindLine(c.ctx, c.me, library.ParseGameID(c.Params("id")))
}
