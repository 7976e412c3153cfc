package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
)

const (
	soakRate  = 500
	soakCrowd = 1000
	// Each of the visitors reconnects this often.
	visitors, visit = 100, 2 * time.Second
	// A client that never reads arrives this often. Some ask for more than the kernel's buffers hold.
	deafEvery                   = 500 * time.Millisecond
	greedyOneIn, greedyRequests = 20, 10_000
)

func soak(ctx context.Context, s settings) error {
	const (
		firstVisitor = 2*tableCount + 1
		deafAccount  = firstVisitor + visitors
	)
	site, err := openSite(ctx, s, deafAccount+soakCrowd, withMetrics...)
	if err != nil {
		return err
	}
	defer site.close()
	crowd, err := site.gather(ctx, deafAccount+1, deafAccount+soakCrowd, func() {})
	if err != nil {
		return err
	}
	tables, err := site.seatTables(ctx, tableCount)
	if err != nil {
		return err
	}
	row("Load", fmt.Sprintf("%d moves a second, %d idle sockets, %d reconnects and %d new clients that never read a second",
		soakRate, soakCrowd, visitors*time.Second/visit, time.Second/deafEvery))

	until := time.Now().Add(s.soak)
	var trend trend
	took, err := site.profile(ctx, "soak", s.soak/2, func() error {
		load, ctx := errgroup.WithContext(ctx)
		load.Go(func() error { return playPaced(ctx, tables, soakRate, s.soak, func(pacedMove) {}) })
		for n := range visitors {
			load.Go(func() error { return keepReconnecting(ctx, site.player(firstVisitor+n), until) })
		}
		load.Go(func() error { return keepDeafening(ctx, site.player(deafAccount), until) })
		load.Go(func() error { return trend.follow(ctx, site, s.soak) })
		return load.Wait()
	})
	if err != nil {
		return err
	}
	row("Server", took)
	row("Moves made", fmt.Sprintf("%.0f a second", soakRate*s.soak.Seconds()/took.wall.Seconds()))
	trend.judge()
	return crowd.check()
}

// keepReconnecting waits for an opponent, over a connection that keeps breaking.
func keepReconnecting(ctx context.Context, player *client, until time.Time) error {
	created, err := player.post(matchesPath, openMatch)
	if err != nil {
		return err
	}
	match := gjson.GetBytes(created, "id").Str
	for time.Now().Before(until) {
		if err := watchBriefly(ctx, player, match); err != nil {
			return err
		}
	}
	return nil
}

func watchBriefly(ctx context.Context, player *client, match string) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	socket, err := player.dial(ctx, "/ws")
	if err != nil {
		return err
	}
	if err := errors.Join(socket.send(watch, "lobby"), socket.send(watch, match)); err != nil {
		return err
	}
	if _, err := newScreen(socket, readParlorPush).await(match, 0); err != nil {
		return err
	}
	return pause(ctx, visit)
}

// keepDeafening opens sockets that are never read, nor closed until ctx ends, so only the server can be rid of them.
func keepDeafening(ctx context.Context, player *client, until time.Time) error {
	created, err := player.post(matchesPath, openMatch)
	if err != nil {
		return err
	}
	match := gjson.GetBytes(created, "id").Str
	for n := 1; time.Now().Before(until); n++ {
		socket, err := player.dial(ctx, "/ws")
		if err != nil {
			return err
		}
		if err := socket.send(watch, match); err != nil {
			return err
		}
		if n%greedyOneIn == 0 {
			go askUntilDropped(socket, match)
		}
		if err := pause(ctx, deafEvery); err != nil {
			return err
		}
	}
	return nil
}

func askUntilDropped(s *socket, match string) {
	for range greedyRequests {
		if errors.Join(s.send(unwatch, match), s.send(watch, match)) != nil {
			return
		}
	}
}
