package main

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/fasthttp/websocket"
)

type socket struct {
	conn    *websocket.Conn
	writing sync.Mutex
}

func (s *socket) send(format string, args ...any) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...))
}

// listen hands over each message, which is good only during the call, until the socket fails or closes.
func (s *socket) listen(hear func(message []byte)) error {
	var message bytes.Buffer
	for {
		_, reader, err := s.conn.NextReader()
		if err != nil {
			return err
		}
		message.Reset()
		if _, err := message.ReadFrom(reader); err != nil {
			return err
		}
		hear(message.Bytes())
	}
}

// push says when a version of a match reached a socket, or else why an action was refused.
type push struct {
	match   string
	version int64
	over    bool
	at      time.Time
	refusal string
}

// screen is a player's socket, with the pushes that have not been looked at.
type screen struct {
	*socket

	pushes chan push
	// failure is set before pushes is closed.
	failure error
}

// newScreen listens to a socket. read returns an empty push for any other message.
func newScreen(s *socket, read func(message []byte) push) *screen {
	// A player looks at least every other move.
	const backlog = 16
	screen := &screen{socket: s, pushes: make(chan push, backlog)}
	go func() {
		defer close(screen.pushes)
		screen.failure = s.listen(func(message []byte) {
			at := time.Now()
			if p := read(message); p.match != "" || p.refusal != "" {
				p.at = at
				screen.pushes <- p
			}
		})
	}()
	return screen
}

// await returns the first push of a match from a version on.
func (s *screen) await(match string, version int64) (push, error) {
	timeout := time.After(patience)
	for {
		select {
		case p, open := <-s.pushes:
			if !open {
				return push{}, fmt.Errorf("a player's socket closed: %w", s.failure)
			}
			if p.refusal != "" {
				return push{}, errors.New(p.refusal)
			}
			if p.match == match && p.version >= version {
				return p, nil
			}
		case <-timeout:
			return push{}, errors.New("a move never reached a player's socket")
		}
	}
}
