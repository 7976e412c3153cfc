package puzzle_test

import (
	"archive/zip"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"parlor/server/apptest"
	"parlor/server/config"
	"parlor/server/puzzle"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

const day = 24 * time.Hour

// held returns a person's puzzles from the download of their data.
func held(t *testing.T, c *apptest.Client) gjson.Result {
	body := c.Get("/api/v1/me/archive").Expect(200).Body
	files, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	require.NoError(t, err)
	text, err := fs.ReadFile(files, "puzzles.json")
	require.NoError(t, err)
	return gjson.ParseBytes(text)
}

func TestEveryRightMoveIsAcceptedAndNothingIsToldBeforeTheEnd(t *testing.T) {
	t.Parallel()
	visitor := apptest.Start(t).Visitor()
	for _, set := range []string{"english", "russian", stock.ConnectFour} {
		p := longPuzzle(t, set)
		s := open(visitor, p.ID)
		assert.JSONEq(t, `["id","source","position","before","set","again"]`, s.first.At("@keys").Raw)
		var walk func(before []string, answers []solution.Answer)
		walk = func(before []string, answers []solution.Answer) {
			for _, a := range answers {
				moves := append(slices.Clone(before), a.Move)
				told := s.try(moves...)
				if len(a.Next) == 0 {
					assert.Equal(t, "done", told.At("verdict").Str)
					assert.EqualValues(t, p.Rating, told.At("difficulty").Int())
					assert.Len(t, told.At("themes").Array(), len(p.Themes))
					continue
				}
				assert.JSONEq(t, `["right",["verdict","positions"],2]`, told.At("[verdict,@keys,positions.#]").Raw)
				walk(append(moves, a.Reply), a.Next)
			}
		}
		walk(nil, p.Answers)
	}
}

func TestMovesThatLeaveThePuzzleAreRefusedAndCostNothing(t *testing.T) {
	t.Parallel()
	ada, p := apptest.Start(t).Player("Ada"), longPuzzle(t, "english")
	s := open(ada, p.ID)
	s.send("tries").Refused(422, "invalid")
	s.send("tries", "99-98").Refused(422, "invalid")
	s.send("hint", s.wrongMove(p), "1-5").Refused(422, "invalid")
	s.send("solution", p.MainLine()[0]).Refused(422, "invalid")
	ada.Post(s.path+"/tries", object{"moves": []string{}}).Refused(422, "invalid")
	ada.Get("/api/v1/puzzles/english_0").Refused(404, "not_found")
	ada.Get("/api/v1/puzzle-sets/chess/next").Refused(404, "not_found")
	assert.Positive(t, s.solve(p).At("rating.change").Int())
}

func TestAHintNarrowsTheMoveDownAndGivingUpShowsTheRest(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ada, p := site.Player("Ada"), longPuzzle(t, "english")
	s := open(ada, p.ID)
	hint := s.send("hint").Expect(200)
	assert.Equal(t, s.first.At(`position.state.routes.#(move=="`+p.MainLine()[0]+`").path.0`).Raw, hint.At("cell").Raw)
	assert.Less(t, hint.At("rating.change").Int(), open(site.Player("Bo"), p.ID).solve(p).At("rating.change").Int())
	assert.Greater(t, hint.At("rating.change").Int(), open(site.Player("Cy"), p.ID).send("solution").At("rating.change").Int())

	p = longPuzzle(t, stock.ConnectFour)
	s = open(ada, p.ID)
	marked := texts(s.send("hint").At("moves"))
	assert.Contains(t, marked, p.MainLine()[0])
	assert.Equal(t, marked, texts(s.send("hint").At("moves")), "asking again tells no more")
	shown := s.send("solution", p.MainLine()[:2]...).Expect(200)
	assert.Equal(t, "shown", shown.At("verdict").Str)
	assert.Equal(t, slices.Concat(p.Moves, p.MainLine()), texts(shown.At("positions.@reverse.0.moves")))
}

func TestOnlyTheFirstTryIsRatedAndARepeatedRequestCountsOnce(t *testing.T) {
	t.Parallel()
	ada, p := apptest.Start(t).Player("Ada"), longPuzzle(t, "english")
	s := open(ada, p.ID)
	before, wrong := s.first.At("rating.rating").Int(), s.wrongMove(p)
	var presses sync.WaitGroup
	for range 3 {
		presses.Go(func() { s.try(wrong) })
	}
	presses.Wait()
	s.solve(p)
	rating := s.solve(p).At("rating")
	assert.Negative(t, rating.Get("change").Int())
	assert.Equal(t, before+rating.Get("change").Int(), rating.Get("rating").Int())
	assert.EqualValues(t, 1, ada.Get("/api/v1/stickers").At(`items.#(id=="puzzles.5").have`).Int())
	assert.JSONEq(t, `[["`+wrong+`"]]`, held(t, ada).Get("puzzles.0.wrong").Raw)
	assert.Equal(t, before, open(ada, longPuzzle(t, "czech").ID).first.At("rating.rating").Int(), "each set has its own")
}

func TestPuzzlesStartEasyAndFollowTheRating(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	teacher := site.Player("Ms Ito")
	pupil := teacher.AddPupils(teacher.NewGroup(object{"name": "Room 4"}), "Xanthe")[0].Client
	all := puzzlesOf(t, "english")
	middle := all[len(all)/2].Rating
	assert.Less(t, pickNext(t, pupil, "").Rating, middle)
	assert.Less(t, pickNext(t, site.Visitor(), "").Rating, middle)
	assert.Greater(t, pickNext(t, site.Visitor(), "?level=4000").Rating, middle)

	hardest := all[len(all)-3:]
	for _, p := range hardest {
		open(pupil, p.ID).solve(p)
	}
	next := pickNext(t, pupil, "?level=1")
	assert.Greater(t, next.Rating, all[len(all)/4].Rating)
	assert.NotContains(t, hardest, next)
}

func TestAMissedPuzzleComesBackUntilItIsSolvedWithNoMiss(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ada, all := site.Player("Ada"), puzzlesOf(t, "english")
	p, other := all[len(all)-1], all[len(all)-2]
	s := open(ada, p.ID)
	for range 2 {
		assert.LessOrEqual(t, s.send("hint").Expect(200).At("rating.change").Int(), int64(0))
		s.solve(p)
		assert.NotEqual(t, p.ID, pickNext(t, ada, "").ID)
		site.Pass(time.Second)
		open(ada, all[0].ID).solve(all[0])
		site.Pass(day)
		assert.Equal(t, p.ID, pickNext(t, ada, "").ID)
	}
	open(ada, other.ID).send("solution").Expect(200)
	site.Pass(day)
	s.solve(p)
	fresh := pickNext(t, ada, "")
	assert.NotContains(t, []string{p.ID, other.ID}, fresh.ID, "a new one comes in between")
	site.Pass(30 * time.Hour)
	open(ada, fresh.ID).solve(fresh)
	assert.Equal(t, other.ID, pickNext(t, ada, "").ID)
	assert.Equal(t, "null", held(t, ada).Get(`puzzles.#(puzzle=="`+p.ID+`").dueAt`).Raw)
}

func TestTheDailyPuzzleIsEveryonesUntilTheDayEnds(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	daily := func(c *apptest.Client) string {
		return c.Get("/api/v1/puzzle-sets/english/daily").Expect(200).At("id").Str
	}
	now := site.Options.Clock.Now()
	site.Pass(now.Truncate(day).Add(day + time.Hour).Sub(now))
	today := daily(site.Visitor())
	site.Pass(22 * time.Hour)
	assert.Equal(t, today, daily(site.Player("Ada")))
	site.Pass(2 * time.Hour)
	assert.NotEqual(t, today, daily(site.Visitor()))
}

func TestOnlyTheOfferedGamesHavePuzzles(t *testing.T) {
	t.Parallel()
	visitor := apptest.Start(t, func(c *config.Config) { c.Games = []string{"connectx"} }).Visitor()
	assert.JSONEq(t, `[{"id":"connect-four","game":"connectx","category":"standard"}]`, visitor.Get("/api/v1/puzzles").At("sets").Raw)
	visitor.Get("/api/v1/puzzle-sets/english/daily").Refused(404, "not_found")
	visitor.Get("/api/v1/puzzles/"+longPuzzle(t, "english").ID).Refused(404, "not_found")
}

func TestAGuestTakesTheirPuzzlesIntoAnAccount(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, func(c *config.Config) { c.Guests = config.GuestsOn })
	ada, guest := site.Player("Ada"), site.Visitor()
	guest.Post("/api/v1/guests", object{}).Expect(201)
	both, own := longPuzzle(t, "english"), longPuzzle(t, "czech")
	adas := open(ada, both.ID).solve(both).At("rating.rating").Int()
	open(guest, both.ID).send("hint").Expect(200)
	guests := open(guest, own.ID).solve(own).At("rating.rating").Int()

	guest.Post("/api/v1/me/merge", object{"username": "Ada", "password": apptest.Password}).Expect(200)
	assert.Equal(t, adas, open(ada, both.ID).first.At("rating.rating").Int())
	assert.Equal(t, guests, open(ada, own.ID).first.At("rating.rating").Int())
	assert.JSONEq(t, `[false,false]`, held(t, ada).Get("puzzles.#.helped").Raw)
}

func TestSomePuzzlesArePickedByLevelAndTheme(t *testing.T) {
	t.Parallel()
	store := puzzle.Store{Config: puzzle.Config{Offered: func(string) bool { return true }}}
	pick := func(level int, theme solution.Theme, count int) (picked []stock.Puzzle) {
		ids, err := store.PickSome("english", level, theme, count)
		require.NoError(t, err)
		for _, id := range ids {
			p, err := stock.Find(id)
			require.NoError(t, err)
			picked = append(picked, p)
		}
		return picked
	}
	easy, hard := pick(1, "", 3), pick(puzzle.Levels, "", 3)
	require.Len(t, easy, 3)
	assert.Less(t, easy[2].Rating, hard[0].Rating)
	themed := pick(2, solution.TwoForOne, 5)
	require.NotEmpty(t, themed)
	for _, p := range themed {
		assert.Contains(t, p.Themes, solution.TwoForOne)
	}
}
