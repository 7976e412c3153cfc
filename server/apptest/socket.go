package apptest

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/fasthttp/websocket"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// Socket is a client's websocket.
type Socket struct {
	*websocket.Conn

	t         *testing.T
	described bool
	refs      int64
}

// Dial tries to open a socket, and returns the status of the handshake.
func (c *Client) Dial() (*Socket, int) {
	t := c.site.t
	t.Helper()
	dialer := websocket.Dialer{Jar: c.http.Jar, HandshakeTimeout: patience}
	conn, response, err := dialer.Dial("ws"+strings.TrimPrefix(c.site.URL, "http")+"/ws", c.Header)
	if errors.Is(err, websocket.ErrBadHandshake) {
		return nil, response.StatusCode
	}
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return &Socket{Conn: conn, t: t, described: c.site.described()}, response.StatusCode
}

// Socket opens a socket, and returns once the hub has it.
func (c *Client) Socket() *Socket {
	c.site.t.Helper()
	s, status := c.Dial()
	require.Equal(c.site.t, 101, status)
	s.Send(Object{"type": "hello"})
	s.Next("error")
	return s
}

// Send sends a command.
func (s *Socket) Send(command any) {
	s.t.Helper()
	require.NoError(s.t, s.WriteJSON(command))
}

// Watch starts to watch a match, and returns it as it stands.
func (s *Socket) Watch(m Match) gjson.Result {
	s.t.Helper()
	s.Send(Object{"type": "watch", "id": m.ID()})
	return s.Next("match").Get("match")
}

// Act sends an action, and returns the answer: a match or a problem.
func (s *Socket) Act(m Match, action any) gjson.Result {
	s.t.Helper()
	s.refs++
	s.Send(Object{"type": "act", "id": m.ID(), "ref": s.refs, "action": action})
	return s.Until(func(message gjson.Result) bool { return message.Get("ref").Int() == s.refs })
}

// Next returns the next message of a type, passing over the others.
func (s *Socket) Next(kind string) gjson.Result {
	s.t.Helper()
	return s.Until(func(message gjson.Result) bool { return message.Get("type").Str == kind })
}

// Until returns the next message that is wanted.
func (s *Socket) Until(wanted func(gjson.Result) bool) gjson.Result {
	s.t.Helper()
	require.NoError(s.t, s.SetReadDeadline(time.Now().Add(patience)))
	for {
		_, raw, err := s.ReadMessage()
		require.NoError(s.t, err)
		if s.described {
			require.NoError(s.t, checkPush(raw), "a push breaks openapi.yaml: %s", raw)
		}
		if message := gjson.ParseBytes(raw); wanted(message) {
			return message
		}
	}
}

// Closed waits for the server to end the socket, and returns the close code.
func (s *Socket) Closed() int {
	s.t.Helper()
	require.NoError(s.t, s.SetReadDeadline(time.Now().Add(patience)))
	for {
		if _, _, err := s.ReadMessage(); err != nil {
			var closed *websocket.CloseError
			require.ErrorAs(s.t, err, &closed)
			return closed.Code
		}
	}
}
