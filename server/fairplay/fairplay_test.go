package fairplay_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/server/apptest"
	"parlor/server/config"
)

type object = apptest.Object

var opening = strings.Fields("11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20")

func guestsOn(c *config.Config) { c.Guests = config.GuestsOn }

func evaluate(c *apptest.Client, game string, options object, moves ...string) apptest.Response {
	return c.Post("/api/v1/positions/evaluation", object{"game": game, "options": options, "moves": moves, "effort": 1})
}

func playRated(first, second *apptest.Client, game string, options object, moves []string) apptest.Match {
	m := first.NewMatch(game, options, "me", "open")
	second.Join(m)
	for i, move := range moves {
		[]*apptest.Client{first, second}[i%2].Play(m, move)
	}
	return m
}

func TestNoKindOfHelpIsGivenWithMyRatedGameUntilItIsOver(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := playRated(ana, ben, "checkers", nil, opening)
	copied := object{"fen": ana.Read(m).At("state.fen").Str}
	practice := ana.NewMatch("checkers", copied, "me", "local")
	file := ana.Post("/api/v1/library/files?name=copy.pdn", "1. "+strings.Join(opening, " ")+" *").Expect(202).At("id").String()
	uploaded := "/api/v1/library/games/" + file + "-1"
	site.Eventually(func() bool { return ana.Get(uploaded+"/analysis").Status == 200 })

	helps := map[string]func() apptest.Response{
		"the moves": func() apptest.Response { return evaluate(ana, "checkers", nil, opening...) },
		"the FEN":   func() apptest.Response { return evaluate(ben, "checkers", copied) },
		"other rules": func() apptest.Response {
			return evaluate(ana, "checkers", object{"variant": "pool", "fen": copied["fen"]})
		},
		"the move before": func() apptest.Response { return evaluate(ana, "checkers", nil, opening[:7]...) },
		"a line from it":  func() apptest.Response { return evaluate(ana, "checkers", copied, "11-15", "28-24") },
		"a hint":          func() apptest.Response { return ana.Post(string(practice)+"/hint", nil) },
		"a review":        func() apptest.Response { return ana.Post(uploaded+"/review", nil) },
		"the computer's move": func() apptest.Response {
			return ana.Post("/api/v1/matches", object{"game": "checkers", "options": copied, "seats": apptest.Seats("computer", "me")})
		},
	}
	for name, ask := range helps {
		assert.Equal(t, "game_in_play", ask().At("code").Str, name)
	}
	evaluate(ana, "checkers", nil, "9-13").Expect(200)
	evaluate(site.Player("Cy"), "checkers", copied).Expect(200)

	ben.Act(m, "resign", nil).Expect(200)
	for name, ask := range helps {
		assert.Less(t, ask().Status, 300, name)
	}
}

func TestLoggingOutOrBecomingAGuestGetsNoHelpPastTheOpening(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, guestsOn)
	ana, ben, guest := site.Player("Ana"), site.Player("Ben"), site.Visitor()
	guest.Post("/api/v1/guests", object{}).Expect(201)
	m := playRated(ana, ben, "checkers", nil, opening[:7])
	evaluate(site.Visitor(), "checkers", nil, opening[:7]...).Expect(200)
	ben.Play(m, opening[7])
	evaluate(site.Visitor(), "checkers", nil, opening...).Refused(403, "game_in_play")
	evaluate(guest, "checkers", nil, opening...).Refused(403, "game_in_play")
}

func TestASiteThatAdmitsNoGuestsThinksOnlyForThoseLoggedIn(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, func(c *config.Config) { c.Guests = config.GuestsOff })
	evaluate(site.Visitor(), "checkers", nil).Refused(401, "login_required")
}

func TestAMirrorImageInOtherColoursIsTheSamePosition(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	playRated(ana, site.Player("Ben"), "connectx", object{"firstSeat": 0}, []string{"1", "2", "2"})
	evaluate(ana, "connectx", object{"firstSeat": 1}, "7", "6", "6").Refused(403, "game_in_play")
}

func TestAGameAtTheUsualStartHoldsBackOnlyThatPosition(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	playRated(ana, site.Player("Ben"), "checkers", nil, nil)
	evaluate(ana, "checkers", nil).Refused(403, "game_in_play")
	evaluate(ana, "checkers", nil, "11-15").Expect(200)
}

func TestAnUnratedGameCountsOnlyInATournament(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	ben.Join(ana.Create(object{"game": "checkers", "rated": false, "seats": apptest.Seats("me", "open")}))
	evaluate(ana, "checkers", nil).Expect(200)

	organiser := site.Player("Olga")
	cup := organiser.NewTournament(object{"game": "checkers", "format": "round_robin", "rated": false})
	organiser.Admit(cup, ana, ben)
	organiser.StartRound(cup, 1)
	evaluate(ana, "checkers", nil).Refused(403, "game_in_play")
	evaluate(organiser, "checkers", nil).Expect(200)
}
