package group_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/server/apptest"
	"parlor/server/config"
)

var posting = object{"game": "checkers", "public": true, "seats": apptest.Seats("me", "open")}

func TestAPupilPlaysOnlyTheirGroupAndTheComputer(t *testing.T) {
	r := openRoom(t)
	sam := r.site.Player("Sam")
	hers, his := r.ana.NewMatch("checkers", nil, "me", "open"), sam.Create(posting)
	sam.Post(string(hers)+"/join", nil).Refused(403, "outside_group")
	r.ana.Post(string(his)+"/join", nil).Refused(403, "outside_group")
	r.ana.Post("/api/v1/matches", posting).Refused(403, "outside_group")
	for _, game := range []string{"checkers", "connectx"} { // with someone waiting, and with nobody
		r.ana.Post("/api/v1/lobby/quick", object{"game": game}).Refused(403, "outside_group")
	}
	r.ana.Post("/api/v1/library/files?name=a.pdn", "1. 11-15 *").Refused(403, "managed_player")

	assert.Equal(t, "playing", r.ben.Join(hers).At("status").Str)
	r.ana.Join(r.teacher.Create(posting))
	r.ana.NewMatch("checkers", nil, "me", "computer")

	// A member's game cannot bring a pupil and a stranger together.
	three := r.teacher.NewMatch("connectx", nil, "me", "open", "open")
	r.ana.Join(three)
	sam.Post(string(three)+"/join", nil).Refused(403, "outside_group")
}

func TestOpenPlayLastsUntilTheLeaderEndsIt(t *testing.T) {
	r := openRoom(t)
	sam := r.site.Player("Sam")
	r.teacher.Do("PATCH", r.at(""), object{"openPlay": true}).Expect(200)
	assert.False(t, r.ana.Get("/api/v1/site").At("keptToGroup").Bool())
	begun := r.ana.Create(posting)
	sam.Join(begun)
	three := r.ana.NewMatch("connectx", nil, "me", "open", "open")
	sam.Join(three)
	r.ben.Join(three)
	r.ana.Create(posting)

	r.teacher.Do("PATCH", r.at(""), object{"openPlay": false}).Expect(200)
	assert.Empty(t, sam.Get("/api/v1/lobby").At("items").Array())
	r.ben.Act(three, "resign", nil).Expect(200)
	r.ana.Play(begun, "11-15")
	sam.Play(begun, "22-18")
	sam.Act(begun, "resign", nil).Expect(200)
	sam.Act(begun, "rematch", nil).Expect(200)
	r.ana.Act(begun, "rematch", nil).Refused(403, "outside_group")
}

func TestRealNamesShowToTheSiteOnlyWhileTheLeaderSaysSo(t *testing.T) {
	r := openRoom(t)
	typed := object{"game": "connectx", "seats": []object{{"kind": "me"}, {"kind": "local", "name": "Mum"}}}
	sam, earlier := r.site.Player("Sam"), r.ana.Create(typed)
	hidden := `["` + r.ana.Nickname + `", ""]`
	assert.JSONEq(t, hidden, sam.Read(earlier).At("seats.#.name").Raw)
	r.teacher.Do("PATCH", r.at(""), object{"showNames": true}).Expect(200)
	assert.JSONEq(t, `["Ana Quill", ""]`, sam.Read(earlier).At("seats.#.name").Raw, "what she typed while private was not kept")
	m := r.ana.Create(typed)
	assert.JSONEq(t, `["Ana Quill", "Mum"]`, sam.Read(m).At("seats.#.name").Raw)
	r.teacher.Do("PATCH", r.at(""), object{"showNames": false}).Expect(200)
	assert.JSONEq(t, hidden, sam.Read(m).At("seats.#.name").Raw)
}

func TestALeaderboardHasAPupilsNickname(t *testing.T) {
	r := openRoom(t)
	for range 5 {
		m := r.ana.NewMatch("checkers", nil, "me", "open")
		r.ben.Join(m)
		r.ana.Play(m, "11-15")
		r.ben.Play(m, "22-18")
		r.ben.Act(m, "resign", nil).Expect(200)
	}
	board := r.site.Player("Sam").Get("/api/v1/leaderboard?game=checkers&category=english").Expect(200).Body
	assert.Contains(t, board, r.ana.Nickname)
	assert.NotContains(t, board, "Quill")
}

func TestInKidModeAGroupSeesItsLeadersNameAndThoseThatSheTyped(t *testing.T) {
	r := openRoom(t, func(c *config.Config) { c.KidMode = true })
	sam := r.site.Player("Sam")
	r.teacher.Invite(r.class, sam)
	want := []any{r.teacher.Get("/api/v1/me").At("username").Str, "Ana Quill", "Ben Vega", sam.Get("/api/v1/me").At("nickname").Str}
	assert.Equal(t, want, r.ben.Get("/api/v1/me/groups").At("people.#.name").Value())

	// Leading a group of his own does not name Sam in this one.
	sam.NewGroup(apptest.Object{"name": "Room 5"})
	assert.Equal(t, want, r.ben.Get("/api/v1/me/groups").At("people.#.name").Value())
}
