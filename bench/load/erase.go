package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"sync/atomic"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // only the database knows when an erasure is over
)

const (
	// Account 1 is deleted by an administrator who is at no table.
	erasingAdmin = 2*tableCount + 1
	erasingRate  = 200
)

// logsSQL gives a log to each match that was account 1's alone, since those are the ones that are deleted whole.
const logsSQL = `
	WITH RECURSIVE plies (ply) AS (SELECT 1 UNION ALL SELECT ply + 1 FROM plies WHERE ply < 60)
	INSERT INTO actions (match_id, version, type, seat, move, data, actor_id, digest, wall_time, site_time)
	SELECT id, ply, 'move', ply % 2, '11-15', '', 1, ply, at, at FROM played JOIN plies ON ply <= moves WHERE host = 1 AND guest IS NULL`

var errErased = errors.New("the account has been erased")

// pollEvery is how often the database is asked whether the account is gone.
const pollEvery = 250 * time.Millisecond

func erase(ctx context.Context, s settings) error {
	const warmUp = 3 * time.Second

	site, database, err := openLongHistory(ctx, s)
	if err != nil {
		return err
	}
	defer site.close()
	defer database.Close()
	var games int
	if err := database.QueryRowContext(ctx, "SELECT COUNT(*) FROM seats WHERE player_id = 1").Scan(&games); err != nil {
		return err
	}
	tables, err := site.seatTables(ctx, tableCount)
	if err != nil {
		return err
	}

	var before, during timings
	var phase atomic.Pointer[timings]
	phase.Store(new(timings))
	var answered, erased time.Duration
	err = together(ctx, 2, func(ctx context.Context, n int) error {
		if n == 0 { // the first table has account 1
			return playPaced(ctx, tables[1:], erasingRate, grace, func(m pacedMove) { phase.Load().add(m.arrived.Sub(m.due)) })
		}
		err := pause(ctx, warmUp)
		phase.Store(&before)
		if err = errors.Join(err, pause(ctx, s.length)); err != nil {
			return err
		}
		phase.Store(&during)
		start := time.Now()
		_, err = site.player(erasingAdmin).call(http.MethodDelete, "/api/v1/admin/accounts/1", "")
		answered = time.Since(start)
		for left := 1; err == nil && left > 0; erased = time.Since(start) {
			err = errors.Join(pause(ctx, pollEvery), database.QueryRowContext(ctx, "SELECT COUNT(*) FROM accounts WHERE id = 1").Scan(&left))
		}
		if err != nil {
			return err
		}
		return errErased
	})
	if !errors.Is(err, errErased) {
		return err
	}
	row("Load", fmt.Sprintf("%d moves a second, and an account with %d games", erasingRate, games))
	row("The deletion was answered after", milliseconds(answered))
	row("All was erased after", erased.Round(time.Second))
	row("Moves before, from when they were due", &before)
	row("Moves meanwhile", &during)
	return nil
}

// openLongHistory serves a site on which account 1 has played every match, and connects to its database.
func openLongHistory(ctx context.Context, s settings) (*site, *sql.DB, error) {
	site, err := openSite(ctx, s, historyAccounts)
	if err != nil {
		return nil, nil, err
	}
	err = site.edit(ctx, func(tx *sql.Tx) error {
		if err := createHistory(ctx, tx, s.matches/20, 1); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, logsSQL+"; UPDATE accounts SET admin = TRUE WHERE id = ?", erasingAdmin)
		return err
	})
	driver, source := "sqlite", "file:"+filepath.Join(site.data, "parlor.db")+"?mode=ro"
	flags := []string{"--database-url", s.postgres}
	if err == nil && s.postgres != "" {
		driver, source = "pgx", s.postgres
		err = site.run(ctx, "copy", flags...)
	}
	if err == nil {
		err = site.start(ctx, flags...)
	}
	var database *sql.DB
	if err == nil {
		database, err = sql.Open(driver, source)
	}
	if err != nil {
		site.close()
		return nil, nil, err
	}
	return site, database, nil
}
