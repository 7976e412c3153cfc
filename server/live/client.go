package live

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofiber/contrib/websocket"

	"parlor/server/account"
)

const (
	// A client with this many messages unsent is too slow, and is dropped.
	maxQueuedPushes     = 64
	maxQueuedBroadcasts = 16

	writeTimeout = 5 * time.Second
	pingEvery    = 3 * time.Second
	// A client that answers no ping is soon shown as away, and later dropped.
	quietAfter     = 6 * time.Second
	silenceTimeout = time.Minute
)

// farewell is the close frame that says why a socket ends.
type farewell struct {
	code   int
	reason string
}

var (
	finished  = farewell{websocket.CloseNormalClosure, ""}
	goingAway = farewell{websocket.CloseGoingAway, "the server is shutting down"}
	loggedOut = farewell{websocket.ClosePolicyViolation, "the login has ended"}
	tooSlow   = farewell{websocket.CloseTryAgainLater, "too slow"}
	tooMany   = farewell{websocket.CloseTryAgainLater, "too many sockets"}
)

// Visitor is who opened a socket. Login and Account are zero for someone who is not logged in.
type Visitor struct {
	Address string
	Login   account.LoginID
	Account account.ID
}

func (v Visitor) loggedIn() bool { return v.Login != 0 }

// client is one socket. Only its writer writes to the connection.
type client struct {
	Visitor

	conn               *websocket.Conn
	pushes, broadcasts chan []byte

	heardAt atomic.Int64

	closing  chan struct{}
	once     sync.Once
	farewell farewell

	// The hub's lock guards these.
	watching []string
	slot     int
}

func newClient(conn *websocket.Conn, visitor Visitor) *client {
	return &client{
		Visitor: visitor, conn: conn, closing: make(chan struct{}),
		pushes: make(chan []byte, maxQueuedPushes), broadcasts: make(chan []byte, maxQueuedBroadcasts),
	}
}

func (c *client) send(message []byte) { c.enqueue(c.pushes, message) }

func (c *client) enqueue(queue chan<- []byte, message []byte) {
	select {
	case queue <- message:
	default:
		c.close(tooSlow)
	}
}

// close asks the writer to end the socket. It does not wait.
func (c *client) close(why farewell) {
	c.once.Do(func() {
		c.farewell = why
		close(c.closing)
	})
}

// write sends messages until the socket closes, and then ends the reader.
func (c *client) write() {
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	for {
		kind, message := c.next(ping.C)
		_ = c.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
		if err := c.conn.WriteMessage(kind, message); err != nil || kind == websocket.CloseMessage {
			break
		}
	}
	c.close(finished)
	// Closing a hijacked connection does nothing; a deadline is what wakes its reader.
	_ = c.conn.NetConn().SetReadDeadline(time.Now())
}

// next waits for the next frame. Pushes go ahead of broadcasts. A close goes
// ahead of both, except that a server shutting down first sends its last broadcasts.
func (c *client) next(ping <-chan time.Time) (kind int, message []byte) {
	if !c.closed() {
		broadcasts := c.broadcasts
		if len(c.pushes) > 0 {
			broadcasts = nil
		}
		select {
		case message = <-c.pushes:
			return websocket.TextMessage, message
		case message = <-broadcasts:
			return websocket.TextMessage, message
		case <-ping:
			return websocket.PingMessage, nil
		case <-c.closing:
		}
	}
	if c.farewell == goingAway && len(c.broadcasts) > 0 {
		return websocket.TextMessage, <-c.broadcasts
	}
	return websocket.CloseMessage, websocket.FormatCloseMessage(c.farewell.code, c.farewell.reason)
}

// heard gives the client more time to be silent in, unless it is closing.
func (c *client) heard(string) error {
	now := time.Now()
	c.heardAt.Store(now.UnixMilli())
	err := c.conn.SetReadDeadline(now.Add(silenceTimeout))
	if c.closed() {
		return websocket.ErrCloseSent
	}
	return err
}

func (c *client) quiet() bool { return time.Since(time.UnixMilli(c.heardAt.Load())) > quietAfter }

func (c *client) closed() bool {
	select {
	case <-c.closing:
		return true
	default:
		return false
	}
}
