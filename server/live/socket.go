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
)

// Every connection borrows its buffer for writing from here, so that an idle one holds none.
var writeBuffers sync.Pool

// Upgrade turns a request into a visitor's socket, and fails if the request is not for one. The caller must
// check its origin. The server must have KeepHijackedConns set, since the hub closes the connection.
func (h *Hub) Upgrade(request *fiber.Ctx, visitor Visitor) error {
	// Fiber's wrapper goes back to a pool with its copy of the request. The client keeps only the connection inside.
	return websocket.New(func(wrapper *websocket.Conn) { h.welcome(newClient(wrapper.Conn, visitor)) }, websocket.Config{
		ReadBufferSize: maxCommandBytes, WriteBufferSize: 4096, WriteBufferPool: &writeBuffers,
		RecoverHandler: func(*websocket.Conn) { logPanic(recover()) },
	})(request)
}

// welcome leaves the reading to a new goroutine. This one holds the request with all its
// headers, and a query grows its stack: every idle socket would keep both, for each garbage collection to scan.
func (h *Hub) welcome(c *client) {
	if !h.add(c) {
		c.close(tooMany)
		return
	}
	defer func() { go h.read(c) }() // even after a panic, since it is the reader that removes the client
	if c.loggedIn() {
		// If this fails, the next heartbeat signals a change too many.
		_ = h.readAccountVersion(context.Background(), bus.AccountTopic(c.Account))
	}
}

// read carries out a socket's commands, one at a time, until the connection fails or the writer closes it.
func (h *Hub) read(c *client) {
	defer func() { logPanic(recover()) }()
	defer h.remove(c)
	defer c.close(finished)
	c.conn.SetReadLimit(maxCommandBytes)
	c.conn.SetPongHandler(func(string) error {
		c.heard()
		return nil
	})
	pace := rate.NewLimiter(commandsPerSecond, commandBurst)
	for {
		_, raw, err := c.conn.ReadMessage()
		if err != nil {
			return
		}
		c.heard()
		if !c.closed() {
			h.carryOut(context.Background(), c, raw, pace)
		}
	}
}

// carryOut may grow the reader's stack. Garbage collections shrink it again once the socket is idle.
func (h *Hub) carryOut(ctx context.Context, c *client, raw []byte, pace *rate.Limiter) {
	var cmd command
	if json.Unmarshal(raw, &cmd) != nil {
		cmd.Type = ""
	}
	// An account's actions are counted with its requests.
	hasOwnLimits := cmd.Type == "act" && c.loggedIn()
	var err error
	switch {
	case !hasOwnLimits && !h.Unlimited && !pace.Allow():
		err = fault.New(fault.RateLimited, "Too many commands.")
	case cmd.Type == "act":
		err = c.act(ctx, cmd)
	case cmd.Type == "watch":
		err = h.watch(ctx, c, cmd.ID)
	case cmd.Type == "unwatch":
		h.unwatch(c, cmd.ID)
	default:
		err = fault.New(fault.Malformed, "Send watch, unwatch or act.")
	}
	if err != nil {
		c.send(errorPush(err, cmd.ID))
	}
}

func logPanic(recovered any) {
	if recovered != nil {
		slog.Error("panic in a socket", "panic", recovered, "stack", string(debug.Stack()))
	}
}
