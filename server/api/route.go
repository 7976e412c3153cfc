package api

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofiber/fiber/v2"
	"golang.org/x/time/rate"

	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/match"
	"parlor/server/settings"
)

const v1 = "/api/v1"

// Routes is one subject's part of the API. A test holds openapi.yaml to all of them together.
type Routes interface{ routes() []route }

type route struct {
	method, path string
	access       access
	maxBody      int
	handle       func(*request) error
}

// access is who may use a route.
type access int

const (
	anyone access = iota
	loggedIn
	// cachedLogin is loggedIn for the busiest routes, such as those of play. It takes the login from a cache.
	cachedLogin
	// unmanaged is loggedIn for what a group's managed player may not do.
	unmanaged
	// adminOnly reads the right with each request, so taking it away holds at once on every server.
	adminOnly
)

// gate is what every request passes through. It knows who sent one, from where, and how often they may.
type gate struct {
	settings *settings.Store
	clock    *clock.Clock
	accounts *account.Store

	observers []Observer
	draining  atomic.Bool
	throttles sync.Map // one for each *rateLimit that has been used
	budgets   budgets
	// These pace what the log says of a proxy that is set up wrongly, since any visitor can bring that about.
	warnOfOtherHost, warnOfUntrusted rate.Sometimes
}

func newGate(config Config) *gate {
	return &gate{
		settings: config.Settings, clock: config.Clock, accounts: config.Accounts, budgets: budgets{used: map[share]int{}},
		warnOfOtherHost: rate.Sometimes{Interval: time.Minute}, warnOfUntrusted: rate.Sometimes{Interval: time.Hour},
	}
}

// caller is who asks for something, in a request or over a socket.
type caller struct {
	*gate

	ctx context.Context
	// login is zero on a route that is open to anyone, and me is its account's id.
	login account.Login
	me    account.ID
}

// admit takes a login as the caller's, and counts a read or a write against it.
func (c *caller) admit(login account.Login, method string) error {
	c.login, c.me = login, login.Account.ID
	return c.spend(limitOfMethod(method))
}

// request is what a handler reads from and answers through.
type request struct {
	*fiber.Ctx
	caller
}

// handler reads a route's body and checks its access before it calls the route.
func (g *gate) handler(r route) fiber.Handler {
	return func(ctx *fiber.Ctx) error {
		c := &request{Ctx: ctx, caller: caller{gate: g, ctx: ctx.UserContext()}}
		if r.maxBody != streamedBody {
			release, err := c.readBody(r.maxBody)
			defer release()
			if err != nil {
				return err
			}
		}
		if err := c.authorise(r.access); err != nil {
			return err
		}
		err := r.handle(c)
		if err == nil && r.access == adminOnly && !fiber.IsMethodSafe(r.method) {
			slog.Info("an administrator acted", "admin", c.me, "method", r.method, "path", c.Path())
		}
		return err
	}
}

func (c *request) authorise(needed access) error {
	if needed == anyone {
		return nil
	}
	find := c.accounts.FindLogin
	if needed == cachedLogin {
		find = c.accounts.RecallLogin
	}
	login, err := c.findLogin(find)
	if err != nil {
		return err
	}
	if err := c.admit(login, c.Method()); err != nil {
		return err
	}
	if needed == adminOnly && !c.login.Account.Admin {
		return account.ErrNotAdmin
	}
	if needed == unmanaged && c.login.Account.Managed {
		return account.ErrManaged
	}
	return nil
}

// send answers with what a subject returned: its error, or else the value as JSON.
func (c *request) send(value any, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(value)
}

// sendItems is send for a list.
func (c *request) sendItems(items any, err error) error {
	return c.send(fiber.Map{"items": items}, err)
}

// sendMatch is send for a match, which is encoded already.
func (c *request) sendMatch(document match.Document, err error) error {
	if err != nil {
		return err
	}
	c.Set(fiber.HeaderContentType, fiber.MIMEApplicationJSON)
	return c.Send(document.JSON)
}

// sendNothing is send for a subject that returns only an error.
func (c *request) sendNothing(err error) error {
	if err != nil {
		return err
	}
	return c.SendStatus(fiber.StatusNoContent)
}

// created sets the status that the answer has unless it is an error.
func (c *request) created() *request {
	c.Status(fiber.StatusCreated)
	return c
}
