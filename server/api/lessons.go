package api

import (
	"parlor/server/learn"
)

// LessonRoutes teach anyone, and keep the progress of whoever is logged in.
type LessonRoutes struct{ Lessons *learn.Store }

func (r LessonRoutes) routes() []route {
	return []route{
		{"GET", v1 + "/lessons", anyone, noBody, r.list},
		{"GET", v1 + "/lessons/:lesson/steps/:step", anyone, noBody, r.findStep},
		{"POST", v1 + "/lessons/:lesson/steps/:step", anyone, formBody, r.try},
	}
}

func (r LessonRoutes) list(c *request) error {
	if err := c.admitLearner(); err != nil {
		return err
	}
	return c.sendItems(r.Lessons.FindLessons(c.ctx, c.me))
}

func (r LessonRoutes) findStep(c *request) error {
	if err := c.admitLearner(); err != nil {
		return err
	}
	return c.send(r.Lessons.FindStep(c.Params("lesson"), c.Params("step")))
}

func (r LessonRoutes) try(c *request) error {
	if err := c.admitLearner(); err != nil {
		return err
	}
	tried, err := body[struct {
		Moves []string `json:"moves" validate:"required"`
	}](c)
	if err != nil {
		return err
	}
	return c.send(r.Lessons.Try(c.ctx, c.me, c.Params("lesson"), c.Params("step"), tried.Moves))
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
