package api_test

import (
	"archive/zip"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/api"
	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/config"
)

// openToMembers is all under a group's address that a member who does not lead may use.
var openToMembers = []string{"GET /groups/:id", "POST /groups/:id/visit"}

// openToPupils is every other write, among those that need a login, that a managed player may make.
// A new route fails the test below until it refuses them or is added here.
var openToPupils = []string{
	"POST /matches", "POST /matches/:id/join", "POST /matches/:id/actions", "POST /matches/:id/reactions", "POST /matches/:id/hint",
	"POST /matches/:id/review", "POST /library/games/:id/review", "POST /lobby/quick", "DELETE /inbox/endings/:id",
	"PATCH /me/preferences", "DELETE /me/preferences", "POST /screen/company", "POST /checkers/position",
	"POST /brushing/charts/:id/brushings", "POST /challenges", "POST /challenges/:id/accept", "POST /challenges/:id/decline",
	"POST /challenges/:id/withdraw", "POST /challenges/:id/seen", "PUT /me/blocks/:id", "DELETE /me/blocks/:id",
	"POST /tournaments/join", "PUT /tournaments/:id/me", "POST /lessons/:lesson/steps/:step",
	"POST /puzzles/:id/tries", "POST /puzzles/:id/hint", "POST /puzzles/:id/solution",
	"PUT /analyses/:id", "DELETE /analyses/:id", "PUT /analyses/:id/link", "DELETE /analyses/:id/link",
	"POST /stickers/seen",
}

// school is a class whose pupils have left their mark wherever a name can show, with everyone who might look.
type school struct {
	site           *apptest.Site
	routes         []string
	teacher, admin *apptest.Client
	class          apptest.Group
	xanthe, yorick apptest.Pupil
	// outsiders must learn nothing of the class, and loggedOut are those of them who have no login.
	outsiders map[string]*apptest.Client
	loggedOut []string
	matches   []apptest.Match
	cup       apptest.Tournament
	// codes are for the class's leaders alone, and names for its members.
	codes, names []string
}

func openSchool(t *testing.T) *school {
	s := &school{loggedOut: []string{"a visitor", "another group's screen", "an ended screen"}}
	s.site = apptest.StartWith(t, app.Options{Join: func(subjects app.Subjects) { s.routes = api.Listed(subjects.Routes) }},
		func(c *config.Config) { c.Guests = config.GuestsOn })
	s.admin = s.site.Player("Root")
	s.site.Alter("UPDATE accounts SET admin = TRUE")
	s.teacher = s.site.Player("Ms Ito")
	s.class = s.teacher.NewGroup(object{"name": "Room 4", "openPlay": true})
	pupils := s.teacher.AddPupils(s.class, "Xanthe Quillfeather", "Yorick Brambleton")
	s.xanthe, s.yorick = pupils[0], pupils[1]
	_, token, _ := strings.Cut(s.teacher.Post(string(s.class)+"/link", nil).At("joinPath").Str, "#")
	s.codes, s.names = []string{s.xanthe.Code, s.yorick.Code, token}, []string{"Xanthe", "Quillfeather", "Yorick", "Brambleton"}

	s.teacher.Do("PUT", s.xanthe.In(s.class, "players")+"/pin", object{"pin": []int{8, 7, 6}}).Expect(204)
	ended := s.site.SharedScreen(s.class, "Ms Ito")
	ended.Choose(s.yorick).Expect(200)
	s.teacher.Do("DELETE", string(s.class)+"/screens/"+s.teacher.Get(string(s.class)+"/screens").At("screens.0.id").Raw, nil).Expect(204)

	guest, leader := s.site.Visitor(), s.site.Player("Mr Roy")
	guest.Post("/api/v1/guests", object{}).Expect(201)
	other := leader.NewGroup(object{"name": "Room 5", "openPlay": true})
	screen := s.site.SharedScreen(other, "Mr Roy")
	s.outsiders = map[string]*apptest.Client{
		"a visitor": s.site.Visitor(), "a guest": guest, "a stranger": s.site.Player("Sam"), "another group's leader": leader,
		"another group's pupil": leader.AddPupils(other, "Pat")[0].Client, "another group's screen": screen, "an administrator": s.admin,
		"an ended screen": ended,
	}

	for who, outsider := range s.outsiders {
		if !slices.Contains(s.loggedOut, who) {
			s.matches = append(s.matches[:0], s.xantheBeats(outsider))
		}
	}
	typed := []object{{"kind": "me", "name": "Xanthe Q"}, {"kind": "local", "name": "Yorick B"}}
	posted := object{"game": "connectx", "public": true, "seats": []object{{"kind": "me", "name": "Xanthe Q"}, {"kind": "open"}}}
	s.matches = append(s.matches, s.xantheBeats(s.yorick.Client), s.xanthe.Create(object{"game": "connectx", "seats": typed}))
	credited := []object{{"kind": "local", "memberId": s.xanthe.ID}, {"kind": "local", "memberId": s.yorick.ID}}
	s.matches = append(s.matches, s.teacher.Create(object{"game": "checkers", "seats": credited}))
	s.xanthe.Create(posted)

	entrants := []object{{"accountId": s.xanthe.ID}, {"accountId": s.yorick.ID}, {"name": "Xanthe’s cousin"}, {"name": "Yorick’s cousin"}}
	s.cup = s.teacher.NewTournament(object{"format": "round_robin", "groupId": s.class.ID(), "players": entrants, "noShowSeconds": 3600})
	cup := s.teacher.Post(string(s.cup)+"/rounds", object{"round": 1}).Expect(200)
	s.codes = append(s.codes, cup.At("joinCode").Str, cup.At("projectorToken").Str)
	s.site.Pass(2 * time.Second) // for the notice
	return s
}

func (s *school) xantheBeats(loser *apptest.Client) apptest.Match {
	m := s.xanthe.NewMatch("checkers", nil, "me", "open")
	loser.Join(m)
	s.xanthe.Play(m, "11-15")
	loser.Play(m, "22-18")
	loser.Act(m, "resign", nil).Expect(200)
	return m
}

var pathParameter = regexp.MustCompile(`:\w+`)

// walk sends every route to a client with each id of the class that could fit it, and a body that would do harm.
func (s *school) walk(client *apptest.Client, skip func(route string) bool, check func(route string, answer apptest.Response)) {
	pupil := strconv.FormatInt(s.xanthe.ID, 10)
	body := object{
		"name": "Changed", "list": "Intruder", "ids": []int64{s.xanthe.ID}, "to": s.class.ID(), "playerId": s.xanthe.ID,
		"leader": true, "showNames": true, "pin": []int{0, 1, 2}, "brushed": true,
		"game": "checkers", "format": "swiss", "groupId": s.class.ID(), "paused": true, "round": 2, "winner": 0, "seconds": 60,
		"status": "left", "wooden": false, "apart": true,
	}
	for _, listed := range s.routes {
		method, pattern, _ := strings.Cut(listed, " ")
		route := method + " " + strings.TrimPrefix(pattern, "/api/v1")
		// These would make the client someone else for the rest of the walk.
		if route == "DELETE /session" || route == "POST /guests" || route == "DELETE /me" && client == s.outsiders["a guest"] || skip(route) {
			continue
		}
		ids := []string{s.class.ID()}
		if strings.Contains(route, ":id") && !strings.Contains(route, " /groups/:id") {
			ids = append(ids, pupil)
			for _, m := range s.matches {
				ids = append(ids, m.ID())
			}
		}
		if strings.Contains(route, " /tournaments/:id") {
			ids = []string{s.cup.ID()}
		}
		for _, id := range ids {
			known := strings.NewReplacer(":id", id, ":day", time.Now().UTC().Format(time.DateOnly), ":part", "morning", ":pairingId", "1", ":playerId", "1")
			path := pathParameter.ReplaceAllString(known.Replace(pattern), pupil)
			if method == "GET" {
				check(route, client.Get(path+"?game=checkers&category=english"))
			} else {
				check(route, client.Do(method, path, body))
			}
		}
	}
}

// readable returns an answer in lower case, with a ZIP file unpacked.
func readable(t *testing.T, answer apptest.Response) string {
	texts := []string{answer.Body}
	if answer.Header.Get("Content-Type") == "application/zip" {
		files, err := zip.NewReader(strings.NewReader(answer.Body), int64(len(answer.Body)))
		require.NoError(t, err)
		for _, file := range files.File {
			reader, err := file.Open()
			require.NoError(t, err)
			content, err := io.ReadAll(reader)
			require.NoError(t, err)
			texts = append(texts, string(content))
		}
	}
	return strings.ToLower(strings.Join(texts, "\n"))
}

func (s *school) state() string {
	return s.teacher.Get(string(s.class)).Expect(200).Body + s.teacher.Get(string(s.class)+"/cards").Expect(200).Body +
		s.teacher.Get(string(s.class)+"/screens").Expect(200).At("[screens.#.id,players.#.pin]").Raw +
		s.teacher.Look(s.cup).At("[name,paused,pairings,apart,players.0]").Raw
}

func TestNoRouteTellsAnOutsiderOfAClassOrLetsThemChangeIt(t *testing.T) {
	t.Parallel()
	s := openSchool(t)
	before := s.state()
	for who, outsider := range s.outsiders {
		var showNickname []string
		administering := func(route string) bool {
			return outsider == s.admin && strings.Contains(route, " /admin/") && !strings.HasPrefix(route, "GET")
		}
		s.walk(outsider, administering, func(route string, answer apptest.Response) {
			text := readable(t, answer)
			for _, secret := range slices.Concat(s.names, s.codes) {
				assert.NotContains(t, text, strings.ToLower(secret), "%s tells %s", route, who)
			}
			if strings.Contains(text, strings.ToLower(s.xanthe.Nickname)) {
				showNickname = append(showNickname, route)
			}
			assert.Less(t, answer.Status, 500, "%s for %s", route, who)
			if strings.Contains(route, " /tournaments/:id") {
				assert.GreaterOrEqual(t, answer.Status, 400, "%s for %s", route, who)
			}
			if strings.Contains(route, " /groups/:id") {
				assert.Contains(t, []string{"not_found", "login_required", "managed_player"}, answer.At("code").Str, "%s for %s", route, who)
			}
		})
		// The walk reached the places where a name would be.
		assert.Contains(t, showNickname, "GET /site", who)
		if !slices.Contains(s.loggedOut, who) {
			assert.Subset(t, showNickname, []string{
				"GET /matches/:id", "GET /matches/:id/replay", "GET /matches/:id/pdn", "GET /lobby", "GET /scores", "GET /scores/export",
				"GET /scores/pdn", "GET /scores/rivals", "GET /me/archive",
			}, who)
		}
		if outsider == s.admin {
			assert.Subset(t, showNickname, []string{"GET /admin/accounts", "GET /admin/activity"})
		}
	}
	assert.Equal(t, before, s.state())
	assert.Empty(t, s.admin.Get("/api/v1/admin/accounts?q=xanthe").At("items").Array())
	socket := s.outsiders["a stranger"].Socket()
	socket.Send(object{"type": "watch", "id": "group:" + s.class.ID()})
	assert.Equal(t, "not_found", socket.Next("error").Get("code").Str)
}

func TestNoRouteGivesAPupilOrASharedScreenALeadersPowers(t *testing.T) {
	t.Parallel()
	s := openSchool(t)
	screen := s.site.SharedScreen(s.class, "Ms Ito")
	before, needLogin := s.state(), map[string]bool{}
	s.walk(s.site.Visitor(), func(string) bool { return false }, func(route string, answer apptest.Response) {
		needLogin[route] = answer.At("code").Str == "login_required"
	})
	withoutCodes := func(route string, answer apptest.Response) {
		for _, code := range s.codes {
			assert.NotContains(t, readable(t, answer), strings.ToLower(code), route)
		}
	}

	choosing := func(route string) bool { return route == "POST /screen/session" }
	s.walk(screen, choosing, func(route string, answer apptest.Response) {
		withoutCodes(route, answer)
		assert.Equal(t, needLogin[route], answer.At("code").Str == "login_required", "%s for a screen with nobody at it", route)
	})

	screen.Choose(s.yorick).Expect(200)
	for _, pupil := range []*apptest.Client{s.yorick.Client, screen} {
		s.walk(pupil, choosing, func(route string, answer apptest.Response) {
			withoutCodes(route, answer)
			switch code := answer.At("code").Str; {
			case slices.Contains(openToMembers, route):
				assert.Less(t, answer.Status, 300, route)
			case slices.Contains(openToPupils, route):
				assert.NotEqual(t, "managed_player", code, route)
			case strings.Contains(route, " /groups/:id"):
				assert.Contains(t, []string{"leader_required", "managed_player"}, code, "%s for a pupil", route)
			case needLogin[route] && !strings.HasPrefix(route, "GET"):
				assert.Contains(t, []int{403, 404}, answer.Status, "%s for a pupil", route)
			}
		})
	}
	assert.Equal(t, before, s.state())
}
