package api

import (
	"parlor/server/learn"
)

// LessonRoutes teach anyone, and keep the progress of whoever is logged in.
type LessonRoutes struct{ Lessons *learn.Store }

func (r LessonRoutes) routes() []route {
	return []route{
		{"GET", v1 + "/lessons", anyone, noBody, forLearner(r.list)},
		{"GET", v1 + "/lessons/:lesson/steps/:step", anyone, noBody, forLearner(r.findStep)},
		{"POST", v1 + "/lessons/:lesson/steps/:step", anyone, formBody, withMoves(r.try)},
	}
}

func (r LessonRoutes) list(c *request) error {
	return c.sendItems(r.Lessons.FindLessons(c.ctx, c.me))
}

func (r LessonRoutes) findStep(c *request) error {
	return c.send(r.Lessons.FindStep(c.Params("lesson"), c.Params("step")))
}

func (r LessonRoutes) try(c *request, moves []string) error {
	return c.send(r.Lessons.Try(c.ctx, c.me, c.Params("lesson"), c.Params("step"), moves, c.Get(idempotencyKey)))
}

// forLearner is for a route that is open to anyone, and that keeps the progress of whoever is logged in.
func forLearner(handle func(*request) error) func(*request) error {
	return func(c *request) error {
		if err := c.admitLearner(); err != nil {
			return err
		}
		return handle(c)
	}
}

// withMoves is forLearner for a body that holds moves.
func withMoves(handle func(c *request, moves []string) error) func(*request) error {
	return forLearner(func(c *request) error {
		form, err := body[struct {
			Moves []string `json:"moves" validate:"required"`
		}](c)
		if err != nil {
			return err
		}
		return handle(c, form.Moves)
	})
}

// admitLearner holds whoever is logged in to their own limits, and anyone else to those of their address.
func (c *request) admitLearner() (err error) {
	if c.login, err = c.optionalLogin(); err != nil {
		return err
	}
	if c.me = c.login.Account.ID; c.me == 0 {
		return c.spendByAddress(positionsFromAddress)
	}
	return c.spend(limitOfMethod(c.Method()))
}
