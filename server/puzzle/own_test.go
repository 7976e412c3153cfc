package puzzle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/apptest"
)

func nextMistake(c *apptest.Client) string {
	return c.Get("/api/v1/me/mistakes/next").Expect(200).At("id").Str
}

// loseToAColumn has the loser leave three in a column unblocked, in the second round of a match, and has that reviewed.
func loseToAColumn(site *apptest.Site, winner, loser *apptest.Client) {
	opening := []object{{"seat": 0, "column": 1}, {"seat": 1, "column": 7}, {"seat": 0, "column": 1}, {"seat": 1, "column": 7}, {"seat": 0, "column": 1}}
	m := winner.NewMatch("connectx", object{"winsNeeded": 2, "firstSeat": 1, "opening": opening}, "me", "open")
	loser.Join(m)
	loser.Play(m, "4")
	winner.Play(m, "1")
	loser.Act(m, "resign", nil).Expect(200)
	winner.Post(string(m)+"/review", nil).Expect(200)
	site.Eventually(func() bool { return winner.Get(string(m)+"/review").At("status").Str == "done" })
}

func TestMyMistakeComesBackToMeAloneUntilIGetItRight(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ada, bo, cy := site.Player("Ada"), site.Player("Bo"), site.Player("Cy")
	loseToAColumn(site, ada, bo)
	assert.Empty(t, nextMistake(bo))
	site.Pass(2 * day)
	assert.True(t, bo.Get("/api/v1/puzzles").At("mistakesDue").Bool())
	assert.Empty(t, nextMistake(ada))

	id := nextMistake(bo)
	s := open(bo, id)
	assert.JSONEq(t, `["4",1,1]`, s.first.At("[played,position.turn,position.options.winsNeeded]").Raw)
	for _, other := range []*apptest.Client{ada, site.Visitor()} {
		other.Get(s.path).Refused(404, "not_found")
		other.Post(s.path+"/solution", object{"moves": []string{}}).Refused(404, "not_found")
	}
	assert.JSONEq(t, `["lost",["3","1"]]`, s.try("3").At("[verdict,positions.@reverse.0.moves]").Raw)
	assert.Equal(t, "done", s.try("1").At("verdict").Str)
	assert.Empty(t, nextMistake(bo))

	site.Pass(day)
	assert.Equal(t, id, nextMistake(bo))
	s.try("1")
	loseToAColumn(site, ada, bo)
	loseToAColumn(site, ada, cy)
	site.Pass(5 * day)
	assert.False(t, bo.Get("/api/v1/puzzles").At("mistakesDue").Bool())
	assert.NotEmpty(t, nextMistake(cy), "the same game has one stored review")
}

// The first wins two for one, as do the third and fourth. In the fifth every move is alike.
const problems = `[Event "Two for one"] [GameType "21"] [FEN "W:W28,29,32:B8,18,20"] 1. 28-24 20x27 2. 32x14 *

[Event "A game"] [GameType "21"] 1. 11-15 *

[Event "The loser starts"] [GameType "21"] [FEN "B:W28,29,32:B8,18,16"] 1. 16-20 28-24 2. 20x27 32x14 *

[Event "No moves"] [GameType "21"] [FEN "W:W28,29,32:B8,18,20"] *

[Event "All alike"] [GameType "21"] [FEN "W:WK32:BK1"] 1. 32-27 *
`

func upload(site *apptest.Site, c *apptest.Client, text string) (file string) {
	file = c.Post("/api/v1/library/files?name=problems.pdn", text).At("id").String()
	site.Eventually(func() bool { return c.Get("/api/v1/library/files").At("items.0.status").Str == "done" })
	return file
}

func TestALibrarysProblemsAreSolvedOneAfterAnother(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ada := site.Player("Ada")
	file := upload(site, ada, problems)
	next := func(number string) string {
		return ada.Get("/api/v1/library/games/" + file + "-" + number + "/next-problem").Expect(200).At("id").Str
	}

	assert.True(t, ada.Get("/api/v1/library/games/"+file+"-1").At("setPosition").Bool())
	s := open(ada, "library-"+file+"-1")
	assert.Equal(t, "Two for one", s.first.At("title").Str)
	assert.Equal(t, "right", s.try("28-24").At("verdict").Str)
	assert.Equal(t, "done", s.try("28-24", "20x27", "32x23x14").At("verdict").Str)
	site.Player("Bo").Get(s.path).Refused(404, "not_found")

	ada.Get("/api/v1/puzzles/library-"+file+"-2").Refused(422, "not_a_problem")
	require.Equal(t, "library-"+file+"-3", next("1"))
	assert.Equal(t, "28-24", open(ada, next("3")).send("solution").At("positions.0.moves.0").Str)
	assert.Equal(t, []string{"16-20"}, open(ada, next("1")).start)
	ada.Get("/api/v1/puzzles/"+next("4")).Refused(422, "nothing_to_find")
	assert.Empty(t, next("5"))
}

func TestAProblemFromAGameInPlayGetsNoHelp(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ada, bo := site.Player("Ada"), site.Player("Bo")
	m := ada.Create(object{"game": "checkers", "seats": apptest.Seats("me", "open")})
	bo.Join(m)
	ada.Play(m, "11-15")
	fen := bo.Play(m, "22-17").At("state.fen").Str
	file := upload(site, ada, `[GameType "21"] [FEN "`+fen+`"] *`)
	ada.Get("/api/v1/puzzles/library-"+file+"-1").Refused(403, "game_in_play")
}
