// Load measures Parlor under load. Each scenario starts a server of its own on
// loopback, and reads that process's CPU time and memory from /proc, so it needs Linux.
//
//	go run ./bench/load [flags] [scenario ...]
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"
	"time"
)

// grace is how far a scenario may overrun before it is given up.
const grace = 10 * time.Minute

type settings struct {
	binary, dir, profiles, postgres string
	games, sockets, rate, matches   int
	rounds, servers, tables         int
	kills                           int
	http                            bool
	part                            string
	length, soak                    time.Duration
}

func (s settings) check() error {
	return errors.Join(
		within("games", s.games, 1, 100),
		within("sockets", s.sockets, 2*tableCount, 19_000),
		within("rate", s.rate, 1, 20_000),
		within("matches", s.matches, 1000, 10_000_000),
		within("rounds", s.rounds, 1, 30),
		within("servers", s.servers, 0, 8),
		within("tables", s.tables, 1, 50),
		within("kills", s.kills, 10, 10_000),
		checkPart(s.part),
		within("length", s.length, 2*time.Second, 10*time.Minute),
		within("soak", s.soak, 10*time.Second, time.Hour),
	)
}

func within[T cmp.Ordered](name string, value, least, most T) error {
	if value < least || value > most {
		return fmt.Errorf("-%s must be from %v to %v", name, least, most)
	}
	return nil
}

func checkPart(part string) error {
	if !slices.Contains([]string{"", "cpu", "delay", "sqlite", "postgres"}, part) {
		return errors.New("-part must be cpu or delay for cluster, or sqlite or postgres for kills")
	}
	return nil
}

// runs reports whether a part of a scenario is wanted.
func (s settings) runs(part string) bool { return s.part == "" || s.part == part }

type scenario struct {
	name, about string
	// takes is roughly how long it runs on two idle cores.
	takes time.Duration
	run   func(context.Context, settings) error
}

func scenarios(s settings) []scenario {
	return []scenario{
		{"moves", "moves for each second of the server's CPU, beside boardgame.io", time.Duration(s.games) * 10 * time.Second, moves},
		{"cluster", "the same moves on PostgreSQL and NATS, with one, two and four servers", time.Duration(s.games) * 15 * time.Second, cluster},
		{"latency", "from sending a move to the opponent's socket", s.length + 15*time.Second, latency},
		{"notice", "one win notice to every socket", 25 * time.Second, notice},
		{"memory", "the idle server, and each idle socket", 25 * time.Second, memory},
		{"scores", "Scores and leaderboards over a long history", 30*time.Second + time.Duration(s.matches)*100*time.Microsecond, scores},
		{"erase", "moves while an account with a long history is erased", s.length + time.Duration(s.matches)*60*time.Microsecond, erase},
		{"computers", "many games against the computer's top level", s.length + 5*time.Second, computers},
		{"tournament", "a Swiss of 500 players: its rounds' starts, and moves", time.Minute + time.Duration(s.rounds)*12*time.Second, tournament},
		{"kills", "servers killed at random under load, and an audit of all that was acknowledged", 2 * time.Duration(s.kills) * killTakes, kills},
		{"soak", "games, reconnects and clients that never read", s.soak + 5*time.Second, soak},
	}
}

func main() {
	var s settings
	flag.StringVar(&s.binary, "binary", "bin/parlor", "the server to measure")
	flag.StringVar(&s.dir, "dir", "bin", "folder on a real disk in which temporary data folders are made")
	flag.StringVar(&s.profiles, "profiles", "", "folder in which to save CPU and heap profiles of the server, which slows it")
	flag.IntVar(&s.games, "games", 5, "moves, cluster: games at each table")
	flag.StringVar(&s.part, "part", "", "cluster: run only cpu or delay; kills: run only sqlite or postgres")
	flag.BoolVar(&s.http, "http", false, "cluster: send each move as an HTTP request, not over the socket")
	flag.IntVar(&s.kills, "kills", 1000, "kills: how many on SQLite, and again in a cluster")
	flag.IntVar(&s.servers, "servers", 0, "cluster: run only this many servers, in place of 1, 2 and 4")
	flag.IntVar(&s.tables, "tables", 2, "cluster: tables for each server while the database is delayed")
	flag.IntVar(&s.sockets, "sockets", 10_000, "latency, notice, memory: open sockets")
	flag.IntVar(&s.rate, "rate", 1000, "latency: moves a second")
	flag.DurationVar(&s.length, "length", 20*time.Second, "latency, erase, computers: time to measure for")
	flag.IntVar(&s.matches, "matches", 1_000_000, "scores: finished matches in the larger database; the smaller has a tenth, and erase a twentieth")
	flag.IntVar(&s.rounds, "rounds", 9, "tournament: rounds to play")
	flag.StringVar(&s.postgres, "postgres", "", "erase: URL of an empty PostgreSQL database to fill and use in place of SQLite")
	flag.DurationVar(&s.soak, "soak", 10*time.Minute, "soak: time to run for")
	flag.Usage = func() {
		fmt.Println("Usage: load [flags] [scenario ...]\n\nScenarios, all by default:")
		for _, each := range scenarios(s) {
			fmt.Printf("  %-10s %s\n", each.name, each.about)
		}
		fmt.Println("\nFlags:")
		flag.PrintDefaults()
	}
	flag.CommandLine.SetOutput(os.Stdout)
	flag.Parse()
	if err := run(s, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(s settings, names []string) error {
	if err := s.check(); err != nil {
		return err
	}
	chosen, err := choose(scenarios(s), names)
	if err != nil {
		return err
	}
	var total time.Duration
	for _, each := range chosen {
		total += each.takes
	}
	fmt.Printf("This takes about %v. The load and the server share %d cores.\n", total.Round(10*time.Second), runtime.NumCPU())

	// The load's own garbage collection would be counted as the server's latency.
	debug.SetGCPercent(400)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	for _, each := range chosen {
		fmt.Printf("\n%s: %s\n", each.name, each.about)
		ctx, cancel := context.WithTimeout(ctx, each.takes+grace)
		err := each.run(ctx, s)
		// Once ctx has ended the server is gone, and err only says so.
		err = cmp.Or(context.Cause(ctx), err)
		cancel()
		if err != nil {
			return fmt.Errorf("%s: %w", each.name, err)
		}
	}
	return nil
}

func choose(all []scenario, names []string) ([]scenario, error) {
	if len(names) == 0 {
		return all, nil
	}
	var chosen []scenario
	for _, name := range names {
		i := slices.IndexFunc(all, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no scenario %q; -help lists them, and flags go first", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
