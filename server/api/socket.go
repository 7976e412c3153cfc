package api

import (
	"context"
	"net/http"

	"github.com/gofiber/fiber/v2"

	"parlor/server/bus"
	"parlor/server/live"
	"parlor/server/match"
	"parlor/server/table"
)

// bySocket stands for the method in what observers are told of an action that came over a socket.
const bySocket = "WS"

// SocketRoutes open a page's websocket, over which it hears of changes and sends its actions in matches.
type SocketRoutes struct {
	Hub     *live.Hub
	Matches MatchRoutes
}

func (r SocketRoutes) routes() []route {
	return []route{
		{"GET", v1 + "/ws", anyone, noBody, r.open},
		{"GET", "/ws", anyone, noBody, r.open},
	}
}

func (r SocketRoutes) open(c *request) error {
	if err := c.checkSameSite(c.Ctx); err != nil {
		return err
	}
	login, err := c.optionalLogin()
	if err != nil {
		return err
	}
	visitor := live.Visitor{Address: c.address(), Login: login.ID, Account: login.Account.ID, Act: r.actor(c.gate, login.Token)}
	if r.Hub.Upgrade(c.Context(), visitor) != nil {
		return fiber.ErrUpgradeRequired
	}
	return nil
}

// actor answers and reports the actions of a socket that was opened with a login's token.
func (r SocketRoutes) actor(g *gate, token string) live.Actor {
	return func(ctx context.Context, id string, action []byte) (bus.Message, any) {
		start := g.clock.Now()
		document, err := r.act(&caller{gate: g, ctx: ctx}, token, id, action)
		if err != nil {
			refusal := describe(err, bySocket, actionsPath)
			g.observe(bySocket, actionsPath, refusal.Status, start)
			return bus.Message{}, refusal
		}
		g.observe(bySocket, actionsPath, http.StatusOK, start)
		return document.Push(), nil
	}
}

// act takes an action through the steps that a request for [actionsPath] takes. The login is looked up each time, since it may have ended.
func (r SocketRoutes) act(c *caller, token, id string, raw []byte) (match.Document, error) {
	if c.draining.Load() {
		return match.Document{}, errShuttingDown
	}
	login, err := c.accounts.RecallLoginForMove(c.ctx, token)
	if err == nil {
		err = c.admit(login, fiber.MethodPost)
	}
	if err != nil {
		return match.Document{}, err
	}
	action, err := decode[table.Action](raw)
	if err != nil {
		return match.Document{}, err
	}
	return r.Matches.carryOut(c, id, action)
}
