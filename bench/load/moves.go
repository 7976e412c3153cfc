package main

import (
	"context"
	"fmt"
)

// throughput is what one server spent on the seeded games.
type throughput struct {
	moves int
	// whole includes creating, joining and watching each match. bare is for the moves alone, the last with its result.
	whole, bare cost
}

func moves(ctx context.Context, s settings) error {
	row("Load", fmt.Sprintf("%d tables of two sockets, %d games each, after one to warm up", tableCount, s.games))
	ours, err := parlorThroughput(ctx, s, "moves", func(t *parlorTable) table { return t })
	if err != nil {
		return err
	}
	ours.print("Parlor")
	posted, err := parlorThroughput(ctx, s, "moves-http", func(t *parlorTable) table { return postingTable{t} })
	if err != nil {
		return err
	}
	posted.print("Parlor, with each move an HTTP request")
	theirs, err := peerThroughput(ctx, s)
	if err != nil {
		return err
	}
	theirs.print("boardgame.io, in memory")
	ratio := func(name string, times float64) { judge(name, fmt.Sprintf("%.2f×", times), "≥ 3×", times >= 3) }
	ratio("Ratio, with creating and joining", theirs.whole.cpu.Seconds()/ours.whole.cpu.Seconds())
	ratio("Ratio, moves alone", theirs.bare.cpu.Seconds()/ours.bare.cpu.Seconds())
	row("By HTTP, in the same order", fmt.Sprintf("%.2f× and %.2f×",
		theirs.whole.cpu.Seconds()/posted.whole.cpu.Seconds(), theirs.bare.cpu.Seconds()/posted.bare.cpu.Seconds()))
	return nil
}

// parlorThroughput measures a new site, whose tables move in the way that as gives them. Its profiles get the name.
func parlorThroughput(ctx context.Context, s settings, name string, as func(*parlorTable) table) (throughput, error) {
	site, err := openSite(ctx, s, 2*tableCount)
	if err != nil {
		return throughput{}, err
	}
	defer site.close()
	tables, err := site.seatTables(ctx, tableCount)
	if err != nil {
		return throughput{}, err
	}
	for n, t := range tables {
		tables[n] = as(t.(*parlorTable))
	}
	profile := func(work func() error) (cost, error) { return site.profile(ctx, name, 0, work) }
	return measureGames(ctx, site.process, profile, tables, s.games)
}

func peerThroughput(ctx context.Context, s settings) (throughput, error) {
	peer, err := startPeer(ctx)
	if err != nil {
		return throughput{}, err
	}
	defer peer.stop()
	tables := make([]table, tableCount)
	for n := range tables {
		if tables[n], err = seatPeerTable(ctx, peer.addr); err != nil {
			return throughput{}, err
		}
	}
	return measureGames(ctx, peer, peer.measure, tables, s.games)
}

// measureGames plays the same games twice: first with each table going straight on to a new match, under
// measureWhole, and then in rounds, which lets the opening of matches be left out.
func measureGames(
	ctx context.Context, server *process, measureWhole func(func() error) (cost, error), tables []table, games int,
) (t throughput, err error) {
	if err := playGames(ctx, tables, 1); err != nil {
		return t, err
	}
	if t.whole, err = measureWhole(func() error { return playGames(ctx, tables, games) }); err != nil {
		return t, err
	}
	for round := range games {
		if err := together(ctx, len(tables), func(_ context.Context, n int) error { return tables[n].open() }); err != nil {
			return t, err
		}
		took, err := server.measure(func() error {
			return together(ctx, len(tables), func(_ context.Context, n int) error { return playOut(tables[n], seededGame(n, round)) })
		})
		if err != nil {
			return t, err
		}
		t.bare.cpu += took.cpu
		for n := range tables {
			t.moves += len(seededGame(n, round))
		}
	}
	return t, nil
}

func playGames(ctx context.Context, tables []table, games int) error {
	return together(ctx, len(tables), func(_ context.Context, n int) error {
		for round := range games {
			if err := tables[n].open(); err != nil {
				return err
			}
			if err := playOut(tables[n], seededGame(n, round)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t throughput) perCPUSecond(c cost) float64 { return float64(t.moves) / c.cpu.Seconds() }

func (t throughput) print(server string) {
	row(server, fmt.Sprintf("%d moves, %.0f a second, %v", t.moves, float64(t.moves)/t.whole.wall.Seconds(), t.whole))
	row("  a CPU-second, with creating and joining", fmt.Sprintf("%.0f", t.perCPUSecond(t.whole)))
	row("  a CPU-second, moves alone", fmt.Sprintf("%.0f", t.perCPUSecond(t.bare)))
}
