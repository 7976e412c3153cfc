package api

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"os"
	"regexp"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	// startBytes holds the first line of a request for a socket.
	startBytes    = 256
	lingerTimeout = 2 * time.Second
	// An answer has no time limit, but is dropped when its client takes nothing for this long.
	stallTimeout = 60 * time.Second
	// The system wakes a waiting writer only when much of its buffer is free, which takes a slow
	// reader minutes. So a write is tried this many times before the client counts as stalled.
	writeTries = 4
)

// listener accepts connections that bear with slow clients, and hands those that open a socket to a server of their own.
type listener struct {
	net.Listener

	sockets *fasthttp.Server
	// open ends when the listener is closed.
	open context.Context
	end  context.CancelFunc
}

func newListener(on net.Listener, main *fasthttp.Server) *listener {
	open, end := context.WithCancel(context.Background())
	return &listener{Listener: on, sockets: socketServer(main), open: open, end: end}
}

// mayNeedTLS is a connection from a listener that has a port for HTTPS.
type mayNeedTLS interface{ TLSConfig() *tls.Config }

func (l *listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	// TLS lies over the patient connection, since it cannot go on after a write has timed out.
	var stream net.Conn = &patientConn{Conn: accepted}
	if secure, ok := accepted.(mayNeedTLS); ok && secure.TLSConfig() != nil {
		stream = tls.Server(stream, secure.TLSConfig())
	}
	return &conn{Conn: stream, from: l}, nil
}

func (l *listener) Close() error {
	l.end()
	return l.Listener.Close()
}

// socketServer is like the main server, but does not stream bodies. One that does keeps a
// buffer of maxHeaderBytes for as long as a connection lasts, which would add two thirds to each socket's memory.
func socketServer(main *fasthttp.Server) *fasthttp.Server {
	return &fasthttp.Server{
		Handler: main.Handler, ErrorHandler: main.ErrorHandler, Logger: main.Logger, NoDefaultServerHeader: true,
		ReadBufferSize: maxHeaderBytes, MaxRequestBodySize: noBody, ReduceMemoryUsage: true, DisableKeepalive: true,
		KeepHijackedConns: main.KeepHijackedConns,
	}
}

// opensSocket need not catch every case, since the main server takes sockets too.
var opensSocket = regexp.MustCompile(`^GET \S*/ws[ ?]`)

type conn struct {
	net.Conn

	// from is nil once the start of the first request has been seen, and start is what is unread of that.
	from  *listener
	start []byte

	cutShort, handedOver atomic.Bool
}

// Read ends at once, for the main server, if the connection is handed over.
func (c *conn) Read(p []byte) (int, error) {
	if from := c.from; from != nil {
		// Browsers open connections that they may never use, and a shutdown would wait for those.
		spare := context.AfterFunc(from.open, func() { _ = c.Conn.Close() })
		start := make([]byte, startBytes)
		n, err := c.Conn.Read(start)
		if !spare() {
			return 0, io.EOF
		}
		if err != nil {
			return 0, err
		}
		c.from, c.start = nil, start[:n]
		if opensSocket.Match(c.start) {
			c.handedOver.Store(true)
			_ = from.sockets.ServeConn(&conn{Conn: c.Conn, start: c.start}) // it answers its own failures
			return 0, io.EOF
		}
	}
	if c.start == nil {
		return c.Conn.Read(p)
	}
	n := copy(p, c.start)
	if c.start = c.start[n:]; len(c.start) == 0 {
		c.start = nil
	}
	return n, nil
}

// linger marks a connection whose request was refused before it was all read.
func linger(connection net.Conn) {
	if c, ok := connection.(*conn); ok {
		c.cutShort.Store(true)
	}
}

// Close lets a refusal reach a client that is still sending. Closing on
// unread data resets the connection, and the answer is lost with it.
func (c *conn) Close() error {
	if c.handedOver.Load() {
		return nil
	}
	if c.cutShort.Load() && closeWrite(c.Conn) == nil && c.SetReadDeadline(time.Now().Add(lingerTimeout)) == nil {
		_, _ = io.Copy(io.Discard, c.Conn)
	}
	return c.Conn.Close()
}

func closeWrite(connection net.Conn) error {
	if half, ok := connection.(interface{ CloseWrite() error }); ok {
		return half.CloseWrite()
	}
	return errors.ErrUnsupported
}

// speaksTLS reports whether a request's own connection is encrypted.
func speaksTLS(connection net.Conn) bool {
	c, ok := connection.(*conn)
	if ok {
		_, ok = c.Conn.(*tls.Conn)
	}
	return ok
}

// patientConn bears with a client that reads slowly.
type patientConn struct {
	net.Conn

	// ownDeadlines is set once a websocket has taken over the timing of its writes.
	ownDeadlines atomic.Bool
}

// Write goes on for as long as the client takes anything, so a download of any size arrives over any line.
func (c *patientConn) Write(p []byte) (written int, err error) {
	if c.ownDeadlines.Load() {
		return c.Conn.Write(p)
	}
	for fruitless := 0; fruitless < writeTries; {
		if err := c.Conn.SetWriteDeadline(time.Now().Add(stallTimeout / writeTries)); err != nil {
			return written, err
		}
		n, err := c.Conn.Write(p[written:])
		if written += n; !errors.Is(err, os.ErrDeadlineExceeded) {
			return written, err
		}
		if fruitless++; n > 0 {
			fruitless = 0
		}
	}
	return written, os.ErrDeadlineExceeded
}

func (c *patientConn) SetWriteDeadline(t time.Time) error {
	c.ownDeadlines.Store(true)
	return c.Conn.SetWriteDeadline(t)
}

func (c *patientConn) CloseWrite() error { return closeWrite(c.Conn) }
