package api

import (
	_ "embed"

	"github.com/gofiber/fiber/v2"

	"parlor/server/fault"
)

// Description is the API in OpenAPI's YAML.
//
//go:embed openapi.yaml
var Description string

func (s *Server) siteRoutes() []route {
	socket := s.Hub.Handler(s.admitSocket)
	return []route{
		{"GET", "/healthz", noBody, health},
		{"GET", "/readyz", noBody, s.ready},
		{"GET", "/ws", noBody, socket},
		{"GET", v1 + "/ws", noBody, socket},
		{"GET", v1 + "/openapi.yaml", noBody, openAPI},
		{"GET", v1 + "/site", noBody, s.site},
		{"GET", v1 + "/facts", noBody, s.todaysFacts},
	}
}

func openAPI(c *fiber.Ctx) error {
	c.Set(fiber.HeaderContentType, "application/yaml")
	return c.SendString(Description)
}

func health(c *fiber.Ctx) error {
	return c.SendString("ok\n")
}

func (s *Server) ready(c *fiber.Ctx) error {
	if s.draining.Load() {
		return fault.New(fault.Unavailable, "The server is shutting down.")
	}
	if err := s.DB.Ping(c.UserContext()); err != nil {
		return &fault.Error{Code: fault.Unavailable, Message: "The database does not answer.", Cause: err}
	}
	return health(c)
}
