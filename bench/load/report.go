package main

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"time"
)

func row(name string, figure any) { fmt.Printf("  %-44s %v\n", name, figure) }

// judge prints a figure beside its target. A miss is not an error, since figures depend on the machine.
func judge(name, figure, target string, met bool) {
	verdict := "MISSED"
	if met {
		verdict = "met"
	}
	row(name, fmt.Sprintf("%-12s target %s: %s", figure, target, verdict))
}

func judgeTime(name string, took, limit time.Duration) {
	judge(name, milliseconds(took), fmt.Sprintf("≤ %d ms", limit.Milliseconds()), took <= limit)
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1e3) }

func megabytes(bytes float64) string { return fmt.Sprintf("%.1f MB", bytes/1e6) }

// timings gathers durations from any goroutine. Read it only once they are all in.
type timings struct {
	mu  sync.Mutex
	all []time.Duration
}

func (t *timings) add(d time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.all = append(t.all, d)
}

// percentile is by nearest rank. There must be a timing.
func (t *timings) percentile(p float64) time.Duration {
	slices.Sort(t.all)
	return t.all[int(math.Ceil(p*float64(len(t.all))/100))-1]
}

func (t *timings) String() string {
	if len(t.all) == 0 {
		return "none"
	}
	return fmt.Sprintf("p50 %s, p99 %s, worst %s, of %d",
		milliseconds(t.percentile(50)), milliseconds(t.percentile(99)), milliseconds(t.percentile(100)), len(t.all))
}
