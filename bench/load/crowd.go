package main

import (
	"bytes"
	"context"
	"fmt"
	"sync/atomic"
)

// crowd is logged-in people who have a page open and do nothing. Their sockets read all they are sent, and answer pings.
type crowd struct {
	dropped atomic.Int64
}

// gather opens a socket, until ctx ends, for each of the accounts from first to last. Any of them may call onWin.
func (s *site) gather(ctx context.Context, first, last int, onWin func()) (*crowd, error) {
	const dialers = 8
	c := &crowd{}
	hear := func(message []byte) {
		if bytes.HasPrefix(message, []byte(`{"type":"win"`)) {
			onWin()
		}
	}
	return c, together(ctx, dialers, func(_ context.Context, n int) error {
		for account := first + n; account <= last; account += dialers {
			socket, err := s.player(account).dial(ctx, "/ws")
			if err != nil {
				return err
			}
			go func() {
				_ = socket.listen(hear)
				c.dropped.Add(1)
			}()
		}
		return nil
	})
}

// check fails if the crowd has shrunk, which would flatter any figure.
func (c *crowd) check() error {
	if dropped := c.dropped.Load(); dropped > 0 {
		return fmt.Errorf("the server dropped %d idle sockets", dropped)
	}
	return nil
}
