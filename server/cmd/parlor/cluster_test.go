package main_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/apptest"
)

// A cluster is slow to start, so each of these tests tells one long story.

func TestTwoServersActAsOneSiteAndOutliveEachOther(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.nats.start()
	p := c.seatPair()
	assert.Zero(t, c.number("SELECT downtime FROM site"), "a second server's start is no outage")
	present, absent := keepWaiting(p.b, "Dee", "checkers"), quickMatch(p.b.Player("Eve"), "connectx")

	p.checkCheer(t)
	p.checkLobby(t)
	p.checkLogout(t)
	p.checkSettings(t)
	p.checkPlay(t)
	p.checkInbox()
	p.checkComputer(t)
	p.checkImport(t)
	p.checkReview(t)

	p.a.Eventually(func() bool { return presence(p.ana, present).Get("players.#").Int() == 1 }) // Dee is at the other server
	p.a.Eventually(func() bool { return presence(p.ana, absent).Get("awayMs.@values.0").Int() > 0 })
	assert.Equal(t, present, quickMatch(p.ana, "checkers"))

	p.checkKill(t)
}

func TestTheSiteOutlivesNATSAndPostgreSQL(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	p := c.seatPair() // NATS has not started yet
	present := keepWaiting(p.b, "Dee", "checkers")
	p.checkCheer(t)
	p.checkLobby(t)
	p.checkLogout(t)
	p.checkSettings(t)
	// Nobody is away for being at a server that cannot be heard.
	p.a.Eventually(func() bool { return presence(p.ana, present).Get("awayMs.@values").Raw == "[0]" })
	assert.Equal(t, present, quickMatch(p.ana, "checkers"))

	c.nats.start()
	s := p.sitDown(600)
	go answerPings(s.atBen)
	awaitPush(s.atAna, "players", anaAndBen)
	c.nats.stop()
	// Ben joins through one server while his socket is at the other, which hears nothing of it.
	m, atAna, atBen := p.ana.NewMatch("checkers", nil, "me", "open"), p.ana.Socket(), p.ben.Socket()
	atAna.Watch(m)
	atBen.Watch(m)
	p.ben.Via(p.a.Site).Join(m)
	p.ana.Play(m, "11-15")
	awaitPush(atBen, "versions."+m.ID(), "2")
	go answerPings(atBen)
	c.nats.start()
	awaitPush(atAna, "players", anaAndBen)
	p.ben.Play(m, "22-18")
	awaitPush(atAna, "match.moves", "2")

	c.postgres.stop()
	for _, at := range []node{p.a, p.b} {
		at.Visitor().Get("/readyz").Refused(503, "unavailable")
		at.Visitor().Get("/healthz").Expect(200)
		p.ana.Via(at.Site).Move(m, 3, "15x22").Refused(503, "unavailable")
	}
	c.postgres.start()
	for _, at := range []node{p.a, p.b} {
		at.Eventually(func() bool { return at.Visitor().Get("/readyz").Status == 200 })
	}
	// So short an outage can leave a dead connection in a pool, so these try again as a browser would.
	p.a.Eventually(func() bool { return p.ana.Move(m, 3, "15x22").Status == 200 })
	p.b.Eventually(func() bool { return p.ben.Move(m, 4, "25x18").Status == 200 })
	awaitPush(atAna, "match.moves", "4")
}

func (p *pair) checkPlay(t *testing.T) {
	s := p.sitDown(2)
	awaitPush(s.atAna, "players", anaAndBen)
	p.ben.Post(string(s.match)+"/reactions", object{"reaction": "hello"}).Expect(204)
	s.atAna.Next("reaction")
	answer := p.ana.Play(s.match, "11-15")
	assert.JSONEq(t, answer.Body, awaitPush(s.atBen, "match.moves", "1").Get("match").Raw)
	p.ben.Play(s.match, "22-18")
	for _, socket := range []*apptest.Socket{s.atAna, s.atBen} {
		assert.JSONEq(t, `{"winner":1,"reason":"time"}`, awaitPush(socket, "match.status", "finished").Get("match.result").Raw)
	}
	assert.EqualValues(t, 2, p.number(fmt.Sprintf("SELECT COUNT(*) FROM results WHERE match_id = '%s'", s.match.ID())))
	require.NoError(t, s.atBen.Close())
	awaitPush(s.atAna, "players", anaAlone)
}

// checkInbox has Ben told of a move in a match that nobody follows at his server.
func (p *pair) checkInbox() {
	m, socket := p.ana.NewMatch("checkers", nil, "me", "open"), p.ben.Socket()
	p.ben.Via(p.a.Site).Join(m)
	socket.Send(object{"type": "watch", "id": "inbox:2"})
	socket.Next("inbox")
	p.ana.Play(m, "11-15")
	awaitPush(socket, "match", m.ID())
}

func (p *pair) checkComputer(t *testing.T) {
	m, socket := p.ana.NewMatch("checkers", nil, "me", "computer"), p.ana.Socket()
	socket.Watch(m)
	p.ana.Via(p.b.Site).Play(m, "11-15")
	assert.Zero(t, awaitPush(socket, "match.moves", "2").Get("match.turn").Int())
}

// checkImport has both servers woken to the same queue of files.
func (p *pair) checkImport(t *testing.T) {
	const games = 500
	for _, at := range []node{p.a, p.b} {
		p.ana.Via(at.Site).Post("/api/v1/library/files?name=club.pdn", strings.Repeat("[GameType \"21\"]\n1. 11-15 *\n", games)).Expect(202)
	}
	p.a.Eventually(func() bool { return p.ana.Get("/api/v1/library/files").At("items.#.status").Raw == `["done","done"]` })
	assert.EqualValues(t, 2*games, p.number("SELECT COUNT(*) FROM library_games"))
}

// toReview returns the path of the review of a new game, which takes a second or two.
func (p *pair) toReview(moves int) string {
	m := p.ana.NewMatch("checkers", nil, "me", "local")
	for range moves {
		p.ana.Play(m, p.ana.Read(m).At("legal.0").Str)
	}
	p.ana.Act(m, "resign", nil).Expect(200)
	return string(m) + "/review"
}

func (p *pair) checkReview(t *testing.T) {
	path := p.toReview(10)
	p.ana.Post(path, nil).Expect(200)
	assert.NotEqual(t, "none", p.ben.Get(path).At("status").Str)
	p.ben.Post(path, nil).Expect(200)
	assert.LessOrEqual(t, p.number("SELECT COUNT(*) FROM review_claims"), int64(1))
	var steps int64
	p.b.Eventually(func() bool {
		review := p.ben.Get(path)
		assert.NotEqual(t, "none", review.At("status").Str)
		assert.GreaterOrEqual(t, review.At("steps.#").Int(), steps)
		steps = review.At("steps.#").Int()
		return review.At("status").Str == "done"
	})
}

// checkKill kills Ben's server just after it has acknowledged a move, taken on a computer's turn and begun a review.
func (p *pair) checkKill(t *testing.T) {
	s, review := p.sitDown(600), p.toReview(20)
	awaitPush(s.atAna, "players", anaAndBen)
	p.ana.Play(s.match, "11-15")
	solo := p.ben.NewMatch("checkers", nil, "me", "computer")
	acknowledged := p.ben.Play(s.match, "22-18")
	p.ben.Post(review, nil).Expect(200)
	p.ben.Move(solo, 0, "11-15").Expect(200)
	p.b.kill()

	ben := p.ben.Via(p.a.Site)
	assert.JSONEq(t, acknowledged.At("state").Raw, ben.Read(s.match).At("state").Raw)
	p.ana.Play(s.match, "15x22")
	ben.Play(s.match, "25x18")
	ben.AwaitMatch(solo, "moves", "2")
	awaitPush(s.atAna, "players", anaAlone)
	ben.Socket().Watch(s.match)
	awaitPush(s.atAna, "players", anaAndBen)

	p.a.Eventually(func() bool { return ben.Get(review).At("status").Str == "none" })
	ben.Post(review, nil).Expect(200)
	p.a.Eventually(func() bool { return ben.Get(review).At("steps.0").Exists() })

	p.b.start()
	late := p.ben.Socket()
	go answerPings(s.atAna)
	late.Watch(s.match)
	awaitPush(late, "players", anaAndBen)
}
