package main_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"parlor/server/db"
)

var seed = flag.Uint64("seed", 1, "decides what the simulation's players choose; how they interleave is up to the machine")

const (
	players         = 10
	crashes         = 6
	actionsPerCrash = 300
	// patience only bounds a run that has gone wrong.
	patience = 4 * time.Minute
)

// mustHappen is what a run goes on until it has seen, so that it cannot pass by doing little.
var mustHappen = []string{
	"ended by time", "ended by resignation", "ended by agreement", "ended by rounds_won",
	"turn skipped", "played on without someone", "takeback", "rematch",
	"seat lost", "move stale", "answer lost", "answered by socket", "socket dropped", "behind a heartbeat",
}

type object = map[string]any

// table is where matches of one kind follow one another. All that players learn from it is the link.
type table struct {
	request object
	link    atomic.Pointer[link]
}

type link struct {
	id    string
	round uint64
}

func newTable(game string, seats int, options, clock object) *table {
	kinds := append([]object{{"kind": "me"}}, slices.Repeat([]object{{"kind": "open"}}, seats-1)...)
	return &table{request: object{"game": game, "seats": kinds, "options": options, "clock": clock}}
}

type simulation struct {
	t      *testing.T
	server *server
	ledger *ledger
	tables []*table
	tabs   []*tab
	// calm is set once the network has stopped losing things.
	calm atomic.Bool
	// fail ends the run.
	fail context.CancelCauseFunc
}

func TestEveryoneAgreesAfterRacesRetriesAndCrashes(t *testing.T) {
	t.Parallel()
	t.Logf("-seed %d", *seed)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	ctx, fail := context.WithCancelCause(ctx)
	s := &simulation{t: t, server: startServer(t), ledger: newLedger(fail), fail: fail, tables: []*table{
		newTable("checkers", 2, nil, nil),
		newTable("checkers", 2, nil, object{"seconds": 1}),
		newTable("checkers", 2, nil, object{"seconds": 2}),
		newTable("connectx", 2, object{"winsNeeded": 2}, nil),
		newTable("connectx", 2, object{"winsNeeded": 1, "turnSeconds": 1}, nil),
		newTable("connectx", 5, object{"winsNeeded": 2, "connect": 3}, nil),
		newTable("connectx", 5, object{"winsNeeded": 1, "connect": 3, "turnSeconds": 1}, nil),
	}}
	s.gather(ctx)

	var listening, playing sync.WaitGroup
	defer listening.Wait()
	defer playing.Wait()
	defer fail(nil)
	for _, tab := range s.tabs {
		listening.Go(func() { tab.listen(ctx) })
		playing.Go(func() { tab.play(ctx) })
	}
	for n := 1; n <= crashes; n++ {
		s.await(ctx, "actions", func() bool { return s.ledger.count("acknowledged") >= n*actionsPerCrash })
		s.server.crash()
	}
	for _, event := range mustHappen {
		s.await(ctx, event, func() bool { return s.ledger.count(event) > 0 })
	}
	s.calm.Store(true)
	playing.Wait()

	database, err := db.Open(ctx, db.Location{Dir: s.server.data})
	require.NoError(t, err)
	defer database.Close()
	s.await(ctx, "every tab to catch up", func() bool {
		stored := findVersions(t, database)
		return !slices.ContainsFunc(s.tabs, func(tab *tab) bool { return !tab.agrees(stored) })
	})

	// A server with nothing in memory must tell the same story from the log alone.
	s.server.crash()
	for id := range findVersions(t, database) {
		s.tabs[0].read(ctx, id)
	}
	require.NoError(t, context.Cause(ctx))
	fail(nil)
	listening.Wait()
	s.server.kill()
	s.ledger.audit(t, database, s.server.data)
	t.Log(s.ledger.counts)
}

// gather registers the players, opens two tabs for each and lays the tables.
func (s *simulation) gather(ctx context.Context) {
	for n := range players {
		browser := newBrowser()
		for range 2 {
			s.tabs = append(s.tabs, newTab(s, browser, rand.New(rand.NewPCG(*seed, uint64(len(s.tabs))))))
		}
		first, second := s.tabs[2*n], s.tabs[2*n+1]
		status, me, err := first.send(ctx, "POST", "/accounts", object{"username": fmt.Sprint("Player ", n), "password": "purple walrus tango"})
		require.NoError(s.t, err)
		require.Equal(s.t, 201, status, me.Raw)
		first.player, second.player = me.Get("id").Int(), me.Get("id").Int()
	}
	for n, table := range s.tables {
		table.link.Store(&link{id: s.tabs[2*n].create(ctx, table), round: uint64(n) << 16})
	}
}

// await looks again after each thing that happens.
func (s *simulation) await(ctx context.Context, what string, done func() bool) {
	s.t.Helper()
	for !done() {
		select {
		case <-s.ledger.news:
		case <-ctx.Done():
			require.FailNow(s.t, context.Cause(ctx).Error(), "while waiting for %s", what)
		}
	}
}
