package main

import (
	"context"
	"time"
)

// pacedMove is a move's times. It is sent later than it is due if no table was free, or the load itself was held up.
type pacedMove struct{ due, sent, arrived time.Time }

// playPaced plays seeded games at a steady rate of moves, whether or not the server keeps up. Each move goes to the
// table that has waited longest. It returns when all the moves of that length of time have been made.
func playPaced(ctx context.Context, tables []table, rate int, length time.Duration, record func(pacedMove)) error {
	dues := make(chan time.Time)
	return together(ctx, len(tables)+1, func(ctx context.Context, n int) error {
		if n == len(tables) {
			return keepPace(ctx, dues, time.Second/time.Duration(rate), length)
		}
		return playWhenDue(tables[n], n, dues, record)
	})
}

func keepPace(ctx context.Context, dues chan<- time.Time, every, length time.Duration) error {
	defer close(dues)
	start := time.Now()
	for offset := time.Duration(0); offset < length; offset += every {
		due := start.Add(offset)
		if err := pause(ctx, time.Until(due)); err != nil {
			return err
		}
		select {
		case dues <- due:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

func playWhenDue(t table, number int, dues <-chan time.Time, record func(pacedMove)) error {
	for round := 0; ; round++ {
		if err := t.open(); err != nil {
			return err
		}
		game := seededGame(number, round)
		for ply := range game {
			due, more := <-dues
			if !more {
				return nil
			}
			sent := time.Now()
			arrived, err := playPly(t, game, ply)
			if err != nil {
				return err
			}
			record(pacedMove{due, sent, arrived})
		}
	}
}
