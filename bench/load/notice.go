package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

func notice(ctx context.Context, s settings) error {
	const (
		wins = 10
		// The server spaces notices by a second, and one account's by more, so each win has a table of its own.
		rest = 1500 * time.Millisecond
	)
	site, err := openSite(ctx, s, 2*wins+s.sockets)
	if err != nil {
		return err
	}
	defer site.close()
	var heard atomic.Int64
	allHeard := make(chan time.Time, wins)
	crowd, err := site.gather(ctx, 2*wins+1, 2*wins+s.sockets, func() {
		if heard.Add(1)%int64(s.sockets) == 0 {
			allHeard <- time.Now()
		}
	})
	if err != nil {
		return err
	}
	tables, err := site.seatTables(ctx, wins)
	if err != nil {
		return err
	}

	var times timings
	took, err := site.profile(ctx, "notice", 0, func() error {
		for _, t := range tables {
			sent, err := winAfter(ctx, t, rest)
			if err != nil {
				return err
			}
			select {
			case at := <-allHeard:
				times.add(at.Sub(sent))
			case <-time.After(patience):
				return errors.Join(errors.New("a notice did not reach every socket"), crowd.check())
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	row("Load", fmt.Sprintf("%d sockets, %d wins", s.sockets, wins))
	row("Server", took)
	row("From the winning move to the last socket", &times)
	judgeTime("Worst", times.percentile(100), 250*time.Millisecond)
	return crowd.check()
}

// winAfter plays a short game with a rest before the winning move, and returns when that move was sent.
func winAfter(ctx context.Context, t table, rest time.Duration) (sent time.Time, err error) {
	game := []int{0, 1, 0, 1, 0, 1, 0}
	if err := t.open(); err != nil {
		return sent, err
	}
	for ply := range game {
		if ply == len(game)-1 {
			if err := pause(ctx, rest); err != nil {
				return sent, err
			}
		}
		sent = time.Now()
		if _, err := playPly(t, game, ply); err != nil {
			return sent, err
		}
	}
	return sent, nil
}
