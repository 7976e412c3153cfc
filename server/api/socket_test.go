package api_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"parlor/server/apptest"
)

func moveAt(version int, move string) object {
	return object{"version": version, "type": "move", "move": move}
}

func TestAMoverWhoWatchesGetsEachVersionOnceAndOnlyTheirsHasTheReference(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m, mover, watcher := ana.NewMatch("checkers", nil, "me", "local"), ana.Socket(), site.Player("Ben").Socket()
	mover.Watch(m)
	watcher.Watch(m)

	mover.Send(object{"type": "act", "id": m.ID(), "ref": 7, "action": moveAt(0, "11-15")})
	answer, push := mover.Next("match"), watcher.Next("match")
	assert.EqualValues(t, 7, answer.Get("ref").Int())
	assert.False(t, push.Get("ref").Exists())
	assert.Equal(t, push.Get("match").Raw, answer.Get("match").Raw)

	ana.Move(m, 1, "23-19").Expect(200)
	assert.EqualValues(t, 2, mover.Next("match").Get("match.version").Int(), "no second copy of version 1 came first")
}

func TestAnActionSentAgainByEitherWayIsAnsweredAndCountsOnce(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	m, watching, other := ana.NewMatch("checkers", nil, "me", "local"), ana.Socket(), ana.Socket()
	watching.Watch(m)
	for _, socket := range []*apptest.Socket{other, other, watching} {
		assert.EqualValues(t, 1, socket.Act(m, moveAt(0, "11-15")).Get("match.version").Int())
	}
	assert.EqualValues(t, 1, ana.Move(m, 0, "11-15").Expect(200).At("version").Int())
}

func TestASocketRefusesAnActionWithTheProblemThatARequestGets(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := ana.NewMatch("checkers", nil, "me", "local")
	ana.Play(m, "11-15")
	for _, c := range []struct {
		code   string
		sender *apptest.Client
		match  apptest.Match
		action any
	}{
		{"login_required", site.Visitor(), m, moveAt(1, "23-19")},
		{"not_your_seat", ben, m, moveAt(1, "23-19")},
		{"not_found", ana, m + "x", moveAt(1, "23-19")},
		{"stale", ana, m, moveAt(0, "9-13")},
		{"illegal", ana, m, moveAt(1, "1-32")},
		{"illegal", ana, m, object{"version": 1, "type": "rematch"}},
		{"invalid", ana, m, object{"type": "move"}},
		{"invalid", ana, m, object{"version": "one", "type": "move"}},
		{"invalid", ana, m, moveAt(1, strings.Repeat("1", 257))},
		{"malformed", ana, m, []int{1}},
	} {
		posted := c.sender.Post(string(c.match)+"/actions", c.action)
		assert.Equal(t, c.code, posted.At("code").Str)
		assert.JSONEq(t, posted.Body, c.sender.Socket().Act(c.match, c.action).Get("problem").Raw)
	}
	assert.EqualValues(t, 1, ana.Read(m).At("version").Int())
}

func TestASocketCannotActWithATokenThatWasReplaced(t *testing.T) {
	t.Parallel()
	guest := apptest.Start(t, welcomingGuests).Visitor()
	guest.Post("/api/v1/guests", object{}).Expect(201)
	m, socket := guest.NewMatch("checkers", nil, "me", "local"), guest.Socket()
	assert.EqualValues(t, 1, socket.Act(m, moveAt(0, "11-15")).Get("match.version").Int())

	guest.Post("/api/v1/accounts", object{"username": "Ana", "password": apptest.Password}).Expect(201)
	assert.Equal(t, "login_required", socket.Act(m, moveAt(1, "23-19")).Get("problem.code").Str)
	assert.EqualValues(t, 2, guest.Socket().Act(m, moveAt(1, "23-19")).Get("match.version").Int())
}

func TestActionsOverASocketSpendTheAccountsWrites(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t, apptest.WithLimits).Player("Ana")
	m, socket := ana.NewMatch("checkers", nil, "me", "local"), ana.Socket()
	sent, answer := 0, gjson.Result{}
	for ; sent < 5000 && answer.Get("problem.code").Str != "rate_limited"; sent++ {
		answer = socket.Act(m, object{})
	}
	assert.EqualValues(t, 429, answer.Get("problem.status").Int())
	assert.Positive(t, answer.Get("problem.retryAfter").Int())
	assert.GreaterOrEqual(t, sent, 1000, "the narrower limit on commands does not hold")
}

func TestOnlyAnActionReadsARef(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	m, socket := ana.NewMatch("checkers", nil, "me", "local"), ana.Socket()
	socket.Send(object{"type": "watch", "id": m.ID(), "ref": "a program's own"})
	socket.Next("match")
	socket.Send(object{"type": "act", "id": m.ID(), "ref": 1.5, "action": moveAt(0, "11-15")})
	assert.Equal(t, "malformed", socket.Next("error").Get("code").Str)
	assert.Zero(t, ana.Read(m).At("version").Int())
}
