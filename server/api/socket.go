package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/gofiber/fiber/v2"

	"parlor/pkg/game"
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
	return r.Hub.Upgrade(c.Ctx, visitor)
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
	action, invalid := decode[table.Action](raw)
	recall := c.accounts.RecallLogin
	if action.Type == game.Move {
		recall = c.accounts.RecallLoginForMove
	}
	login, err := recall(c.ctx, token)
	if err == nil {
		err = cmp.Or(c.admit(login, fiber.MethodPost), invalid)
	}
	if err != nil {
		return match.Document{}, err
	}
	return r.Matches.carryOut(c, id, action)
}
