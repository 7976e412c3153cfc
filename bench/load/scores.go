package main

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// A route is asked this often, unless it is so slow that its time runs out.
const (
	requestsEach = 500
	timeEach     = 5 * time.Second
)

// scoreRoutes are asked under /api/v1. MIDDLE stands for a cursor about halfway through the history.
var scoreRoutes = []string{
	"/scores",
	"/scores?cursor=MIDDLE",
	"/scores?game=checkers",
	"/scores?outcome=drawn",
	"/scores?rated=true",
	"/scores?opponent=2",
	"/scores?game=checkers&outcome=drawn&rated=false",
	// Nothing matches this one, which is the worst case for a filter.
	"/scores?game=plaque&outcome=lost",
	"/scores/totals",
	"/scores/days?game=connectx&timeZone=Europe/Madrid",
	"/scores/ratings",
	"/scores/rivals",
	"/leaderboard?game=connectx&category=standard",
	"/leaderboard?game=plaque&category=normal",
}

// history is a site and how many finished matches it has.
type history struct {
	*site

	matches int
}

func scores(ctx context.Context, s settings) error {
	sizes := [2]history{{matches: s.matches / 10}, {matches: s.matches}}
	row("Load", fmt.Sprintf("%d and %d matches of %d accounts, one request at a time", s.matches/10, s.matches, historyAccounts))
	for i := range sizes {
		site, err := openHistory(ctx, s, sizes[i].matches)
		if err != nil {
			return err
		}
		defer site.close()
		sizes[i].site = site
	}
	large := sizes[1]
	ready, err := large.timeRestart(ctx)
	if err != nil {
		return err
	}
	row("Backups", "on, as by default; the first is due ten minutes after a start")
	judgeTime("Start to ready, the file in the page cache", ready, time.Second)

	took, err := large.profile(ctx, "scores", 0, func() error {
		if err := compareRoutes(sizes, "The player with 1 match in 20", func(int) int { return 1 }); err != nil {
			return err
		}
		return compareRoutes(sizes, "A different player each time", func(request int) int { return 2 + request })
	})
	if err != nil {
		return err
	}
	row("The larger server", took)
	return nil
}

func (s *site) timeRestart(ctx context.Context) (time.Duration, error) {
	s.stop()
	start := time.Now()
	if err := s.start(ctx); err != nil {
		return 0, err
	}
	_, err := s.player(1).get("/readyz")
	return time.Since(start), err
}

func compareRoutes(sizes [2]history, who string, account func(request int) int) error {
	const line = "  %-52s %9s %9s %9s %9s %9s\n"
	fmt.Printf("\n"+line, who, "small p50", "large p50", "small p99", "large p99", "p99 ratio")
	var slowest time.Duration
	var steepest float64
	for _, route := range scoreRoutes {
		small, large, err := timeRoute(sizes, route, account)
		if err != nil {
			return err
		}
		ratio := float64(large.percentile(99)) / float64(small.percentile(99))
		slowest, steepest = max(slowest, large.percentile(99)), max(steepest, ratio)
		fmt.Printf(line, route, milliseconds(small.percentile(50)), milliseconds(large.percentile(50)),
			milliseconds(small.percentile(99)), milliseconds(large.percentile(99)), fmt.Sprintf("%.1f×", ratio))
	}
	judgeTime("Worst p99", slowest, 20*time.Millisecond)
	judge("Worst ratio", fmt.Sprintf("%.1f×", steepest), "≤ 2×", steepest <= 2)
	return nil
}

// timeRoute asks the two servers by turns, so that whatever else the machine does falls on both.
func timeRoute(sizes [2]history, route string, account func(request int) int) (small, large *timings, err error) {
	var times [2]timings
	clients := [2]*client{sizes[0].player(1), sizes[1].player(1)}
	until := time.Now().Add(timeEach)
	for request := 0; request < requestsEach && time.Now().Before(until); request++ {
		for i, c := range clients {
			c.cookie = cookie(account(request))
			// A match leaves nearly two results.
			path := "/api/v1" + strings.Replace(route, "MIDDLE", fmt.Sprint(sizes[i].matches), 1)
			start := time.Now()
			if _, err := c.get(path); err != nil {
				return nil, nil, err
			}
			times[i].add(time.Since(start))
		}
	}
	return &times[0], &times[1], nil
}
