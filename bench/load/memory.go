package main

import (
	"context"
	"fmt"
	"time"
)

func memory(ctx context.Context, s settings) error {
	site, err := openSite(ctx, s, s.sockets)
	if err != nil {
		return err
	}
	defer site.close()
	if _, err := site.player(1).get("/readyz"); err != nil {
		return err
	}
	idle, err := site.measure(func() error { return pause(ctx, 5*time.Second) })
	if err != nil {
		return err
	}
	judge("The idle server, resident", megabytes(idle.resident), "≤ 40 MB", idle.resident <= 40e6)

	crowd, err := site.gather(ctx, 1, s.sockets, func() {})
	if err != nil {
		return err
	}
	// Long enough for several pings and heartbeats, whose garbage counts too.
	crowded, err := site.profile(ctx, "memory", 0, func() error { return pause(ctx, 15*time.Second) })
	if err != nil {
		return err
	}
	each := (crowded.resident - idle.resident) / float64(s.sockets)
	row(fmt.Sprintf("With %d idle sockets, logged in", s.sockets), crowded)
	judge("Growth for each socket", fmt.Sprintf("%.1f kB", each/1e3), "≤ 30 kB", each <= 30e3)
	return crowd.check()
}
