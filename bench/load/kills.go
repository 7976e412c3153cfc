package main

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"parlor/bench/audit"
)

const (
	// A kill comes at any moment up to this long after the last server began to serve.
	shortLife = 200 * time.Millisecond
	// Before every so many there is longer, in which the timers of even a lone server run.
	// In a cluster both are divided by the number of servers, each of which outlives several kills.
	longLife, longLifeEvery = 2500 * time.Millisecond, 50
	// killTakes is roughly the time for each kill, with the start that follows it.
	killTakes = 240 * time.Millisecond

	killedClusterSize = 3
)

func kills(ctx context.Context, s settings) error {
	row("Load", fmt.Sprintf("%d tables and %d tournaments among %d players, with no rest", clubTables, len(clubFormats), clubMembers))
	if s.runs("sqlite") {
		site, err := openSite(ctx, s, clubMembers)
		if err != nil {
			return err
		}
		if err := killAndAudit(ctx, "SQLite", site); err != nil {
			return err
		}
	}
	if !s.runs("postgres") {
		return nil
	}
	return withServices(ctx, s, func(behind *services) error {
		site, err := behind.openCluster(ctx, s, clubMembers, killedClusterSize, behind.postgres.addr)
		if err != nil {
			return err
		}
		return killAndAudit(ctx, fmt.Sprint("PostgreSQL, servers: ", killedClusterSize), site)
	})
}

func killAndAudit(ctx context.Context, name string, site *site) error {
	defer site.close()
	c := &club{calm: make(chan struct{})}
	c.addrs = make([]atomic.Pointer[string], len(site.servers()))
	for n, server := range site.servers() {
		c.addrs[n].Store(&server.addr)
	}
	start := time.Now()
	err := together(ctx, 2, func(playing context.Context, n int) error {
		if n == 0 {
			return c.play(playing)
		}
		defer close(c.calm)
		for kill := 1; kill <= site.kills; kill++ {
			if err := pause(playing, lifeBefore(kill)/time.Duration(len(c.addrs))); err != nil {
				return err
			}
			if err := killOne(ctx, site, &c.balancer); err != nil {
				return fmt.Errorf("kill %d: %w", kill, err)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	row(name, fmt.Sprintf("%d kills in %v", site.kills, time.Since(start).Round(time.Second)))
	row("  acknowledged", fmt.Sprintf("%d actions, %d matches, %d tournaments", len(c.actions), len(c.matches), len(c.tournaments)))
	row("  requests that had to be sent again", c.retried.Load())

	// The audit is of what the last kill leaves, so that a server cannot tidy up first.
	for _, server := range site.servers() {
		if err := server.kill(); err != nil {
			return err
		}
	}
	database, err := sql.Open(site.driver, site.source)
	if err != nil {
		return err
	}
	defer database.Close()
	rules := slices.Concat(c.rules(), audit.Matches, audit.Tournaments)
	if err := audit.Check(ctx, database, rules); err != nil {
		return err
	}
	row("  audit", fmt.Sprintf("all %d rules hold, and each fails once its rows are tampered with", len(rules)))
	return nil
}

func lifeBefore(kill int) time.Duration {
	if kill%longLifeEvery == 0 {
		return longLife + rand.N(shortLife)
	}
	return rand.N(shortLife)
}

// killOne kills one of a site's servers, and starts another in its place that lasts until ctx ends.
func killOne(ctx context.Context, site *site, b *balancer) error {
	n := rand.N(len(b.addrs))
	b.addrs[n].Store(nil)
	if err := site.servers()[n].kill(); err != nil {
		return err
	}
	if err := site.startServer(ctx, n); err != nil {
		return err
	}
	b.addrs[n].Store(&site.servers()[n].addr)
	return nil
}
