package live

import (
	"cmp"
	"sync"
	"time"

	"github.com/fasthttp/websocket"

	"parlor/server/account"
	"parlor/server/bus"
)

const (
	// A client with this many messages unsent is too slow, and is dropped.
	maxQueuedPushes     = 64
	maxQueuedBroadcasts = 16

	writeTimeout = 5 * time.Second
	// A client that watches anything is pinged with each heartbeat, and any other after this much silence.
	idlePingAfter = 20 * time.Second
	// A client that answers no ping is soon shown as away, and later dropped.
	quietAfter     = 6 * time.Second
	silenceTimeout = time.Minute
)

// nothingToSend stands in for a frame's kind when the queues are empty.
const nothingToSend = 0

// closeReason is the close frame that says why a socket ends.
type closeReason struct {
	code   int
	reason string
}

var (
	finished  = &closeReason{websocket.CloseNormalClosure, ""}
	goingAway = &closeReason{websocket.CloseGoingAway, "the server is shutting down"}
	loggedOut = &closeReason{websocket.ClosePolicyViolation, "the login has ended"}
	tooSlow   = &closeReason{websocket.CloseTryAgainLater, "too slow"}
	tooMany   = &closeReason{websocket.CloseTryAgainLater, "too many sockets"}
)

// Visitor is who opened a socket. Login and Account are zero for someone who is not logged in.
type Visitor struct {
	Address string
	Login   account.LoginID
	Account account.ID
	Act     Actor
}

func (v Visitor) loggedIn() bool { return v.Login != 0 }

// client is one socket. Only its writer writes to the connection, and that
// runs only while there is something to send, so an idle socket costs little.
type client struct {
	Visitor

	conn *websocket.Conn

	mu                 sync.Mutex
	heardAt            time.Time
	pushes, broadcasts queue
	closeReason        *closeReason
	hasWriter          bool
	// actingOn is the document of the action under way, and held the pushes of it that wait for the answer.
	actingOn string
	held     []bus.Message

	// The hub's lock guards these. The first room of a client that is logged in is its account's.
	rooms []*room
	slot  int
}

// queue holds messages to send. A nil one is a ping.
type queue [][]byte

func (q *queue) take() (kind int, message []byte) {
	message, *q = (*q)[0], (*q)[1:]
	if len(*q) == 0 {
		*q = nil // lets go of what was sent
	}
	if message == nil {
		return websocket.PingMessage, nil
	}
	return websocket.TextMessage, message
}

func newClient(conn *websocket.Conn, visitor Visitor) *client {
	return &client{Visitor: visitor, conn: conn, heardAt: socketTime()}
}

// watched returns the rooms that the client has asked to be in. It needs the hub's lock.
func (c *client) watched() []*room {
	if c.loggedIn() && len(c.rooms) > 0 {
		return c.rooms[1:]
	}
	return c.rooms
}

func (c *client) send(message []byte) { c.enqueue(&c.pushes, maxQueuedPushes, message) }

func (c *client) announce(message []byte) { c.enqueue(&c.broadcasts, maxQueuedBroadcasts, message) }

func (c *client) ping() { c.send(nil) }

func (c *client) enqueue(q *queue, limit int, message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(q, limit, message)
	c.startWriter()
}

// add queues a message, unless the socket is closing or too slow. It needs the client's lock.
func (c *client) add(q *queue, limit int, message []byte) {
	switch {
	case c.closeReason != nil:
	case len(*q) < limit:
		*q = append(*q, message)
	default:
		c.closeReason = tooSlow
	}
}

// close asks the writer to end the socket. It does not wait.
func (c *client) close(why *closeReason) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closeReason = cmp.Or(c.closeReason, why)
	c.startWriter()
}

func (c *client) startWriter() {
	if !c.hasWriter {
		c.hasWriter = true
		go c.write()
	}
}

// write sends what is waiting. If the socket closes it ends the reader, and no other writer starts.
func (c *client) write() {
	for {
		kind, message := c.next()
		if kind == nothingToSend {
			return
		}
		_ = c.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
		if err := c.conn.WriteMessage(kind, message); err != nil || kind == websocket.CloseMessage {
			break
		}
	}
	c.close(finished)
	_ = c.conn.Close()
}

// next takes the next frame. Pushes go ahead of broadcasts. A close goes ahead
// of both, except that a server shutting down first sends its last broadcasts.
func (c *client) next() (kind int, message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.closeReason == nil && len(c.pushes) > 0:
		return c.pushes.take()
	case (c.closeReason == nil || c.closeReason == goingAway) && len(c.broadcasts) > 0:
		return c.broadcasts.take()
	case c.closeReason != nil:
		return websocket.CloseMessage, websocket.FormatCloseMessage(c.closeReason.code, c.closeReason.reason)
	}
	c.hasWriter = false
	return nothingToSend, nil
}

// heard notes that the client is alive. The heartbeat drops one that stays silent, so no socket needs a timer for that.
func (c *client) heard() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heardAt = socketTime()
}

// silence is how long the client has said nothing. While its action is under way nobody listens, so that does not count.
func (c *client) silence() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.actingOn != "" {
		return 0
	}
	return socketTime().Sub(c.heardAt)
}

func socketTime() time.Time {
	return time.Now() //nolint:forbidigo // A socket's silence is measured by the system's clock, as its deadlines are.
}

// quiet reports whether the client has left a ping unanswered. One that watches nothing gets few of them.
func (c *client) quiet(watching bool) bool {
	if watching {
		return c.silence() > quietAfter
	}
	return c.silence() > idlePingAfter+heartbeatEvery+quietAfter
}

func (c *client) closed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closeReason != nil
}
