package main

import (
	"cmp"
	"context"
	"fmt"
	"time"
)

const (
	// costTarget is the share of SQLite's moves per CPU-second that a cluster should reach.
	costTarget = 2000.0 / 2963
	// databaseDelay is added to each round trip to PostgreSQL, so that the servers wait for it and not for the cores.
	databaseDelay = 2 * time.Millisecond
	// The few tables of a delayed run play this many times the games of the others.
	delayedGames = 4
)

// clusterRun is what a cluster spent on the seeded games, with creating and joining.
type clusterRun struct {
	cpuTimes

	moves float64
	wall  time.Duration
}

func (r clusterRun) perSecond() float64 { return r.moves / r.wall.Seconds() }

func cluster(ctx context.Context, s settings) error {
	return withServices(ctx, s, func(behind *services) (err error) {
		if s.runs("cpu") {
			err = clusterCost(ctx, s, behind)
		}
		if s.runs("delay") && err == nil {
			err = clusterScaling(ctx, s, behind)
		}
		return err
	})
}

func (s settings) clusterSizes() []int {
	if s.servers > 0 {
		return []int{s.servers}
	}
	return []int{1, 2, 4}
}

// clusterCost fills the cores, and compares what a move costs with its cost on SQLite.
func clusterCost(ctx context.Context, s settings, behind *services) error {
	row("Load", fmt.Sprintf("%d tables of two sockets, %d games each, after one to warm up", tableCount, s.games))
	games := clusterGames{behind: behind, name: "sqlite", groups: 1, tables: tableCount, games: s.games}
	site, err := openSite(ctx, s, 2*tableCount)
	if err != nil {
		return err
	}
	alone, err := games.playAndClose(ctx, site)
	if err != nil {
		return err
	}
	sqlite := alone.moves / alone.parlor.Seconds()
	row("SQLite", fmt.Sprintf("%.0f moves a second, %.0f a CPU-second", alone.perSecond(), sqlite))
	for _, servers := range s.clusterSizes() {
		site, err := behind.openCluster(ctx, s, 2*tableCount, servers, behind.postgres.addr)
		if err != nil {
			return err
		}
		games.name = fmt.Sprint("cluster-", servers)
		r, err := games.playAndClose(ctx, site)
		if err != nil {
			return err
		}
		ours, all := r.moves/r.parlor.Seconds(), r.moves/(r.parlor+r.postgres+r.nats).Seconds()
		row(fmt.Sprint("PostgreSQL, servers: ", servers), fmt.Sprintf("%.0f moves a second, cores %.0f%% busy", r.perSecond(), r.busyPercent()))
		row("  a CPU-second of Parlor", fmt.Sprintf("%.0f", ours))
		row("  with PostgreSQL's and NATS's", fmt.Sprintf("%.0f, from %.1f s of Parlor, %.1f s of PostgreSQL and %.1f s of NATS",
			all, r.parlor.Seconds(), r.postgres.Seconds(), r.nats.Seconds()))
		judge("  Parlor's against SQLite", fmt.Sprintf("%.2f×", ours/sqlite), fmt.Sprintf("≥ %.3f×", costTarget), ours/sqlite >= costTarget)
	}
	return nil
}

// clusterScaling gives each server the same few tables and a distant database. Then more servers make more moves
// unless they wait for each other, or need more round trips for a move than one server does.
func clusterScaling(ctx context.Context, s settings, behind *services) error {
	proxy, err := startDelayer(behind.postgres.addr, databaseDelay)
	if err != nil {
		return err
	}
	defer proxy.Close()
	near, failedNear := timeRoundTrip(ctx, behind.postgres.addr)
	far, failedFar := timeRoundTrip(ctx, proxy.Addr().String())
	if err := cmp.Or(failedNear, failedFar); err != nil {
		return err
	}
	row("Load", fmt.Sprintf("%d tables for each server, %d games each, after one to warm up", s.tables, delayedGames*s.games))
	row("Added to each database round trip, when idle", milliseconds(far-near))

	perSecond := map[int]float64{}
	for _, servers := range s.clusterSizes() {
		site, err := behind.openCluster(ctx, s, 2*s.tables*servers, servers, proxy.Addr().String())
		if err != nil {
			return err
		}
		games := clusterGames{
			behind: behind, name: fmt.Sprint("delayed-", servers), groups: servers, tables: s.tables, games: delayedGames * s.games,
			warmedUp: func() { proxy.take() },
		}
		r, err := games.playAndClose(ctx, site)
		if err != nil {
			return err
		}
		trips, delay := proxy.take()
		perSecond[servers] = r.perSecond()
		row(fmt.Sprint("Delayed, servers: ", servers), fmt.Sprintf("%.0f moves a second, cores %.0f%% busy", r.perSecond(), r.busyPercent()))
		row("  database round trips", fmt.Sprintf("%.2f for each move, each held for %s", float64(trips)/r.moves, milliseconds(delay)))
	}
	if s.servers == 0 {
		times := perSecond[4] / perSecond[1]
		judge("Four servers against one", fmt.Sprintf("%.2f×", times), "≥ 3×", times >= 3)
	}
	return nil
}

// clusterGames is groups of tables, each of which plays the same seeded games.
type clusterGames struct {
	behind *services
	// name is that of the first server's profiles.
	name                  string
	groups, tables, games int
	// warmedUp, unless nil, is called as the measuring begins.
	warmedUp func()
}

func (g clusterGames) playAndClose(ctx context.Context, site *site) (run clusterRun, err error) {
	defer site.close()
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	tables, err := site.seatTables(ctx, g.groups*g.tables)
	if err != nil {
		return run, err
	}
	if site.http {
		for n, t := range tables {
			tables[n] = postingTable{t.(*parlorTable)}
		}
	}
	play := func(games int) error {
		return together(ctx, g.groups, func(ctx context.Context, n int) error { return playGames(ctx, tables[n*g.tables:][:g.tables], games) })
	}
	if err := play(1); err != nil {
		return run, err
	}
	if g.warmedUp != nil {
		g.warmedUp()
	}
	for n := range g.tables {
		for round := range g.games {
			run.moves += float64(g.groups * len(seededGame(n, round)))
		}
	}
	_, err = site.profile(ctx, g.name, 0, func() error {
		before, failedBefore := readCPUTimes(site.servers(), g.behind)
		start := time.Now()
		err := play(g.games)
		run.wall = time.Since(start)
		after, failedAfter := readCPUTimes(site.servers(), g.behind)
		run.cpuTimes = after.since(before)
		return cmp.Or(err, failedBefore, failedAfter)
	})
	return run, err
}
