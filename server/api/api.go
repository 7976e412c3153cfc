// Package api is the HTTP face of the site. A handler reads a request, calls a subject and answers.
// Each subject has a file with a type of [Routes], which holds only what its handlers need.
package api

import (
	"context"
	"embed"
	"log/slog"
	"net"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/recover"

	"parlor/server/account"
	"parlor/server/api/site"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/settings"
)

// Description is the API in OpenAPI's YAML.
//
//go:embed openapi.yaml
var Description string

const (
	// Other applications on the same host set large cookies, which are sent here too.
	maxHeaderBytes = 12 << 10

	readTimeout = 30 * time.Second
	idleTimeout = 2 * time.Minute
)

var errShuttingDown = fault.New(fault.Unavailable, "The server is shutting down.")

// Config is what a [Server] needs whichever routes it has.
type Config struct {
	Settings *settings.Store
	DB       *db.DB
	Clock    *clock.Clock
	Accounts *account.Store
	Frontend embed.FS
}

// Server answers HTTP requests.
type Server struct {
	gate    *gate
	db      *db.DB
	app     *fiber.App
	stopped atomic.Bool
}

// New returns a server for these routes. They are tried in order, so the busiest should come first.
func New(config Config, subjects ...Routes) (*Server, error) {
	s := &Server{gate: newGate(config), db: config.DB}
	pages, err := site.Handler(config.Frontend, config.Settings.Get().BasePath, func() string { return config.Settings.Get().SiteName })
	if err != nil {
		return nil, err
	}
	s.app = fiber.New(fiber.Config{
		DisableStartupMessage:        true,
		DisablePreParseMultipartForm: true,
		Immutable:                    true,
		CaseSensitive:                true,
		ReadBufferSize:               maxHeaderBytes,
		ReadTimeout:                  readTimeout,
		IdleTimeout:                  idleTimeout,
		ErrorHandler:                 sendProblem,
		ReduceMemoryUsage:            true,
		// Only a body's first byte is read before its route is known. body.go reads the rest, up to that route's limit.
		StreamRequestBody: true,
		BodyLimit:         1,
		// With no proxy listed, Fiber believes no forwarded header. proxy.go reads them.
		EnableTrustedProxyCheck: true,
	})
	s.app.Server().KeepHijackedConns = true // the hub closes its sockets
	s.app.Use(s.report, recover.New(recover.Config{EnableStackTrace: true, StackTraceHandler: logPanic}))
	if slog.Default().Enabled(context.Background(), slog.LevelDebug) {
		s.Observe(logRequest)
	}
	s.app.Use(s.hangUpIfStopped, s.gate.setSecurityHeaders, s.gate.refuseCrossSiteWrites)

	base := strings.TrimSuffix(config.Settings.Get().BasePath, "/")
	for _, subject := range append(subjects, s) {
		for _, r := range subject.routes() {
			s.app.Add(r.method, base+r.path, s.gate.handler(r))
			if r.method == fiber.MethodGet {
				s.app.Head(base+r.path, s.gate.handler(r))
			}
		}
	}
	s.app.Use(pages)
	return s, nil
}

// Serve answers requests until [Server.Shutdown].
func (s *Server) Serve(on net.Listener) error {
	return s.app.Listener(newListener(on, s.app.Server()))
}

// Shutdown stops listening, and waits for the requests under way or the end of ctx.
func (s *Server) Shutdown(ctx context.Context) error {
	s.gate.draining.Store(true)
	defer s.stopped.Store(true)
	return s.app.ShutdownWithContext(ctx)
}

// hangUpIfStopped ends a connection that has outlasted the shutdown, such as that of a long download. After a restore
// the process lives on, and a browser would go on asking this server, whose database is closed. Now it connects again.
func (s *Server) hangUpIfStopped(c *fiber.Ctx) error {
	if s.stopped.Load() {
		return c.Context().Conn().Close()
	}
	return c.Next()
}

func (s *Server) routes() []route {
	return []route{
		{"GET", "/healthz", anyone, noBody, health},
		{"GET", "/readyz", anyone, noBody, s.ready},
		{"GET", v1 + "/openapi.yaml", anyone, noBody, openAPI},
	}
}

func health(c *request) error { return c.SendString("ok\n") }

func (s *Server) ready(c *request) error {
	if s.gate.draining.Load() {
		return errShuttingDown
	}
	if err := s.db.Ping(c.ctx); err != nil {
		return &fault.Error{Code: fault.Unavailable, Message: "The database does not answer.", Cause: err}
	}
	return health(c)
}

func openAPI(c *request) error {
	c.Set(fiber.HeaderContentType, "application/yaml")
	return c.SendString(Description)
}

func logPanic(c *fiber.Ctx, value any) {
	slog.Error("panic in a request", "route", c.Route().Path, "panic", value, "stack", string(debug.Stack()))
}
