package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
)

var (
	errNotInstalled = errors.New("is not installed")

	natsListening = regexp.MustCompile(`Listening for client connections on (127\.0\.0\.1:\d+)`)
	// An ERROR is an answer to Parlor, and so is a FATAL, which ends one connection.
	postgresTrouble = regexp.MustCompile(`PANIC|could not (bind|create|write)|deadlock detected`)
)

// services are a PostgreSQL and a NATS server on loopback. Both have their default settings, so PostgreSQL syncs every commit.
type services struct {
	postgres, nats *process

	databases int
}

// withServices runs use with services of its own. If they are not installed, it says so and succeeds.
func withServices(ctx context.Context, s settings, use func(*services) error) error {
	folder, err := os.MkdirTemp(s.dir, "load-")
	if err != nil {
		return err
	}
	defer remove(folder)
	behind := &services{}
	if behind.nats, err = startNATS(ctx); err == nil {
		defer behind.nats.stop()
		behind.postgres, err = startPostgres(ctx, folder)
	}
	if errors.Is(err, errNotInstalled) {
		fmt.Printf("  SKIPPED, since %v: a cluster needs PostgreSQL and NATS (on Debian, postgresql and nats-server).\n", err)
		return nil
	} else if err != nil {
		return err
	}
	defer behind.postgres.stop()
	return use(behind)
}

// findProgram also looks where Debian keeps servers.
func findProgram(name string) (string, error) {
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name) // fails only for a bad pattern
	for _, candidate := range append([]string{name, "/usr/sbin/" + name}, installed...) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s %w", name, errNotInstalled)
}

func startNATS(ctx context.Context) (*process, error) {
	program, err := findProgram("nats-server")
	if err != nil {
		return nil, err
	}
	command := exec.Command(program, "--addr", "127.0.0.1", "--port", "-1") //nolint:gosec // It is NATS, on a port of its choice.
	return launch(ctx, command, func(p *process, line string) bool {
		if found := natsListening.FindStringSubmatch(line); found != nil {
			p.addr = found[1]
		} else if !strings.Contains(line, "[INF]") {
			fmt.Fprintln(os.Stderr, "  NATS:", line)
		}
		return strings.Contains(line, "Server is ready")
	})
}

func startPostgres(ctx context.Context, folder string) (*process, error) {
	initdb, err := postgresCommand(folder, "initdb", "--username", "parlor", "--auth", "trust", "--encoding", "UTF8", "--no-locale", "--no-sync")
	if err != nil {
		return nil, err
	}
	if output, err := initdb.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("initdb, in the folder that -dir names: %w\n%s", err, output)
	}
	// PostgreSQL cannot choose a free port.
	free, err := listenOnLoopback()
	if err != nil {
		return nil, err
	}
	addr := free.Addr().String()
	host, port, _ := strings.Cut(addr, ":")
	command, err := postgresCommand(folder, "postgres", "-h", host, "-p", port, "-k", "")
	if err := errors.Join(err, free.Close()); err != nil {
		return nil, err
	}
	return launch(ctx, command, func(p *process, line string) bool {
		if postgresTrouble.MatchString(line) {
			fmt.Fprintln(os.Stderr, "  PostgreSQL:", line)
		}
		ready := p.addr == "" && strings.Contains(line, "ready to accept connections")
		if ready {
			p.addr = addr
		}
		return ready
	})
}

func listenOnLoopback() (net.Listener, error) { return net.Listen("tcp", "127.0.0.1:0") }

// postgresCommand is one of PostgreSQL's programs on a data folder. They refuse root, for whom the folder goes to nobody.
func postgresCommand(folder, name string, args ...string) (*exec.Cmd, error) {
	program, err := findProgram(name)
	if err != nil {
		return nil, err
	}
	command := exec.Command(program, append(args, "-D", ".")...) //nolint:gosec // It is PostgreSQL.
	command.Dir = folder
	if os.Geteuid() != 0 {
		return command, nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return nil, err
	}
	uid, badUser := strconv.Atoi(nobody.Uid)
	gid, badGroup := strconv.Atoi(nobody.Gid)
	if err := errors.Join(badUser, badGroup); err != nil {
		return nil, err
	}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}
	return command, os.Chown(folder, uid, gid)
}

func postgresURL(addr, database string) string {
	return fmt.Sprintf("postgres://parlor@%s/%s?sslmode=disable", addr, database)
}

// createDatabase returns the name of a new, empty database.
func (s *services) createDatabase(ctx context.Context) (string, error) {
	server, err := sql.Open("pgx", postgresURL(s.postgres.addr, "postgres"))
	if err != nil {
		return "", err
	}
	defer server.Close()
	s.databases++
	name := fmt.Sprint("site", s.databases)
	_, err = server.ExecContext(ctx, "CREATE DATABASE "+name)
	return name, err
}

// openCluster is [openSite] for several servers, which reach PostgreSQL at an address that may be a proxy's.
func (s *services) openCluster(ctx context.Context, with settings, accounts, servers int, postgresAddr string) (*site, error) {
	database, err := s.createDatabase(ctx)
	if err != nil {
		return nil, err
	}
	site, err := openSite(ctx, with, accounts, "--backup-every", "off")
	if err != nil {
		return nil, err
	}
	site.stop()
	site.driver, site.source = "pgx", postgresURL(s.postgres.addr, database)
	site.flags = []string{"--database-url", postgresURL(postgresAddr, database), "--nats-url", "nats://" + s.nats.addr}
	site.others = make([]*process, servers-1)
	err = site.run(ctx, "copy", "--database-url", site.source)
	for n := 0; n < servers && err == nil; n++ {
		err = site.startServer(ctx, n)
	}
	if err != nil {
		site.close()
		return nil, err
	}
	return site, nil
}
