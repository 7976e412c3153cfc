package api

import (
	"io"
	"net"
	"sync/atomic"
	"time"
)

const lingerTimeout = 2 * time.Second

// lingeringListener lets a refusal reach a client that is still sending.
// Closing on unread data resets the connection, and the answer is lost with it.
type lingeringListener struct{ net.Listener }

func (l lingeringListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return &lingeringConn{TCPConn: tcp}, err
	}
	return conn, err
}

type lingeringConn struct {
	*net.TCPConn

	cutShort atomic.Bool
}

// linger marks a connection whose request was refused before it was all read.
func linger(conn net.Conn) {
	if c, ok := conn.(*lingeringConn); ok {
		c.cutShort.Store(true)
	}
}

func (c *lingeringConn) Close() error {
	if c.cutShort.Load() && c.CloseWrite() == nil && c.SetReadDeadline(time.Now().Add(lingerTimeout)) == nil {
		_, _ = io.Copy(io.Discard, c.TCPConn)
	}
	return c.TCPConn.Close()
}
