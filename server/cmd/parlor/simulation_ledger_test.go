package main_test

import (
	"cmp"
	"database/sql"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"parlor/bench/audit"
	"parlor/server/db"
)

// request is an action as a player sent it. A retry, or the same from another tab, is the same request.
type request struct {
	match           string
	player, version int64
	kind, move      string
}

type moment struct {
	match   string
	version int64
}

// ledger is all that the server has told anyone.
type ledger struct {
	fail func(error)
	news chan struct{}

	mu sync.Mutex
	// acknowledged holds the version in the answer to each request that was accepted.
	acknowledged map[request]int64
	shown        map[moment]string
	counts       map[string]int
}

func newLedger(fail func(error)) *ledger {
	return &ledger{
		fail: fail, news: make(chan struct{}, 1),
		acknowledged: map[request]int64{}, shown: map[moment]string{}, counts: map[string]int{},
	}
}

func (l *ledger) note(event string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.counts[event]++
	nudge(l.news)
}

func (l *ledger) count(event string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.counts[event]
}

func (l *ledger) acknowledge(r request, version int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.acknowledged[r] = version
	l.counts["acknowledged"] = len(l.acknowledged)
	nudge(l.news)
}

// see holds the server to one account of each version of a match, apart from the running time.
func (l *ledger) see(match gjson.Result) {
	at := moment{match.Get("id").Str, version(match)}
	story := match.Get("{status,turn,legal,state,seats,result,moves,rated,offer,rematch}").Raw
	l.mu.Lock()
	defer l.mu.Unlock()
	defer nudge(l.news)
	if told, ok := l.shown[at]; ok {
		if told != story {
			l.fail(fmt.Errorf("%+v was shown as\n%s\nand as\n%s", at, told, story))
		}
		return
	}
	l.shown[at] = story
	before, known := l.shown[moment{at.match, at.version - 1}]
	playing, reason := match.Get("status").Str == "playing", match.Get("result.reason").Str
	for event, happened := range map[string]bool{
		"ended by " + reason:        reason != "" && !match.Get("rematch").Exists(),
		"rematch":                   match.Get("rematch.id").Exists(),
		"takeback":                  known && match.Get("moves").Int() < gjson.Get(before, "moves").Int(),
		"turn skipped":              match.Get("state.skipped").Type == gjson.Number,
		"played on without someone": playing && match.Get("seats.#(left==true)").Exists(),
	} {
		if happened {
			l.counts[event]++
		}
	}
}

func findVersions(t *testing.T, database *db.DB) map[string]int64 {
	var rows []struct {
		ID      string
		Version int64
	}
	require.NoError(t, database.Read(t.Context()).Raw(`
		SELECT id, COALESCE(MAX(version), 0) AS version FROM matches LEFT JOIN actions ON match_id = id GROUP BY id`).Scan(&rows).Error)
	versions := map[string]int64{}
	for _, row := range rows {
		versions[row.ID] = row.Version
	}
	return versions
}

// storedAs is what else the log may record a request as.
var storedAs = map[string][]string{"accept": {"draw", "takeback"}, "offer_draw": {"draw"}}

// noticesInOrder holds on SQLite, whose results are numbered in the order of their commits, until old notices are deleted.
var noticesInOrder = audit.Rule{
	Name:   "each win has one notice, in order",
	Query:  `SELECT number, account_id, game FROM notices`,
	Equals: `SELECT ROW_NUMBER() OVER (ORDER BY id), account_id, game FROM results WHERE outcome = 'won'`,
	Damage: `UPDATE notices SET number = 0 WHERE number = 1`,
}

// audit holds the database to what was said, and to itself. Nothing else may be running.
func (l *ledger) audit(t *testing.T, database *db.DB, data string) {
	stored := findVersions(t, database)
	for at := range l.shown {
		require.Contains(t, stored, at.match)
		require.LessOrEqual(t, at.version, stored[at.match], "%+v was shown and is not stored", at)
	}
	l.auditActions(t, database)
	file, err := sql.Open("sqlite", filepath.Join(data, "parlor.db"))
	require.NoError(t, err)
	defer file.Close()
	require.NoError(t, audit.Check(t.Context(), file, append(slices.Clip(audit.Matches), noticesInOrder)))
}

func (l *ledger) auditActions(t *testing.T, database *db.DB) {
	type entry struct {
		MatchID, Type, Move string
		Version, ActorID    int64
	}
	var entries []entry
	require.NoError(t, database.Read(t.Context()).Table("actions").Order("version").Find(&entries).Error)
	unclaimed := map[string][]entry{}
	for _, e := range entries {
		unclaimed[e.MatchID] = append(unclaimed[e.MatchID], e)
	}
	// Newest first, since a late answer's span also covers the requests made after it.
	requests := slices.SortedFunc(maps.Keys(l.acknowledged), func(a, b request) int { return cmp.Compare(b.version, a.version) })
	for _, r := range requests {
		if r.kind == "rematch" {
			continue // asking again is accepted and stores nothing
		}
		i := slices.IndexFunc(unclaimed[r.match], func(e entry) bool {
			return r.version < e.Version && e.Version <= l.acknowledged[r] && e.ActorID == r.player && e.Move == r.move &&
				(e.Type == r.kind || slices.Contains(storedAs[r.kind], e.Type))
		})
		require.GreaterOrEqual(t, i, 0, "%+v was acknowledged and is not stored", r)
		if r.kind == "move" {
			unclaimed[r.match] = slices.Delete(unclaimed[r.match], i, i+1)
		}
	}
	for _, log := range unclaimed {
		for _, e := range log {
			require.NotEqual(t, "move", e.Type, "%+v was refused, or played twice", e)
		}
	}
}
