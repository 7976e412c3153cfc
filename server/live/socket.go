package live

import (
	"context"
	"encoding/json"
	"log/slog"
	"runtime/debug"
	"sync"

	"github.com/gofiber/contrib/websocket"
	"github.com/gofiber/fiber/v2"
	"golang.org/x/time/rate"

	"parlor/server/bus"
	"parlor/server/fault"
)

const (
	maxCommandBytes   = 512
	commandsPerSecond = 10
	commandBurst      = 64

	visitorKey = "visitor"
)

// Upgrader returns a function that turns a request into a visitor's socket. Its caller must check the request's origin.
func (h *Hub) Upgrader() func(*fiber.Ctx, Visitor) error {
	upgrade := websocket.New(h.serve, websocket.Config{
		ReadBufferSize:  maxCommandBytes,
		WriteBufferSize: 4096,
		WriteBufferPool: &sync.Pool{},
		RecoverHandler: func(*websocket.Conn) {
			if r := recover(); r != nil {
				slog.Error("panic in a socket", "panic", r, "stack", string(debug.Stack()))
			}
		},
	})
	return func(c *fiber.Ctx, visitor Visitor) error {
		c.Locals(visitorKey, visitor)
		return upgrade(c)
	}
}

func (h *Hub) serve(conn *websocket.Conn) {
	visitor, _ := conn.Locals(visitorKey).(Visitor)
	c := newClient(conn, visitor)
	if !h.add(c) {
		c.end(tooMany)
		return
	}
	defer h.remove(c)

	// The connection goes back to a pool when this returns, so the writer must be gone by then.
	defer c.end(finished)
	if c.loggedIn() {
		// A query here would grow this goroutine's stack, by 6 kB for every idle socket.
		// If it fails, the next heartbeat signals a change too many.
		var reading sync.WaitGroup
		reading.Go(func() { _ = h.readAccountVersion(context.Background(), bus.AccountTopic(c.Account)) })
		reading.Wait()
	}
	h.read(c)
}

func (h *Hub) read(c *client) {
	c.conn.SetReadLimit(maxCommandBytes)
	c.conn.SetPongHandler(c.heard)
	pace := rate.NewLimiter(commandsPerSecond, commandBurst)
	for c.heard("") == nil {
		_, raw, err := c.conn.ReadMessage()
		if err != nil {
			return
		}
		var cmd command
		if json.Unmarshal(raw, &cmd) != nil {
			cmd.Type = ""
		}
		switch {
		case cmd.Type == "act": // which has the limits of a request
			c.act(context.Background(), cmd)
		case !h.Unlimited && !pace.Allow():
			err = fault.New(fault.RateLimited, "Too many commands.")
		case cmd.Type == "watch":
			err = h.watch(context.Background(), c, cmd.ID)
		case cmd.Type == "unwatch":
			h.unwatch(c, cmd.ID)
		default:
			err = fault.New(fault.Malformed, "Send watch, unwatch or act.")
		}
		if err != nil {
			c.send(errorPush(err, cmd.ID))
		}
	}
}
