package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	trendRows = 10
	// A row is the mean of these, since the heap saws up and down.
	samplesEachRow = 12
	// allowedGrowth is what still counts as level, from the middle fifth of a run to its last.
	allowedGrowth = 0.1
)

var gauges = [...]struct {
	name, metric string
	unit         float64
	mustLevel    bool
}{
	{"Resident MB", "process_resident_memory_bytes", 1e6, true},
	{"Heap MB", "go_memstats_heap_inuse_bytes", 1e6, true},
	{"Goroutines", "go_goroutines", 1, true},
	{"Sockets", "parlor_sockets_open", 1, false},
}

// trend is the server's gauges over time.
type trend [trendRows][len(gauges)]float64

// follow fills the trend in over a length of time, and prints each row as it comes.
func (t *trend) follow(ctx context.Context, s *site, length time.Duration) error {
	fmt.Printf("  %10s", "Mean up to")
	for _, g := range gauges {
		fmt.Printf(" %12s", g.name)
	}
	fmt.Println()
	start, every := time.Now(), length/(trendRows*samplesEachRow)
	for r := range t {
		for sample := range samplesEachRow {
			if err := pause(ctx, time.Until(start.Add(every*time.Duration(r*samplesEachRow+sample)))); err != nil {
				return err
			}
			if err := t.sample(ctx, s, r); err != nil {
				return err
			}
		}
		fmt.Printf("  %10v", (length * time.Duration(r+1) / trendRows).Round(time.Second))
		for _, mean := range t[r] {
			fmt.Printf(" %12.0f", mean)
		}
		fmt.Println()
	}
	return nil
}

func (t *trend) sample(ctx context.Context, s *site, r int) error {
	page, err := s.inspect(ctx, "/metrics")
	if err != nil {
		return err
	}
	for i, g := range gauges {
		_, rest, _ := strings.Cut(string(page), "\n"+g.metric+" ")
		text, _, _ := strings.Cut(rest, "\n")
		value, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return fmt.Errorf("reading %s: %w", g.metric, err)
		}
		t[r][i] += value / g.unit / samplesEachRow
	}
	return nil
}

func (t *trend) judge() {
	const middle, last = trendRows/2 - 1, trendRows - 2
	for i, g := range gauges {
		if g.mustLevel {
			growth := (t[last][i]+t[last+1][i])/(t[middle][i]+t[middle+1][i]) - 1
			judge(g.name+", last fifth over the middle", fmt.Sprintf("%+.1f%%", 100*growth),
				fmt.Sprintf("level (≤ +%.0f%%)", 100*allowedGrowth), growth <= allowedGrowth)
		}
	}
}
