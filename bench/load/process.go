package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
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

	pid     int
	command *exec.Cmd
	// interrupt asks the process to end, and exited is closed once it has.
	interrupt context.CancelFunc
	exited    chan struct{}
}

// stop ends the process and waits for it. It may be called again.
func (p *process) stop() {
	p.interrupt()
	<-p.exited
}

// kill ends the process with no warning, and fails if it had ended by itself.
func (p *process) kill() error {
	defer p.interrupt()
	_ = p.command.Process.Kill()
	if <-p.exited; p.command.ProcessState.Exited() {
		return fmt.Errorf("the server had ended by itself, with %v", p.command.ProcessState)
	}
	return nil
}

// logReader takes in a line of a process's log, and reports whether it says that the process is ready.
type logReader func(p *process, line string) (ready bool)

// startProcess returns once the server has logged its address. Its warnings and errors are passed on.
func startProcess(ctx context.Context, env []string, name string, args ...string) (*process, error) {
	command := exec.Command(name, args...) //nolint:gosec // Whoever runs the benchmark names the binary.
	command.Env = env
	return launch(ctx, command, readServerLog)
}

func readServerLog(p *process, line string) (ready bool) {
	switch found := servingLine.FindStringSubmatch(line); {
	case found != nil && found[1] != "":
		p.metricsAddr = found[2]
	case found != nil:
		p.addr = found[2]
		return true
	case !routineLine.MatchString(line):
		fmt.Fprintln(os.Stderr, "  server:", line)
	}
	return false
}

// launch runs a command until ctx ends, and returns once it is ready.
func launch(ctx context.Context, command *exec.Cmd, read logReader) (*process, error) {
	log, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	ready, exited := make(chan struct{}), make(chan struct{})
	p := &process{pid: command.Process.Pid, command: command, interrupt: cancel, exited: exited}
	context.AfterFunc(ctx, func() {
		_ = command.Process.Signal(os.Interrupt) // after SIGTERM, PostgreSQL would wait for its clients
		select {
		case <-exited:
		case <-time.After(patience):
			_ = command.Process.Kill()
		}
	})
	go func() {
		defer close(exited)
		for lines := bufio.NewScanner(log); lines.Scan(); {
			if ctx.Err() == nil && read(p, lines.Text()) { // what is being stopped complains of it
				close(ready)
			}
		}
		_ = command.Wait() // a server that dies early fails the requests to it
	}()
	select {
	case <-ready:
		return p, nil
	case <-exited:
		cancel()
		return nil, fmt.Errorf("%s ended before it served", command.Path)
	}
}

// usage is what a process has used: user and system time in all, and resident bytes now.
type usage struct {
	cpu      time.Duration
	resident float64
}

func (p *process) usage() (usage, error) {
	stat, err := readStat(fmt.Sprintf("/proc/%d/stat", p.pid))
	return usage{cpu: stat.cpu, resident: stat.resident}, err
}

// processStat is what /proc says of a process.
type processStat struct {
	usage

	pid, parent int
	// endedChildren is the CPU time of its children that have ended.
	endedChildren time.Duration
}

func readStat(path string) (processStat, error) {
	line, err := os.ReadFile(path)
	if err != nil {
		return processStat{}, err
	}
	// The second field is the name in brackets, which may hold spaces.
	pid, _, _ := strings.Cut(string(line), " ")
	fields := append([]string{pid, "name"}, strings.Fields(string(line[bytes.LastIndexByte(line, ')')+1:]))...)
	field := func(number int) int { // numbered as in proc(5)
		value, bad := strconv.Atoi(fields[number-1])
		err = errors.Join(err, bad)
		return value
	}
	stat := processStat{
		usage: usage{cpu: time.Duration(field(14)+field(15)) * clockTick, resident: float64(field(24) * os.Getpagesize())},
		pid:   field(1), parent: field(4), endedChildren: time.Duration(field(16)+field(17)) * clockTick,
	}
	return stat, err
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
