package inbox_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parlor/server/apptest"
)

type object = apptest.Object

func listed(c *apptest.Client, list string) []apptest.Match {
	var matches []apptest.Match
	for _, id := range c.Get("/api/v1/inbox").Expect(200).At(list + ".#.id").Array() {
		matches = append(matches, apptest.MatchOf(id))
	}
	return matches
}

// duel starts a game of checkers in which the host moves first.
func duel(host, guest *apptest.Client) apptest.Match {
	m := host.NewMatch("checkers", nil, "me", "open")
	guest.Join(m)
	return m
}

// timedDuel plays a game of checkers until the host's clock is running.
func timedDuel(host, guest *apptest.Client, seconds int) apptest.Match {
	m := host.Create(object{"game": "checkers", "seats": apptest.Seats("me", "open"), "clock": object{"seconds": seconds}})
	guest.Join(m)
	host.Play(m, "11-15")
	guest.Play(m, "24-20")
	return m
}

func markSeen(c *apptest.Client, m apptest.Match) {
	c.Do("DELETE", "/api/v1/inbox/endings/"+m.ID(), nil).Expect(204)
}

func TestTheClockThatEndsFirstLeadsAndThenWhoeverHasWaitedLongest(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	recent, longest := duel(ben, ana), duel(ben, ana)
	ben.Play(longest, "11-15")
	site.Pass(time.Minute)
	ben.Play(recent, "11-15")
	slow, fast := timedDuel(ana, ben, 1800), timedDuel(ana, ben, 180)
	bens := duel(ben, ana)
	oneScreen, invitation := ana.NewMatch("checkers", nil, "me", "local"), ana.NewMatch("checkers", nil, "me", "open")

	assert.Equal(t, []apptest.Match{fast, slow, longest, recent}, listed(ana, "turns"))
	assert.ElementsMatch(t, []apptest.Match{bens, oneScreen, invitation}, listed(ana, "others"))
	assert.Equal(t, []apptest.Match{bens}, listed(ben, "turns"))
}

func TestAnEndingWaitsForWhoeverDidNotBringItAboutUntilTheyHaveSeenIt(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := duel(ana, ben)
	ana.Play(m, "11-15")
	markSeen(ana, m)
	ben.Act(m, "resign", nil).Expect(200)
	ben.WinCheckers()
	site.Restart()

	assert.Empty(t, listed(ben, "endings"))
	markSeen(ben, m)
	assert.Equal(t, []apptest.Match{m}, listed(ana, "endings"))
	markSeen(ana, m)
	markSeen(ana, m)
	assert.Empty(t, listed(ana, "endings"))
}

func TestBothPlayersHearOfAGameThatTheServerEndedButNobodyOfAnUnusedInvitation(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := timedDuel(ana, ben, 180)
	ana.Create(object{"game": "checkers", "seats": apptest.Seats("me", "open"), "public": true})
	site.Eventually(func() bool {
		site.Pass(time.Hour)
		return len(listed(ana, "turns"))+len(listed(ana, "others"))+len(listed(ben, "others")) == 0
	})
	assert.Equal(t, []apptest.Match{m}, listed(ana, "endings"))
	assert.Equal(t, []apptest.Match{m}, listed(ben, "endings"))
}

func TestOnlyTheNewestTwentyEndingsAreKept(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	var newestFirst []apptest.Match
	for range 21 {
		m := duel(ana, ben)
		ben.Act(m, "abort", nil).Expect(200)
		newestFirst = append([]apptest.Match{m}, newestFirst...)
		site.Pass(time.Millisecond)
	}
	assert.Equal(t, newestFirst[:20], listed(ana, "endings"))
}

func TestAPageFollowsItsOwnInboxAndNoOther(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := duel(ben, ana)
	watch := object{"type": "watch", "id": "inbox:" + ana.Get("/api/v1/me").At("id").String()}
	own, other := ana.Socket(), ben.Socket()
	other.Send(watch)
	assert.Equal(t, "not_found", other.Next("error").Get("code").Str)
	own.Send(watch)
	own.Next("inbox")

	ben.Play(m, "11-15")
	assert.Equal(t, m.ID(), own.Next("inbox").Get("match").Str)
	ben.Act(m, "resign", nil).Expect(200)
	own.Next("inbox")
	markSeen(ana, m)
	assert.Equal(t, m.ID(), own.Next("inbox").Get("match").Str)

	watched := duel(ben, ana)
	own.Watch(watched)
	ben.Play(watched, "11-15")
	next := duel(ben, ana)
	assert.Equal(t, next.ID(), own.Next("inbox").Get("match").Str, "a watched match's push is all the news that it needs")
}
