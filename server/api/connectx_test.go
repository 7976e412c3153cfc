package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/apptest"
	"parlor/server/db"
)

// columnWin wins a round for whoever starts it, on the default board for two.
var columnWin = strings.Split("1212121", "")

func tokens(match apptest.Response) int { return len(match.At("state.cells.#(>=0)#").Array()) }

// logged is an entry of a match's log: its type and seat, and how long after the match's opening it was made.
type logged struct {
	Action string
	Ms     int64
}

func readLog(t *testing.T, site *apptest.Site, m apptest.Match) (log []logged) {
	t.Helper()
	database, err := db.Open(t.Context(), site.Settings.Database())
	require.NoError(t, err)
	require.NoError(t, database.Read(t.Context()).Raw(`
		SELECT type || ' ' || seat AS action, site_time - opened_at AS ms FROM actions JOIN matches ON id = match_id
		WHERE match_id = ? ORDER BY actions.version`, m.ID()).Scan(&log).Error)
	require.NoError(t, database.Close())
	return log
}

// loggedActions returns a match's log, each entry as its type and seat.
func loggedActions(t *testing.T, site *apptest.Site, m apptest.Match) (actions []string) {
	t.Helper()
	site.Stop()
	defer site.Resume()
	for _, entry := range readLog(t, site, m) {
		actions = append(actions, entry.Action)
	}
	return actions
}

func TestConnectXMarksEachMistakeAtItsField(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	refuse := func(options object, seats []object) apptest.Response {
		return ana.Post("/api/v1/matches", object{"game": "connectx", "options": options, "seats": seats}).Expect(422)
	}
	ranges := refuse(object{"rows": 13, "turnSeconds": -1, "firstSeat": 4}, apptest.Seats("me"))
	for _, field := range []string{"seats", "options.rows", "options.turnSeconds", "options.firstSeat"} {
		assert.Equal(t, "out_of_range", ranges.Field(field), field)
	}
	three := apptest.Seats("me", "local", "local")
	assert.Equal(t, "run_too_long", refuse(object{"rows": 3, "columns": 3}, three).Field("options.connect"))
	assert.Equal(t, "too_few_tokens", refuse(object{"rows": 2, "columns": 4}, three).Field("options.connect"))

	seats := refuse(nil, []object{
		{"kind": "me", "color": "blue"},
		{"kind": "local", "name": "  ", "color": "blue"},
		{"kind": "local", "name": "ANA", "color": "black"},
	})
	assert.Equal(t, "required", seats.Field("seats.1.name"))
	assert.Equal(t, "color_repeated", seats.Field("seats.1.color"))
	assert.Equal(t, "name_repeated", seats.Field("seats.2.name"))
	assert.Equal(t, "invalid", seats.Field("seats.2.color"))
}

func TestConnectXFillsInOptionsAndFreeColours(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	five := ana.Read(ana.NewMatch("connectx", nil, "me", "local", "local", "local", "local"))
	assert.JSONEq(t, `{"rows":6,"columns":7,"connect":4,"winsNeeded":3,"turnSeconds":0}`, five.At("options").Raw)
	assert.Equal(t, `["red","yellow","blue","green","purple"]`, five.At("seats.#.color").Raw)

	m := ana.Create(object{"game": "connectx", "seats": []object{{"kind": "me"}, {"kind": "local", "color": "red"}}})
	assert.Equal(t, `["yellow","red"]`, ana.Read(m).At("seats.#.color").Raw)
}

func TestAFullColumnCostsNoTurn(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	m := ana.NewMatch("connectx", object{"rows": 2}, "me", "local")
	before := ana.Play(m, "1", "1")
	assert.Equal(t, `["2","3","4","5","6","7"]`, before.At("legal").Raw)
	ana.Move(m, 2, "1").Refused(422, "illegal")
	assert.JSONEq(t, before.Body, ana.Read(m).Body)
}

func TestADoubleClickAddsOneTokenAndSpendsNoOtherTurn(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	for second, want := range map[string]map[int]int{"4": {200: 2}, "5": {200: 1, 409: 1}} {
		m := ana.NewMatch("connectx", object{"firstSeat": 0}, "me", "local")
		assert.Equal(t, want, together(
			func() apptest.Response { return ana.Move(m, 0, "4") },
			func() apptest.Response { return ana.Move(m, 0, second) },
		))
		after := ana.Read(m)
		assert.Equal(t, 1, tokens(after))
		assert.EqualValues(t, 1, after.At("turn").Int())
	}
}

func TestAMoveRacingTheTimerGivesTheMoveOrTheTimeoutButNeverBoth(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	// The deadline passes while the clicks are on their way, and either side may win each race.
	const turn = 10 * time.Minute
	matches, statuses := make([]apptest.Match, 9), make([]int, 9)
	var clicks []func() apptest.Response
	for i := range matches {
		matches[i] = ana.NewMatch("connectx", object{"turnSeconds": turn.Seconds(), "firstSeat": 0}, "me", "local")
		clicks = append(clicks, func() apptest.Response {
			if i == 0 {
				ana.Read(matches[i]) // which takes about as long as the others need to arrive
				site.Pass(turn)
			}
			answer := ana.Move(matches[i], 0, "4")
			statuses[i] = answer.Status
			return answer
		})
	}
	together(clicks...)
	for i, m := range matches {
		assert.Equal(t, map[int]int{200: 1, 409: 0}[statuses[i]], tokens(ana.Read(m)))
	}
	site.Stop()
	for i, m := range matches {
		log := readLog(t, site, m)
		require.NotEmpty(t, log)
		assert.Equal(t, map[int]string{200: "move 0", 409: "timeout 0"}[statuses[i]], log[0].Action)
		assert.Equal(t, statuses[i] == 200, log[0].Ms < turn.Milliseconds(), "the deadline decides: %v", log[0])
		for n := 1; n < len(log); n++ {
			assert.Equal(t, fmt.Sprint("timeout ", n%2), log[n].Action, "nobody gets an extra turn")
			assert.GreaterOrEqual(t, log[n].Ms, log[0].Ms+turn.Milliseconds(), "the next player has a whole turn")
		}
	}
}

// A race may fall the same way every time, so here each side is made to win.
func TestAMoveCountsBeforeTheDeadlineAndIsRefusedAfterIt(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, options := site.Player("Ana"), object{"turnSeconds": 600, "firstSeat": 0}
	early, late := ana.NewMatch("connectx", options, "me", "local"), ana.NewMatch("connectx", options, "me", "local")
	site.Pass(500 * time.Second)
	ana.Move(early, 0, "4").Expect(200)

	// The timer is put off, so the late move is the first to meet the deadline.
	site.Alter("UPDATE site SET downtime = downtime - 110000", "UPDATE matches SET due_at = due_at + 3600000")
	ana.Move(late, 0, "4").Refused(409, "stale")
	assert.Zero(t, tokens(ana.Read(late)))
	assert.Equal(t, []string{"timeout 0"}, loggedActions(t, site, late))
	assert.InDelta(t, 490_000, ana.Read(early).At("turnMsLeft").Int(), 30_000, "the move began a new turn")
	assert.Equal(t, []string{"move 0"}, loggedActions(t, site, early))
}

func TestOnlyTheServerCanEndATurnOnTime(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	m := ana.NewMatch("connectx", object{"turnSeconds": 600}, "me", "local")
	ana.Act(m, "timeout", nil).Refused(422, "illegal")
	assert.Zero(t, ana.Read(m).At("version").Int())
}

func TestAnUnattendedMatchPausesUntilSomeoneResumesIt(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := ana.NewMatch("connectx", object{"turnSeconds": 60, "firstSeat": 0}, "me", "open")
	ben.Join(m)
	for range 5 {
		site.Pass(time.Minute)
	}
	paused := ana.AwaitMatch(m, "state.phase", "paused")
	assert.Equal(t, "null", paused.Get("turn").Raw)
	assert.False(t, paused.Get("turnMsLeft").Exists())
	assert.Equal(t, []string{"join 1", "timeout 0", "timeout 1", "timeout 0", "timeout 1"}, loggedActions(t, site, m))
	ana.Move(m, 5, "1").Refused(422, "illegal")
	site.Player("Cy").Act(m, "resume", nil).Refused(403, "not_your_seat")

	resumed := ben.Act(m, "resume", nil).Expect(200)
	assert.Equal(t, "0", resumed.At("turn").Raw)
	assert.True(t, resumed.At("turnMsLeft").Exists())
}

func TestTwoPlayersPressingNextAtOnceStartOneRound(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := ana.NewMatch("connectx", object{"connect": 2, "firstSeat": 0}, "me", "open")
	ben.Join(m)
	ana.Play(m, "1")
	ben.Play(m, "3")
	assert.Equal(t, "round_over", ana.Play(m, "1").At("state.phase").Str)
	next := object{"version": 4, "type": "next", "data": object{"first": 1}}
	assert.Equal(t, map[int]int{200: 1, 409: 1}, together(
		func() apptest.Response { return ana.Post(string(m)+"/actions", next) },
		func() apptest.Response { return ben.Post(string(m)+"/actions", next) },
	))
	after := ana.Read(m)
	assert.Equal(t, `[5,2,0,[1,0]]`, after.At("[version,state.round,turn,state.wins]").Raw)
	assert.Zero(t, tokens(after))
}

func TestAnOutageDoesNotRunTheTurnTimerDown(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := ana.NewMatch("connectx", object{"turnSeconds": 600}, "me", "local")
	ana.Play(m, "4")
	// The site went down an hour ago, 100 seconds into the turn.
	site.Alter(
		"UPDATE site SET heartbeat = heartbeat - 3600000",
		"UPDATE matches SET opened_at = opened_at - 3700000, due_at = due_at - 3700000",
		"UPDATE actions SET site_time = site_time - 3700000",
	)
	assert.InDelta(t, 500_000, ana.Read(m).At("turnMsLeft").Int(), 30_000)
	ana.Move(m, 1, "4").Expect(200)
}

func TestARestartResumesConnectXInTheMiddleOfARound(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := ana.NewMatch("connectx", nil, "me", "local")
	ana.Play(m, columnWin...)
	ana.Act(m, "next", nil).Expect(200)
	before := ana.Play(m, "4", "4", "5")
	site.Restart()
	assertResumed(t, before.Body, ana.Read(m).Body)
	assert.Equal(t, 4, tokens(ana.Play(m, "6")))
}

func TestConnectXGoesOnUntilAllButOneHaveResigned(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := ana.NewMatch("connectx", object{"firstSeat": 0}, "me", "local", "local", "local", "local")
	ana.Play(m, "1", "2")
	left := ana.Act(m, "resign", object{"seat": 1}).Expect(200)
	assert.Equal(t, `["playing",2,true,1]`, left.At("[status,turn,seats.1.left,state.cells.36]").Raw)
	site.Restart()
	assert.EqualValues(t, 2, ana.Play(m, "3", "4", "5", "6").At("turn").Int(), "seat 1 is skipped")
	assert.EqualValues(t, 3, ana.Act(m, "resign", object{"seat": 2}).Expect(200).At("turn").Int())
	ana.Act(m, "resign", object{"seat": 4}).Expect(200)
	assert.JSONEq(t, `{"winner":0,"reason":"resignation"}`, ana.Act(m, "resign", object{"seat": 3}).At("result").Raw)
}

func TestAWonConnectXMatchReachesScoresAndIsAnnounced(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, listener := site.Player("Ana"), site.Visitor().Socket()
	m := ana.NewMatch("connectx", object{"winsNeeded": 2, "firstSeat": 0}, "me", "local")
	ana.Play(m, append([]string{"7"}, columnWin...)...)
	for range 2 {
		assert.Empty(t, ana.Get("/api/v1/scores").At("items").Array())
		ana.Act(m, "next", nil).Expect(200)
		ana.Play(m, columnWin...)
	}
	assert.JSONEq(t, `{"winner":0,"reason":"rounds_won"}`, ana.Read(m).At("result").Raw)
	score := ana.Get("/api/v1/scores").At("items.0")
	assert.Equal(t, `["connectx","standard","won",22,[2,1]]`, score.Get("[game,category,outcome,moves,tally]").Raw)
	assert.JSONEq(t, `{"rows":6,"columns":7,"connect":4,"winsNeeded":2,"turnSeconds":0,"firstSeat":0}`, score.Get("options").Raw)
	assert.Equal(t, `["Ana","connectx"]`, listener.Next("win").Get("[user,game]").Raw)
}
