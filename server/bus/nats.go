package bus

import (
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// Messages beyond these are dropped, on their way out and on their way in.
	maxUnsent, maxUnread = 4096, 16_384

	reconnectEvery = 500 * time.Millisecond
	// A connection that has died in silence is given up after three of these.
	pingEvery    = 2 * time.Second
	writeTimeout = 2 * time.Second
)

type outgoing struct {
	kind    Kind
	message Message
}

// link carries messages to the other servers. Only its own goroutines call
// NATS, so a NATS that hangs holds up no publisher or follower.
type link struct {
	conn   *nats.Conn
	unsent chan outgoing
	// unread is shared by all the subscriptions, which keeps their messages in order and spares each a goroutine.
	unread  chan *nats.Msg
	follows *follows
	closing chan struct{}
	running sync.WaitGroup
	down    atomic.Bool
}

// Open returns a bus that also reaches the other servers through NATS, unless
// the URL is empty. NATS may be down, now or later: the bus keeps trying, and
// drops what it cannot send meanwhile.
func Open(natsURL string) (*Bus, error) {
	b := &Bus{}
	if natsURL == "" {
		return b, nil
	}
	l := &link{
		unsent: make(chan outgoing, maxUnsent), unread: make(chan *nats.Msg, maxUnread),
		follows: newFollows(), closing: make(chan struct{}),
	}
	var err error
	l.conn, err = nats.Connect(natsURL,
		nats.Name("parlor"), nats.NoEcho(), nats.NoCallbacksAfterClientClose(),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectWait(reconnectEvery), nats.ReconnectBufSize(-1),
		nats.PingInterval(pingEvery), nats.FlusherTimeout(writeTimeout),
		nats.ConnectHandler(l.connected), nats.ReconnectHandler(l.connected),
		nats.DisconnectErrHandler(l.disconnected), nats.ReconnectErrHandler(l.disconnected),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { slog.Warn("trouble with NATS", "error", err) }),
	)
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w", err)
	}
	if _, err := l.conn.ChanSubscribe(siteSubject, l.unread); err != nil {
		l.conn.Close()
		return nil, fmt.Errorf("subscribe to NATS: %w", err)
	}
	b.link = l
	l.running.Go(l.sendAll)
	l.running.Go(l.keepSubscriptions)
	l.running.Go(b.receiveAll)
	return b, nil
}

// Close sends what is waiting, if it can, and leaves NATS.
func (b *Bus) Close() {
	if b.Shared() {
		close(b.link.closing)
		b.link.running.Wait()
	}
}

func (b *Bus) receiveAll() {
	for {
		select {
		case received := <-b.link.unread:
			if kind, message, err := decode(received.Data); err == nil {
				b.tellHere(kind, message)
			} else {
				slog.Warn("a message from NATS is not Parlor's", "subject", received.Subject, "error", err)
			}
		case <-b.link.closing:
			return
		}
	}
}

func (l *link) sendAll() {
	defer l.conn.Close()
	for {
		select {
		case next := <-l.unsent:
			l.send(next)
		case <-l.closing:
			for deadline := time.Now().Add(writeTimeout); len(l.unsent) > 0 && time.Now().Before(deadline); { //nolint:forbidigo // It is a socket's deadline.
				l.send(<-l.unsent)
			}
			return
		}
	}
}

func (l *link) send(next outgoing) {
	data, err := encode(next.kind, next.message)
	if err == nil {
		err = l.conn.Publish(subjectOf(next.kind, next.message), data)
	}
	if err != nil {
		slog.Debug("a message did not reach NATS", "kind", next.kind, "error", err)
	}
}

func (l *link) connected(conn *nats.Conn) {
	l.down.Store(false)
	slog.Info("connected to NATS", "address", conn.ConnectedAddr())
}

func (l *link) disconnected(_ *nats.Conn, err error) {
	if !l.down.Swap(true) {
		slog.Warn("NATS does not answer; screens catch up from the database until it does", "error", err)
	}
}
