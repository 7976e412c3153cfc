package puzzle_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/db"
	"parlor/server/db/dbtest"
	"parlor/server/puzzle/stock"
)

type object = apptest.Object

// solving is one person at one puzzle, with the moves that the puzzle starts after.
type solving struct {
	*apptest.Client

	path  string
	start []string
	first apptest.Response
}

func open(c *apptest.Client, id string) solving {
	path := "/api/v1/puzzles/" + id
	first := c.Get(path).Expect(200)
	return solving{c, path, texts(first.At("position.moves")), first}
}

func texts(list gjson.Result) []string {
	all := []string{}
	for _, item := range list.Array() {
		all = append(all, item.Str)
	}
	return all
}

func (s solving) send(what string, moves ...string) apptest.Response {
	return s.Post(s.path+"/"+what, object{"moves": append(slices.Clone(s.start), moves...)})
}

func (s solving) try(moves ...string) apptest.Response { return s.send("tries", moves...).Expect(200) }

// solve sends a shipped puzzle's main line, up to the solver's last move.
func (s solving) solve(p stock.Puzzle) apptest.Response {
	return s.try(p.MainLine()[:2*p.Length()-1]...)
}

func (s solving) wrongMove(p stock.Puzzle) string {
	return slices.DeleteFunc(texts(s.first.At("position.legal")), func(move string) bool { return slices.Contains(p.FirstMoves(), move) })[0]
}

func puzzlesOf(t *testing.T, name string) []stock.Puzzle {
	set, _ := stock.FindSet(name)
	puzzles, err := set.Puzzles()
	require.NoError(t, err)
	return puzzles
}

// longPuzzle returns a shipped puzzle that takes more than one move.
func longPuzzle(t *testing.T, set string) stock.Puzzle {
	puzzles := puzzlesOf(t, set)
	i := slices.IndexFunc(puzzles, func(p stock.Puzzle) bool { return p.Length() > 1 })
	require.NotEqual(t, -1, i)
	return puzzles[i]
}

func pickNext(t *testing.T, c *apptest.Client, query string) stock.Puzzle {
	p, err := stock.Find(c.Get("/api/v1/puzzle-sets/english/next" + query).Expect(200).At("id").Str)
	require.NoError(t, err)
	return p
}

func TestTwoPuzzlesSolvedAtOnceBothCountForTheRating(t *testing.T) {
	t.Parallel()
	dbtest.Require(t)
	var database *db.DB
	site := apptest.StartWith(t, app.Options{Join: func(s app.Subjects) { database = s.DB }})
	ana, puzzles := site.Player("Ana"), puzzlesOf(t, "english")
	var answers [2]apptest.Response
	solver := func(i int) func() error {
		return func() error { answers[i] = open(ana, puzzles[i].ID).solve(puzzles[i]); return nil }
	}
	dbtest.Race(t, database.Read(t.Context()), "puzzle_ratings", solver(0), solver(1))
	assert.Positive(t, answers[0].At("rating.change").Int())
	assert.Equal(t, answers[0].At("rating.rating").Int()+answers[1].At("rating.change").Int(), answers[1].At("rating.rating").Int())
}
