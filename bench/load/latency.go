package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

func latency(ctx context.Context, s settings) error {
	// The tables all open their first match at once, and it takes a while for games to start ending.
	const warmUp = 5 * time.Second

	site, err := openSite(ctx, s, s.sockets)
	if err != nil {
		return err
	}
	defer site.close()
	var notices atomic.Int64
	crowd, err := site.gather(ctx, 2*tableCount+1, s.sockets, func() { notices.Add(1) })
	if err != nil {
		return err
	}
	tables, err := site.seatTables(ctx, tableCount)
	if err != nil {
		return err
	}

	var fromSent, fromDue timings
	warm := time.Now().Add(warmUp)
	took, err := site.profile(ctx, "latency", warmUp, func() error {
		return playPaced(ctx, tables, s.rate, warmUp+s.length, func(m pacedMove) {
			if m.due.After(warm) {
				fromSent.add(m.arrived.Sub(m.sent))
				fromDue.add(m.arrived.Sub(m.due))
			}
		})
	})
	if err != nil {
		return err
	}
	made := float64(s.rate) * (warmUp + s.length).Seconds() / took.wall.Seconds()
	row("Load", fmt.Sprintf("%d sockets, %d tables, %.0f of %d moves a second, %d notices heard", s.sockets, tableCount, made, s.rate, notices.Load()))
	row("Server", took)
	row("From sending", &fromSent)
	row("From when it was due to be sent", &fromDue)
	// From sending alone, a stall would count against only the few moves that were under way.
	judgeTime("p99, from when it was due", fromDue.percentile(99), 25*time.Millisecond)
	return crowd.check()
}
