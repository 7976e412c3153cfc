package app_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/config"
	"parlor/server/db/dbtest"
)

// track is a site on PostgreSQL, where requests can be made to race.
type track struct {
	*apptest.Site

	t        *testing.T
	subjects app.Subjects
	people   int
}

type request = func() apptest.Response

func startTrack(t *testing.T) *track {
	t.Parallel()
	dbtest.Require(t)
	k := &track{t: t}
	k.Site = apptest.StartWith(t, app.Options{Join: func(s app.Subjects) { k.subjects = s }},
		func(c *config.Config) { c.Guests, c.OpenGroups = config.GuestsOn, true })
	return k
}

// race sends requests that all read before any of them changes a table, and checks
// their answers: "ok" or a refusal's code for each, such as "ok last_admin".
func (k *track) race(what, table, want string, requests ...request) []apptest.Response {
	k.t.Helper()
	answers, got, racers := make([]apptest.Response, len(requests)), []string{}, []func() error{}
	for i, send := range requests {
		racers = append(racers, func() error { answers[i] = send(); return nil })
	}
	dbtest.Race(k.t, k.subjects.DB.Read(k.t.Context()), table, racers...)
	for _, answer := range answers {
		if answer.Status < 300 {
			got = append(got, "ok")
		} else {
			got = append(got, answer.At("code").Str)
		}
	}
	assert.Equal(k.t, want, strings.Join(got, " "), what)
	return answers
}

func (k *track) exec(statement string, values ...any) {
	require.NoError(k.t, k.subjects.DB.Write(k.t.Context(), func(tx *gorm.DB) error { return tx.Exec(statement, values...).Error }))
}

func (k *track) count(rows string, values ...any) (n int) {
	require.NoError(k.t, k.subjects.DB.Read(k.t.Context()).Raw("SELECT COUNT(*) FROM "+rows, values...).Scan(&n).Error)
	return n
}

// racer is someone with an account.
type racer struct {
	*apptest.Client

	id             int64
	name, recovery string
}

func (k *track) newRacer() racer {
	k.people++
	r := racer{Client: k.Visitor(), name: "Racer " + strconv.Itoa(k.people)}
	r.recovery = r.Post("/api/v1/accounts", object{"username": r.name, "password": apptest.Password}).Expect(201).At("recoveryCode").Str
	r.id = r.Get("/api/v1/me").At("id").Int()
	return r
}

func (k *track) newGuest() racer {
	r := racer{Client: k.Visitor()}
	r.Post("/api/v1/guests", object{}).Expect(201)
	r.id = r.Get("/api/v1/me").At("id").Int()
	return r
}

func (r racer) in(list string) string { return fmt.Sprintf("%s/%d", list, r.id) }

func (r racer) deletion() request {
	return sends(r, "DELETE /me", object{"password": apptest.Password})
}

type browser interface {
	Do(method, path string, body any) apptest.Response
}

// sends takes a method and a path, which may leave out /api/v1.
func sends(c browser, route string, body any) request {
	method, path, _ := strings.Cut(route, " ")
	return func() apptest.Response { return c.Do(method, "/api/v1"+strings.TrimPrefix(path, "/api/v1"), body) }
}

func tokenIn(link string) string { return link[strings.Index(link, "#")+1:] }

func TestRacesForAdministratorsAndNames(t *testing.T) {
	k := startTrack(t)
	link, err := k.subjects.Setup.Create(t.Context())
	require.NoError(t, err)
	ana, ben, claim := k.newRacer(), k.newRacer(), object{"token": tokenIn(link)}
	k.race("the first administrator", "accounts", "ok already_set_up", sends(ana, "POST /setup", claim), sends(ben, "POST /setup", claim))

	const accounts = "/admin/accounts"
	k.exec("UPDATE accounts SET admin = TRUE")
	k.race("the last administrator", "accounts", "ok last_admin", sends(ben, "PATCH "+ana.in(accounts), object{"admin": false}), ben.deletion())
	k.race("two changes to an account", "accounts", "ok ok",
		sends(ben, "PATCH "+ana.in(accounts), object{"username": "Anna"}), sends(ben, "PATCH "+ana.in(accounts), object{"disabled": true}))
	assert.Equal(t, 1, k.count("accounts WHERE name = 'Anna' AND disabled"))

	register := func(name string) request {
		return sends(k.Visitor(), "POST /accounts", object{"username": name, "password": apptest.Password})
	}
	k.race("names that look alike", "accounts", "ok name_taken", register("Cora"), register("\u0421ora"))
	k.race("a new name that looks like another", "accounts", "ok name_taken",
		sends(ben, "PATCH "+ana.in(accounts), object{"username": "Cleo"}), register("\u0421leo"))

	k.exec(`INSERT INTO accounts (name, name_key, look_key, password_hash, guest, created_at)
		SELECT n, n, n, '', TRUE, 0 FROM generate_series(1, 9999) AS n`)
	k.race("the last guest", "accounts", "ok busy", sends(k.Visitor(), "POST /guests", object{}), sends(k.Visitor(), "POST /guests", object{}))
}

func TestRacesForWaysIntoAnAccount(t *testing.T) {
	k := startTrack(t)
	const chosen = "three quiet owls"
	twice := func(route string, body object) []request {
		return []request{sends(k.Visitor(), route, body), sends(k.Visitor(), route, body)}
	}
	root, ana, ben, cleo := k.newRacer(), k.newRacer(), k.newRacer(), k.newRacer()
	k.exec("UPDATE accounts SET admin = TRUE WHERE id = ?", root.id)
	logIn := func(r racer) request {
		return sends(k.Visitor(), "POST /session", object{"username": r.name, "password": apptest.Password})
	}

	link := object{"token": ana.Post("/api/v1/me/login-link", nil).At("token").Str}
	k.race("a login link", "login_links", "ok link_expired", twice("POST /login-link", link)...)
	k.race("a recovery code", "accounts", "ok wrong_credentials",
		twice("POST /recovery", object{"username": ana.name, "code": ana.recovery, "password": chosen})...)
	reset := tokenIn(root.Post(ana.in("/api/v1/admin/accounts")+"/reset-link", nil).At("path").Str)
	k.race("a reset link", "accounts", "ok link_expired", twice("POST /reset", object{"token": reset, "password": chosen})...)

	k.race("an old password", "sessions", "ok wrong_credentials",
		sends(ben, "PUT /me/password", object{"oldPassword": apptest.Password, "password": chosen}), logIn(ben))
	k.race("an account that is disabled", "sessions", "ok account_disabled",
		sends(root, "PATCH "+cleo.in("/admin/accounts"), object{"disabled": true}), logIn(cleo))

	eli := k.newRacer()
	logIn(eli)().Expect(200)
	k.race("ending the other logins twice", "sessions", "ok ok", sends(eli, "DELETE /me/logins", nil), sends(eli, "DELETE /me/logins", nil))

	guest := k.newGuest()
	k.exec("INSERT INTO lesson_steps (account_id, lesson, step, wrong_tries) VALUES (?, 'a', 'a', 1)", guest.id)
	merge := sends(guest, "POST /me/merge", object{"username": root.name, "password": apptest.Password})
	k.race("a guest who is merged twice", "lesson_steps", "ok ok", merge, merge)
	assert.Equal(t, 1, k.count("lesson_steps WHERE wrong_tries = 1"))
}

func TestRacesInAGroup(t *testing.T) {
	k := startTrack(t)
	ana, ben, cleo, dora := k.newRacer(), k.newRacer(), k.newRacer(), k.newRacer()
	class := ana.NewGroup(object{"name": "Class"})
	at, members := string(class), string(class)+"/members"
	add := sends(ana, "POST "+at+"/players", object{"list": "Eva", "skipKnown": true})
	k.race("a list that is sent twice", "accounts", "ok ok", add, add)
	assert.Equal(t, 1, k.count("accounts WHERE name LIKE 'Eva%'"))

	ana.Invite(class, ben.Client)
	ana.Do("PATCH", ben.in(members), object{"leader": true}).Expect(200)
	k.race("the last leader", "topics", "ok last_leader", sends(ben, "DELETE "+ben.in(members), nil), ana.deletion())

	pupils := ana.AddPupils(class, "Finn", "Gus")
	finn, gus := pupils[0], pupils[1]
	k.race("a card that is replaced", "sessions", "ok wrong_card",
		sends(ana, "POST "+gus.In(class, "players")+"/card", nil), sends(k.Visitor(), "POST /session", object{"code": gus.Code}))

	ana.Do("PATCH", at, object{"openPlay": true}).Expect(200)
	k.race("a posting and the end of open play", "topics", "ok ok",
		sends(finn, "POST /matches", object{"game": "checkers", "public": true, "seats": apptest.Seats("me", "open")}),
		sends(ana, "PATCH "+at, object{"openPlay": false}))
	assert.Zero(t, k.count("lobby"))

	ana.Do("PUT", finn.In(class, "players")+"/pin", object{"pin": []int{1, 2, 3}}).Expect(204)
	device := func() request {
		c := k.Visitor()
		c.LogIn(ana.name, apptest.Password).Expect(200)
		return sends(c, "POST "+at+"/screens", nil)
	}
	k.race("a screen's number", "screens", "ok ok", device(), device())
	guess := sends(k.SharedScreen(class, ana.name), "POST /screen/session", object{"playerId": finn.ID, "pin": []int{0, 0, 0}})
	k.race("wrong tries at a PIN", "picture_pins", "wrong_pin wrong_pin", guess, guess)
	assert.Equal(t, 1, k.count("picture_pins WHERE wrong_tries = 2"))
	k.race("PINs for all", "picture_pins", "ok ok", sends(ana, "POST "+at+"/pins", nil), sends(ana, "POST "+at+"/pins", nil))

	k.exec("INSERT INTO assignments (id, group_id, kind, items, set_at) SELECT n, ?, 'lessons', '[]', 0 FROM generate_series(1, 19) AS n", class.ID())
	assign := sends(ana, "POST "+at+"/assignments", object{"lessons": []string{ana.Get("/api/v1/lessons").At("items.0.id").Str}})
	k.race("the last assignment", "assignments", "ok too_many_assignments", assign, assign)

	join := object{"token": tokenIn(ana.Post(at+"/link", nil).At("joinPath").Str)}
	k.race("joining while being deleted", "group_members", "ok ok", sends(dora, "POST /groups/join", join), dora.deletion())
	assert.Equal(t, 4, k.count("group_members"))

	k.exec(`WITH made AS (INSERT INTO accounts (name, name_key, look_key, password_hash, guest, created_at)
			SELECT n, n, n, '', FALSE, 0 FROM generate_series(1, 496) AS n RETURNING id)
		INSERT INTO group_members (group_id, account_id, leader, picture, request_key, joined_at) SELECT ?, id, FALSE, id, '', 0 FROM made`, class.ID())
	other := ana.NewGroup(object{"name": "Other"})
	move := object{"ids": []int64{ana.AddPupils(other, "Hal")[0].ID}, "to": class.ID()}
	k.race("the last place", "group_members", "ok group_full", sends(cleo, "POST /groups/join", join), sends(ana, "POST "+string(other)+"/players/move", move))
}

func TestRacesInATournament(t *testing.T) {
	k := startTrack(t)
	olga, players := k.newRacer(), []racer{k.newRacer(), k.newRacer(), k.newRacer(), k.newRacer()}
	create := sends(olga, "POST /tournaments", object{"name": "Cup", "game": "checkers", "format": "swiss", "rounds": 2})
	olga.Header.Set("Idempotency-Key", "one-cup")
	made := k.race("a request that is sent twice", "tournaments", "ok ok", create, create)
	olga.Header.Del("Idempotency-Key")
	assert.Equal(t, 1, k.count("tournaments"))

	cup := apptest.Tournament("/api/v1/tournaments/" + made[0].At("id").Str)
	join := func(r racer) request {
		return sends(r, "POST /tournaments/join", object{"code": made[0].At("joinCode").Str})
	}
	k.race("a player's number", "tournament_players", "ok ok ok ok", join(players[0]), join(players[1]), join(players[2]), join(players[3]))
	gone := k.newRacer()
	k.race("joining while being deleted", "tournament_players", "ok ok", join(gone), gone.deletion())
	assert.Equal(t, 4, k.count("tournament_players WHERE status = 'playing'"))

	// resignations returns one for each game of a round.
	resignations := func(round int) (all []request) {
		for _, pairing := range olga.StartRound(cup, round) {
			m := apptest.MatchOf(pairing.Get("matchId"))
			seated := func(seat string) racer {
				id := olga.Read(m).At("seats." + seat + ".playerId").Int()
				return players[slices.IndexFunc(players, func(r racer) bool { return r.id == id })]
			}
			first, second := seated("0"), seated("1")
			first.Play(m, "11-15")
			all = append(all, func() apptest.Response { return second.Act(m, "resign", nil) })
		}
		return all
	}
	start := sends(olga, "POST "+string(cup)+"/rounds", object{"round": 1})
	k.race("a round that is started twice", "tournament_pairings", "ok ok", start, start)
	k.race("a round's last two games", "tournaments", "ok ok", resignations(1)...)
	k.Pass(time.Second)
	assert.Equal(t, "between", olga.Look(cup).At("state").Str)

	k.race("an ending and a pause", "matches", "ok ok", resignations(2)[0], sends(olga, "PATCH "+string(cup), object{"paused": true}))
	assert.Equal(t, 3, k.count("tournament_pairings WHERE result = 'played'"))

	k.exec("UPDATE tournaments SET due_at = 1")
	timer := func() apptest.Response { k.Pass(0); return olga.Look(cup) }
	k.race("an organiser and the timer", "topics", "ok ok", sends(olga, "PATCH "+string(cup), object{"name": "Renamed"}), timer)
	assert.Equal(t, "Renamed", olga.Look(cup).At("name").Str)

	short := olga.NewTournament(object{"format": "swiss"})
	olga.Admit(short, players[0].Client, players[1].Client)
	// The first answer is read after its commit, and so may find the tournament gone.
	starting := func() apptest.Response { olga.Post(string(short)+"/rounds", object{"round": 1}); return olga.Look(cup) }
	k.race("starting and deleting", "topics", "ok ok", starting, sends(olga, "DELETE "+string(short), nil))
	assert.Equal(t, 1, k.count("matches WHERE origin_id = ? AND reason <> ''", short.ID()+":1"))

	club := olga.NewGroup(object{"name": "Club", "kind": "club"})
	olga.Invite(club, players[0].Client)
	own := olga.NewTournament(object{"format": "swiss", "groupId": club.ID()})
	k.race("entering a member who leaves", "tournament_players", "ok ok",
		sends(olga, "POST "+string(own)+"/players", object{"players": []object{{"accountId": players[0].id}}}),
		sends(players[0], "DELETE "+players[0].in(string(club)+"/members"), nil))
	assert.Equal(t, 1, k.count("tournament_players WHERE tournament_id = ? AND status = 'removed'", own.ID()))

	for _, member := range players[1:] {
		olga.Invite(club, member.Client)
		olga.Admit(own, member.Client)
	}
	k.race("a member who leaves as a round starts", "report_visits", "ok ok",
		sends(players[1], "DELETE "+players[1].in(string(club)+"/members"), nil), sends(olga, "POST "+string(own)+"/rounds", object{"round": 1}))
}

func TestRacesForWhatOnePersonKeeps(t *testing.T) {
	k := startTrack(t)
	ana, ben := k.newRacer(), k.newRacer()
	ana.Invite(ana.NewGroup(object{"name": "Club", "kind": "club"}), ben.Client)
	challenge := func(from, to racer, game string) request {
		return sends(from, "POST /challenges", object{"opponentId": to.id, "game": game})
	}
	k.race("challenges that cross", "challenges", "ok ok", challenge(ana, ben, "checkers"), challenge(ben, ana, "checkers"))
	assert.Equal(t, 1, k.count("matches"))
	sent := "POST /challenges/" + challenge(ana, ben, "connectx")().At("id").Str
	k.race("a challenge that is withdrawn", "challenges", "ok challenge_gone", sends(ana, sent+"/withdraw", nil), sends(ben, sent+"/accept", nil))
	block := sends(ana, "PUT "+ben.in("/me/blocks"), nil)
	k.race("a block that is sent twice", "blocks", "ok ok", block, block)

	const analysis = "/analyses/abcdefgh12345678"
	save := func(r racer, version int, title string) request {
		return sends(r, "PUT "+analysis, object{"version": version, "analysis": object{"game": "checkers", "title": title, "nodes": []object{{}}}})
	}
	k.race("an analysis's id", "analyses", "ok not_found", save(ana, 0, "Ana's"), save(ben, 0, "Ben's"))
	k.race("an analysis's version", "analyses", "ok stale", save(ana, 1, "One"), save(ana, 1, "Other"))
	share := sends(ana, "PUT "+analysis+"/link", nil)
	links := k.race("an analysis's link", "analyses", "ok ok", share, share)
	assert.Equal(t, links[0].At("token").Str, links[1].At("token").Str)
	k.race("deleting what is being saved", "analyses", "ok ok", save(ana, 2, "Late"), sends(ana, "DELETE "+analysis, nil))
	assert.Zero(t, k.count("analyses"))

	finished := k.Options.Clock.Now()
	brushing := func(later time.Duration) request {
		return sends(ana, "POST "+ana.in("/brushing/charts")+"/brushings", object{"finishedAt": finished.UnixMilli(), "sentAt": finished.Add(later).UnixMilli()})
	}
	k.race("a brushing that is sent twice", "topics", "ok ok", brushing(0), brushing(48*time.Hour))
	assert.Equal(t, 1, k.count("brushings"))
}
