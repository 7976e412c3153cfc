package main

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	_ "modernc.org/sqlite" // accounts and history are written straight into the database
)

// site is a Parlor server with a temporary data folder. Its settings are the defaults, but for the rate limits.
type site struct {
	*process
	settings

	data string
	// driver and source open its database.
	driver, source string
	// flags are those that its servers start with.
	flags []string
	// others are the rest of a cluster's servers.
	others []*process
}

// openSite serves a new site whose accounts, numbered from 1, are logged in.
func openSite(ctx context.Context, s settings, accounts int, flags ...string) (*site, error) {
	data, err := os.MkdirTemp(s.dir, "load-")
	if err != nil {
		return nil, err
	}
	site := &site{settings: s, data: data, driver: "sqlite", source: filepath.Join(data, "parlor.db")}
	// The first start makes the schema.
	err = site.start(ctx, "--backup-every", "off")
	if err == nil {
		err = site.edit(ctx, func(tx *sql.Tx) error { return createAccounts(ctx, tx, accounts) })
	}
	if err == nil {
		err = site.start(ctx, flags...)
	}
	if err != nil {
		site.close()
		return nil, err
	}
	return site, nil
}

var withMetrics = []string{"--metrics-addr", "127.0.0.1:0"}

// bareEnv has no setting, since no file or variable of the developer's may point the server at a real database.
func bareEnv() []string {
	return slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PARLOR_") })
}

// run runs one of the binary's other commands on the site's data.
func (s *site) run(ctx context.Context, name string, flags ...string) error {
	args := append([]string{name, "--config", os.DevNull, "--data", s.data}, flags...)
	command := exec.CommandContext(ctx, s.binary, args...) //nolint:gosec // The binary is the one to measure.
	command.Env, command.Stderr = bareEnv(), os.Stderr
	return command.Run()
}

func (s *site) start(ctx context.Context, flags ...string) error {
	s.flags = flags
	return s.startServer(ctx, 0)
}

// startServer starts one of the site's servers, each of which has its own data folder.
func (s *site) startServer(ctx context.Context, n int) (err error) {
	server, data := &s.process, s.data
	if n > 0 {
		server, data = &s.others[n-1], filepath.Join(s.data, strconv.Itoa(n))
	}
	args := []string{"serve", "--config", os.DevNull, "--addr", "127.0.0.1:0", "--data", data, "--rate-limits", "off"}
	if s.profiles != "" {
		args = append(args, withMetrics...)
	}
	*server, err = startProcess(ctx, bareEnv(), s.binary, append(args, s.flags...)...)
	return err
}

func (s *site) servers() []*process { return append([]*process{s.process}, s.others...) }

func (s *site) close() {
	for _, server := range s.servers() {
		if server != nil {
			server.stop()
		}
	}
	remove(s.data)
}

func remove(folder string) {
	if err := os.RemoveAll(folder); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
	}
}

// edit stops the server and changes its database.
func (s *site) edit(ctx context.Context, change func(*sql.Tx) error) error {
	s.stop()
	database, err := sql.Open(s.driver, s.source+"?_journal_mode=MEMORY&_pragma=cache_size(-500000)")
	if err != nil {
		return err
	}
	defer database.Close()
	tx, err := database.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}

// createAccounts stands in for registering, whose password hashes would take minutes and stay in the server's memory.
func createAccounts(ctx context.Context, tx *sql.Tx, count int) error {
	now := time.Now()
	for id := 1; id <= count; id++ {
		hash := sha256.Sum256([]byte(token(id)))
		_, err := tx.ExecContext(ctx, `
			INSERT INTO accounts (id, name, name_key, nickname, password_hash, guest, created_at)
			VALUES (?1, 'Player ' || ?1, 'player' || ?1, 'Otter ' || ?1, '', FALSE, ?2)`, id, now.UnixMilli())
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, "INSERT INTO sessions (token_hash, account_id, created_at, expires_at) VALUES (?, ?, ?, ?)",
			hash[:], id, now.UnixMilli(), now.AddDate(0, 0, 30).UnixMilli())
		if err != nil {
			return err
		}
	}
	return nil
}

func token(account int) string { return fmt.Sprintf("%026d", account) }

func cookie(account int) string { return "parlor_session=" + token(account) }

// player connects an account. In a cluster a table's two seats are at different servers, and each server has its share of both.
func (s *site) player(account int) *client {
	servers, table, seat := s.servers(), (account-1)/2, (account-1)%2
	return newClient(servers[(table+seat)%len(servers)].addr, cookie(account))
}
