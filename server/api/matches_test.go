package api_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"parlor/server/apptest"
	"parlor/server/db"
)

// together runs the requests at once, and counts their statuses.
func together(requests ...func() apptest.Response) map[int]int {
	var mu sync.Mutex
	var wg sync.WaitGroup
	counts := map[int]int{}
	for _, request := range requests {
		wg.Go(func() {
			status := request().Status
			mu.Lock()
			defer mu.Unlock()
			counts[status]++
		})
	}
	wg.Wait()
	return counts
}

func TestTheRefereeChecksSeatVersionAndMove(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben, cy := site.Player("Ana"), site.Player("Ben"), site.Player("Cy")
	m := ana.NewMatch("checkers", nil, "me", "open")
	assert.Equal(t, "waiting", ana.Join(m).At("status").Str, "the host cannot take a second seat")
	ana.Move(m, 0, "11-15").Refused(409, "stale")

	joined := ben.Join(m)
	assert.Equal(t, "playing", joined.At("status").Str)
	assert.Len(t, joined.At("legal").Array(), 7)
	assert.Equal(t, `["Ana","Ben"]`, cy.Join(m).At("seats.#.name").Raw)

	cy.Move(m, 1, "11-15").Refused(403, "not_your_seat")
	cy.Act(m, "resign", nil).Refused(403, "not_your_seat")
	ben.Move(m, 1, "11-15").Refused(403, "not_your_seat")
	ben.Act(m, "resign", object{"seat": 0}).Refused(403, "not_your_seat")
	ana.Move(m, 7, "11-15").Refused(409, "stale")
	ana.Move(m, 1, "11-18").Refused(422, "illegal")
	ana.Move(m, 1, "11-15").Expect(200)
	ben.Move(m, 1, "22-18").Refused(409, "stale")
	ben.Move(m, 2, "22-18").Expect(200)
	ana.Move(m, 3, "9-13").Refused(422, "illegal") // the capture is forced
}

func TestARetryChangesNothingEvenAfterTheEndAndARestart(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := ana.NewMatch("checkers", nil, "me", "local")
	ana.Play(m, "11-15", "22-18")
	assert.EqualValues(t, 2, ana.Move(m, 0, "11-15").Expect(200).At("version").Int())
	ana.Move(m, 0, "11-16").Refused(409, "stale")

	won := ana.WinCheckers()
	site.Restart()
	ana.Move(won, 0, "22x31").Expect(200)
	ana.Move(won, 1, "22x31").Refused(409, "stale")
	assert.Len(t, ana.Get("/api/v1/scores").At("items").Array(), 1)
}

func TestOfRacingMovesExactlyOneIsPlayed(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	for range 10 {
		m := ana.NewMatch("checkers", nil, "me", "local")
		var moves []func() apptest.Response
		for _, move := range ana.Read(m).At("legal").Array() {
			moves = append(moves, func() apptest.Response { return ana.Move(m, 0, move.Str) })
		}
		require.Equal(t, map[int]int{200: 1, 409: 6}, together(moves...))

		same := func() apptest.Response { return ana.Move(m, 1, "21-17") }
		require.Equal(t, map[int]int{200: 4}, together(same, same, same, same))
		require.Len(t, ana.Read(m).At("state.moves").Array(), 2)
	}
}

func TestAMatchResumesAfterARestart(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := ana.NewMatch("checkers", nil, "me", "local")
	before := ana.Play(m, "11-15", "22-18", "15x22")
	site.Restart()
	assertResumed(t, before.Body, ana.Read(m).Body)
	assertResumed(t, before.Body, ana.Get("/api/v1/matches").At("items.0").Raw)
	ana.Play(m, "25x18")
}

// assertResumed compares a match before and after a restart. Only its deadline differs, by as long as the site was down.
func assertResumed(t *testing.T, before, after string) {
	t.Helper()
	was, is := gjson.Get(before, "expiry.at"), gjson.Get(after, "expiry.at")
	assert.WithinDuration(t, was.Time(), is.Time(), time.Minute)
	assert.JSONEq(t, strings.Replace(before, was.Raw, is.Raw, 1), after)
}

func TestResultsGoToTheAccountInTheWinningSeat(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	ana.WinCheckers()
	ana.Play(ana.NewMatch("checkers", object{"fen": "B:W26:B22"}, "local", "me"), "22x31")
	drawn := ana.Play(ana.NewMatch("checkers", object{"fen": "B:WK32:BK1"}, "me", "local"),
		"1-5", "32-28", "5-1", "28-32", "1-5", "32-28", "5-1", "28-32")
	assert.JSONEq(t, `{"winner":null,"reason":"repetition"}`, drawn.At("result").Raw)
	online := ana.NewMatch("checkers", nil, "me", "open")
	ben.Join(online)
	ben.Act(online, "resign", nil).Expect(200)
	ana.Act(ana.NewMatch("checkers", nil, "me", "open"), "resign", nil).Expect(200) // nobody came, so it does not count

	history := ana.Get("/api/v1/scores")
	assert.Equal(t, `["won","drawn","lost","won"]`, history.At("items.#.outcome").Raw)
	assert.Equal(t, `[0,8,1,1]`, history.At("items.#.moves").Raw)
	assert.Equal(t, "Ben", history.At("items.0.seats.1.name").Str)
	assert.JSONEq(t, `[{"game":"checkers","played":4,"won":2,"drawn":1,"lost":1,"teeth":0,"bestMs":{},"computer":[]}]`, ana.Get("/api/v1/scores/totals").At("items").Raw)
	assert.Equal(t, `["lost"]`, ben.Get("/api/v1/scores").At("items.#.outcome").Raw)
	assert.Empty(t, ana.Get("/api/v1/matches").At("items").Array())
}

func TestHistoryPagesStayPutWhenANewGameEnds(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	oldest := ana.WinCheckers()
	ana.WinCheckers()
	ana.WinCheckers()
	first := ana.Get("/api/v1/scores?limit=2")
	ana.WinCheckers()
	second := ana.Get("/api/v1/scores?limit=2&cursor=" + first.At("next").Str)
	assert.Equal(t, `["`+oldest.ID()+`"]`, second.At("items.#.matchId").Raw)
	assert.Equal(t, gjson.Null, second.At("next").Type)
}

func TestAFreeBoardGameIsReplayedAndRecordedAsUnranked(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	m := ana.NewMatch("freeboard", object{"size": 2}, "me", "local")
	assert.Empty(t, ana.Get("/api/v1/matches").At("items").Array())
	ana.Act(m, "log", object{"data": object{"steps": []string{"x0"}}}).Refused(422, "illegal")
	ana.Act(m, "log", object{"data": object{"steps": []string{"x1"}}}).Expect(200)
	assert.JSONEq(t, `["freeboard","won",true]`, ana.Get("/api/v1/scores").At("items.0.[game,outcome,unranked]").Raw)
}

func TestAnAbandonedMatchIsAbortedAndLaterDeleted(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := ana.NewMatch("checkers", nil, "me", "local")

	site.Alter("UPDATE site SET downtime = downtime - 31 * 86400e3")
	ana.AwaitMatch(m, "result.reason", "aborted")
	assert.Empty(t, ana.Get("/api/v1/matches").At("items").Array())
	assert.Empty(t, ana.Get("/api/v1/scores").At("items").Array())

	site.Alter("UPDATE site SET downtime = downtime - 8 * 86400e3")
	site.Eventually(func() bool { return ana.Get(string(m)).Status == 404 })
}

func TestAnOutageBringsNoDeadlineNearer(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := ana.NewMatch("checkers", nil, "me", "local")
	// The match was made, and the site last ran, 31 days ago.
	site.Alter(`UPDATE site SET heartbeat = heartbeat - 31 * 86400e3`,
		`UPDATE matches SET opened_at = opened_at - 31 * 86400e3, due_at = due_at - 31 * 86400e3`)
	ana.Move(m, 0, "11-15").Expect(200)
}

func TestSettingTheSystemClockBackGivesNoNegativeDuration(t *testing.T) {
	t.Parallel()
	g := sitDown(t, nil, "11-15", "24-20")
	g.site.Pass(10 * time.Minute)
	g.site.Options.Clock.Jump(-time.Hour)
	g.ben.Act(g.m, "resign", nil).Expect(200)
	assert.InDelta(t, 600_000, g.ana.Get("/api/v1/scores").At("items.0.durationMs").Int(), 60_000)
}

func TestADamagedMatchIsSetAsideAndTheOthersKeepTheirDeadlines(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	timed := object{"game": "checkers", "seats": apptest.Seats("me", "local"), "clock": object{"seconds": 60}}
	damaged := ana.Create(timed)
	ana.Play(damaged, "11-15")
	sound := ana.Create(timed)
	site.Alter("UPDATE actions SET move = 'nonsense'")
	site.Pass(3 * time.Minute)
	assert.Equal(t, "aborted", ana.Read(sound).At("result.reason").Str)

	site.Stop()
	database, err := db.Open(t.Context(), site.Settings.Database())
	require.NoError(t, err)
	defer database.Close()
	var dueAt int64
	require.NoError(t, database.Read(t.Context()).Raw("SELECT due_at FROM matches WHERE id = ?", damaged.ID()).Scan(&dueAt).Error)
	assert.Greater(t, dueAt, site.Options.Clock.Instant().Site)
}
