package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// cpuTimes is the CPU time of a site's parts.
type cpuTimes struct {
	parlor, postgres, nats time.Duration
	// machine is that of everything, the load included, and idle is the rest of the cores' time.
	machine, idle time.Duration
}

func (c cpuTimes) since(before cpuTimes) cpuTimes {
	return cpuTimes{
		parlor: c.parlor - before.parlor, postgres: c.postgres - before.postgres, nats: c.nats - before.nats,
		machine: c.machine - before.machine, idle: c.idle - before.idle,
	}
}

func (c cpuTimes) busyPercent() float64 {
	return 100 * c.machine.Seconds() / (c.machine + c.idle).Seconds()
}

func readCPUTimes(servers []*process, behind *services) (times cpuTimes, err error) {
	paths, err := filepath.Glob("/proc/[0-9]*/stat")
	if err != nil {
		return times, err
	}
	for _, path := range paths {
		stat, err := readStat(path)
		switch {
		case err != nil: // it has just ended
		case slices.ContainsFunc(servers, func(p *process) bool { return p.pid == stat.pid }):
			times.parlor += stat.cpu
		case stat.pid == behind.postgres.pid || stat.parent == behind.postgres.pid: // it has a child for each connection
			times.postgres += stat.cpu + stat.endedChildren
		case stat.pid == behind.nats.pid:
			times.nats += stat.cpu
		}
	}
	stat, err := os.ReadFile("/proc/stat")
	if err != nil {
		return times, err
	}
	var user, nice, system, idle, disk, hard, soft int64
	_, err = fmt.Sscanf(string(stat), "cpu %d %d %d %d %d %d %d", &user, &nice, &system, &idle, &disk, &hard, &soft)
	times.machine, times.idle = time.Duration(user+nice+system+hard+soft)*clockTick, time.Duration(idle+disk)*clockTick
	return times, err
}
