package api

import (
	"log/slog"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
)

// otherRoute stands for the site's pages and files, and for what was refused before it reached a route.
const otherRoute = "other"

// Observer is told of each answered request. It gets the route's pattern and
// not the path, since a match's id is its invitation.
type Observer func(method, route string, status int, took time.Duration)

// Observe adds an observer. Call it before [Server.Serve].
func (s *Server) Observe(observer Observer) {
	s.gate.observers = append(s.gate.observers, observer)
}

// report is the outermost middleware. It answers errors itself, to learn their status.
func (s *Server) report(c *fiber.Ctx) error {
	if len(s.gate.observers) == 0 {
		return c.Next()
	}
	start := s.gate.clock.Now()
	if err := c.Next(); err != nil {
		if err := sendProblem(c, err); err != nil {
			return err
		}
	}
	route := otherRoute
	if pattern := c.Route().Path; pattern != "/" { // which is that of all middleware
		route = strings.TrimPrefix(pattern, strings.TrimSuffix(s.gate.settings.Get().BasePath, "/"))
	}
	s.gate.observe(c.Method(), route, c.Response().StatusCode(), start)
	return nil
}

func (g *gate) observe(method, route string, status int, start time.Time) {
	for _, observer := range g.observers {
		observer(method, route, status, g.clock.Since(start))
	}
}

func logRequest(method, route string, status int, took time.Duration) {
	slog.Debug("request", "method", method, "route", route, "status", status, "took", took)
}
