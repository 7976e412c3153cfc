package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	// clockTick is the unit of the times in /proc/PID/stat.
	clockTick = 10 * time.Millisecond
	// patience is how long any one answer is awaited.
	patience = 30 * time.Second
)

var (
	servingLine = regexp.MustCompile(`serving("? metrics"?)? url=http://(127\.0\.0\.1:\d+)`)
	routineLine = regexp.MustCompile(`level=INFO`)
)

// process is a server that this program has started. Load goes only to the loopback address that it logs.
type process struct {
	addr, metricsAddr string

	pid int
	// stop ends the process and waits for it. It may be called again.
	stop func()
}

// startProcess returns once the server has logged its address. Its warnings and errors are passed on.
func startProcess(ctx context.Context, env []string, name string, args ...string) (*process, error) {
	ctx, cancel := context.WithCancel(ctx)
	command := exec.CommandContext(ctx, name, args...) //nolint:gosec // Whoever runs the benchmark names the binary.
	command.Env = env
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = patience
	log, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		cancel()
		return nil, err
	}
	serving, exited := make(chan struct{}), make(chan struct{})
	p := &process{pid: command.Process.Pid, stop: func() { cancel(); <-exited }}
	go func() {
		defer close(exited)
		p.follow(bufio.NewScanner(log), serving)
		_ = command.Wait() // a server that dies early fails the requests to it
	}()
	select {
	case <-serving:
		return p, nil
	case <-exited:
		cancel()
		return nil, fmt.Errorf("%s ended before it served", name)
	}
}

func (p *process) follow(log *bufio.Scanner, serving chan<- struct{}) {
	for log.Scan() {
		switch found := servingLine.FindStringSubmatch(log.Text()); {
		case found != nil && found[1] != "":
			p.metricsAddr = found[2]
		case found != nil:
			p.addr = found[2]
			close(serving)
		case !routineLine.Match(log.Bytes()):
			fmt.Fprintln(os.Stderr, "  server:", log.Text())
		}
	}
}

// usage is what a process has used: user and system time in all, and resident bytes now.
type usage struct {
	cpu      time.Duration
	resident float64
}

func (p *process) usage() (usage, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.pid))
	if err != nil {
		return usage{}, err
	}
	// Numbered as in proc(5). The second field is the name, which may hold spaces.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	field := func(number int) int {
		value, bad := strconv.Atoi(fields[number-3])
		err = errors.Join(err, bad)
		return value
	}
	used := usage{cpu: time.Duration(field(14)+field(15)) * clockTick, resident: float64(field(24) * os.Getpagesize())}
	return used, err
}

// cost is what a stretch of work took of a process.
type cost struct {
	usage

	wall time.Duration
}

func (p *process) measure(work func() error) (cost, error) {
	before, err := p.usage()
	if err != nil {
		return cost{}, err
	}
	start := time.Now()
	if err := work(); err != nil {
		return cost{}, err
	}
	after, err := p.usage()
	return cost{usage{after.cpu - before.cpu, after.resident}, time.Since(start)}, err
}

func (c cost) String() string {
	return fmt.Sprintf("%.0f%% of a core, %s resident", 100*c.cpu.Seconds()/c.wall.Seconds(), megabytes(c.resident))
}
