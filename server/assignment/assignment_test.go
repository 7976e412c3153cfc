package assignment_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/apptest"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

type object = apptest.Object

type class struct {
	site     *apptest.Site
	teacher  *apptest.Client
	group    apptest.Group
	path     string
	ana, ben apptest.Pupil
}

func openClass(t *testing.T) class {
	c := class{site: apptest.Start(t)}
	c.teacher = c.site.Player("Ms Ito")
	c.group = c.teacher.NewGroup(object{"name": "Room 4"})
	pupils := c.teacher.AddPupils(c.group, "Ana", "Ben")
	c.path, c.ana, c.ben = string(c.group)+"/assignments", pupils[0], pupils[1]
	return c
}

func (c class) set(request object) apptest.Response {
	return c.teacher.Post(c.path, request).Expect(201)
}
func (c class) outcome(path string) string {
	return c.teacher.Get(c.path).Expect(200).At("items.0." + path).Raw
}

func (c class) results(query, path string) string {
	return c.teacher.Get(string(c.group) + "/report" + query).Expect(200).At("rows.#." + path).Raw
}

func lessons(ids ...string) object { return object{"lessons": ids} }

func waiting(c *apptest.Client) string {
	return c.Get("/api/v1/inbox").Expect(200).At("assignment").Raw
}

func tryStep(p apptest.Pupil, step, move string) {
	p.Post("/api/v1/lessons/moving/steps/"+step, object{"moves": []string{move}}).Expect(200)
}

func TestALeaderSeesWhoHasDoneTheLessonsAndWhereMostWentWrong(t *testing.T) {
	t.Parallel()
	c := openClass(t)
	page := c.ana.Socket()
	assert.Equal(t, `["moving","jumping"]`, c.set(lessons("jumping", "moving", "jumping")).At("items").Raw)
	page.Next("account")

	for range 3 {
		tryStep(c.ben, "slide", "22-17")
	}
	tryStep(c.ana, "slideOtherWay", "23-19")
	tryStep(c.ben, "slideOtherWay", "23-19")
	c.ana.FinishLesson("moving")
	assert.JSONEq(t, `{"group":"Room 4","kind":"lessons","left":1}`, waiting(c.ana.Client))
	c.ana.FinishLesson("jumping")
	c.ben.FinishLesson("four")

	assert.Empty(t, waiting(c.ana.Client))
	assert.Empty(t, waiting(c.teacher))
	assert.JSONEq(t, `[[["moving","jumping"],1],[[],4]]`, c.outcome("players.#.[done,wrongTries]"))
	assert.JSONEq(t, `[["slideOtherWay",2,2],["slide",1,3]]`, c.outcome("troubles.#.[step,players,wrongTries]"))
}

func TestTheLatestDaysWorkComesFirstInTheOrderThatItWasSet(t *testing.T) {
	t.Parallel()
	c := openClass(t)
	noon := time.Date(2026, time.March, 31, 12, 0, 0, 0, time.UTC)
	for lesson, ago := range map[string]time.Duration{"four": 24 * time.Hour, "jumping": time.Minute, "moving": 0} {
		id := c.set(lessons(lesson)).At("id").Str
		c.site.Alter(fmt.Sprintf("UPDATE assignments SET set_at = %d WHERE id = '%s'", noon.Add(-ago).UnixMilli(), id))
	}
	assert.Equal(t, `["jumping","moving","four"]`, c.ana.Get("/api/v1/me/assignments").At("items.#.items.0").Raw)
}

func TestResultsCountAllOfAManagedPlayersLessonsAndOnlyWhatWasSetOfAnyoneElses(t *testing.T) {
	t.Parallel()
	c := openClass(t)
	sam := c.site.Player("Sam")
	c.teacher.Invite(c.group, sam)
	sam.FinishLesson("moving")
	sam.FinishLesson("four")
	assert.Equal(t, "[{},{},{}]", c.results("", "values"))

	c.ana.FinishLesson("four")
	tryStep(c.ben, "slide", "22-18")
	assert.Equal(t, "[1,0,0]", c.results("", "values.lessons"))
	c.set(lessons("moving", "jumping"))
	assert.Equal(t, "[1,0,1]", c.results("", "values.lessons"))
	assert.Equal(t, "[0,0,0]", c.results("?to=2001-01-01", "values.lessons"))
	assert.Equal(t, "[0,0,0]", c.results("?from=2999-01-01", "values.lessons"))
}

func TestEveryoneGetsTheSamePuzzlesAndTheHardOnesAreListed(t *testing.T) {
	t.Parallel()
	c := openClass(t)
	items := c.set(object{"puzzles": object{"set": "english", "level": 1, "count": 2}}).At("items")
	require.Len(t, items.Array(), 2)
	assert.Equal(t, items.Raw, c.ana.Get("/api/v1/me/assignments").At("items.0.items").Raw)
	assert.Equal(t, items.Raw, c.ben.Get("/api/v1/me/assignments").At("items.0.items").Raw)

	p, err := stock.Find(items.Get("1").Str)
	require.NoError(t, err)
	path := "/api/v1/puzzles/" + p.ID
	send := func(pupil apptest.Pupil, what string, moves ...string) {
		pupil.Post(path+what, object{"moves": append(append([]string{}, p.Moves...), moves...)}).Expect(200)
	}
	for _, move := range c.ana.Get(path).At("position.legal").Array() {
		if !slices.Contains(p.FirstMoves(), move.Str) {
			send(c.ana, "/tries", move.Str)
			break
		}
	}
	send(c.ana, "/tries", p.MainLine()[:2*p.Length()-1]...)
	send(c.ben, "/solution")

	assert.JSONEq(t, `[["`+p.ID+`"],[]]`, c.outcome("players.#.done"))
	assert.Equal(t, "[1,0]", c.results("", "values.puzzles"))
	assert.Equal(t, "[0,0]", c.results("?to=2001-01-01", "values.puzzles"))
	assert.JSONEq(t, `[{"item":"`+p.ID+`","players":2,"wrongTries":1}]`, c.outcome("troubles"))
	assert.JSONEq(t, "[1,1,true]", c.ana.Get("/api/v1/stickers").At(`items.#(id=="puzzles.1").[have,need,new]`).Raw)

	// A later release may ship other puzzles.
	c.site.Alter(`UPDATE assignments SET items = '["english_gone","` + p.ID + `"]'`)
	assert.Empty(t, waiting(c.ana.Client))
}

func TestPuzzlesCanBePickedByTheme(t *testing.T) {
	t.Parallel()
	c := openClass(t)
	theme := c.teacher.Get("/api/v1/puzzle-sets/english/themes").Expect(200).At("items.0").Str
	for _, id := range c.set(object{"puzzles": object{"set": "english", "level": 3, "count": 5, "theme": theme}}).At("items").Array() {
		p, err := stock.Find(id.Str)
		require.NoError(t, err)
		assert.Contains(t, p.Themes, solution.Theme(theme))
	}
}

func TestOnlyItsOwnLeadersSeeOrTakeBackAnAssignment(t *testing.T) {
	t.Parallel()
	c := openClass(t)
	id := c.set(lessons("moving")).At("id").Str
	sam := c.site.Player("Sam")
	sam.Do("DELETE", string(sam.NewGroup(object{"name": "Room 5"}))+"/assignments/"+id, nil).Expect(204)
	sam.Get(c.path).Refused(404, "not_found")
	assert.Empty(t, waiting(sam))

	c.teacher.Invite(c.group, sam)
	assert.NotEmpty(t, waiting(sam))
	sam.Get(c.path).Refused(403, "leader_required")
	sam.Post(c.path, lessons("moving")).Refused(403, "leader_required")
	sam.Do("DELETE", c.path+"/"+id, nil).Refused(403, "leader_required")

	for range 2 {
		c.teacher.Do("DELETE", c.path+"/"+id, nil).Expect(204)
	}
	assert.Empty(t, waiting(sam))
	assert.Equal(t, "[]", c.teacher.Get(string(c.group)+"/report").At("columns").Raw)
}

func TestARepeatSetsNothingMoreAndAGroupHasALimit(t *testing.T) {
	t.Parallel()
	c := openClass(t)
	for range 19 {
		c.set(lessons("moving"))
	}
	c.teacher.Header.Set("Idempotency-Key", "once")
	request := object{"puzzles": object{"set": "english", "level": 2, "count": 1}}
	first := c.set(request).Body
	assert.Equal(t, first, c.set(request).Body)
	c.teacher.Header.Del("Idempotency-Key")
	c.teacher.Post(c.path, request).Refused(409, "too_many_assignments")
}

func TestABadRequestNamesItsField(t *testing.T) {
	t.Parallel()
	c := openClass(t)
	for field, requests := range map[string][]object{
		"lessons":       {{}, lessons("chess"), {"lessons": []string{"moving"}, "puzzles": object{"set": "english", "level": 1, "count": 1}}},
		"puzzles.set":   {{"puzzles": object{"set": "chess", "level": 1, "count": 1}}},
		"puzzles.level": {{"puzzles": object{"set": "english", "level": 4, "count": 1}}},
		"puzzles.count": {{"puzzles": object{"set": "english", "level": 1, "count": 21}}},
		"puzzles.theme": {{"puzzles": object{"set": "english", "level": 1, "count": 1, "theme": "castling"}}},
	} {
		for _, request := range requests {
			assert.NotEmpty(t, c.teacher.Post(c.path, request).Refused(422, "invalid").Field(field), request)
		}
	}
}
