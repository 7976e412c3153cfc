package api

import (
	"time"

	"parlor/server/position"
)

// PositionRoutes play moves with no match, for anyone.
type PositionRoutes struct{ Positions position.Finder }

func (r PositionRoutes) routes() []route {
	return []route{{"POST", v1 + "/positions", anyone, setupBody, r.find}}
}

// A whole class shares one address, and each of its moves in a lesson is a request.
var positionsFromAddress = &rateLimit{1000, 10 * time.Millisecond}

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
