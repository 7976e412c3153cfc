package analysis_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/server/apptest"
	"parlor/server/config"
)

type object = apptest.Object

const (
	mine   = "/api/v1/analyses/abcdefgh12345678"
	shared = "/api/v1/shared-analyses/"
)

func opening(title string) object {
	return object{"game": "checkers", "title": title, "nodes": []object{
		{}, {"move": "11-15", "mark": "!", "comment": "Ask Xanthe", "shapes": []object{{"from": 1, "to": 8, "color": "G"}}}, {"move": "9-13"},
	}}
}

func save(c *apptest.Client, version int, analysis object) apptest.Response {
	return c.Do("PUT", mine, object{"version": version, "analysis": analysis})
}

func TestAnAnalysisIsSavedOnceAndAnOlderPageCannotOverwriteIt(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	save(ana, 0, opening("First")).Expect(200)
	assert.Equal(t, "1", save(ana, 0, opening("First")).Expect(200).At("version").Raw, "a retry")
	save(ana, 1, opening("Second")).Expect(200)
	save(ana, 1, opening("Third")).Refused(409, "stale")

	ben.Get(mine).Refused(404, "not_found")
	save(ben, 2, opening("Ben's")).Refused(404, "not_found")
	ben.Do("PUT", mine+"/link", nil).Refused(404, "not_found")
	ben.Do("DELETE", mine, nil).Expect(204)

	site.Restart()
	assert.JSONEq(t, `[["Second",2]]`, ana.Get("/api/v1/analyses").Expect(200).At("items.#.[title,moves]").Raw)
	assert.Equal(t, "Ask Xanthe", ana.Get(mine).Expect(200).At("analysis.nodes.1.comment").Str)
	assert.Contains(t, ana.Get("/api/v1/me/archive").Expect(200).Body, "analyses/abcdefgh12345678.pdn")
	ana.Do("DELETE", mine, nil).Expect(204)
	save(ana, 2, opening("Gone")).Refused(404, "not_found")
}

func TestALinkIsOpenToAnyoneUntilItIsWithdrawn(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, func(c *config.Config) { c.Guests = config.GuestsOn })
	guest, visitor := site.Visitor(), site.Visitor()
	guest.Post("/api/v1/guests", object{}).Expect(201)
	save(guest, 0, opening("First")).Expect(200)
	token := guest.Do("PUT", mine+"/link", nil).Expect(200).At("token").Str
	assert.Equal(t, token, guest.Do("PUT", mine+"/link", nil).At("token").Str)
	save(guest, 1, opening("Second")).Expect(200)
	assert.Equal(t, "Second", visitor.Get(shared+token).Expect(200).At("title").Str)

	guest.Do("DELETE", mine+"/link", nil).Expect(200)
	next := guest.Do("PUT", mine+"/link", nil).Expect(200).At("token").Str
	visitor.Get(shared+token).Refused(404, "not_found")
	visitor.Get(shared + next).Expect(200)
	site.Alter("UPDATE accounts SET disabled = TRUE")
	visitor.Get(shared+next).Refused(404, "not_found")
}

func TestAPupilsLinkShowsMovesAndArrowsButNothingTyped(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	teacher := site.Player("Ms Ito")
	pupil := teacher.AddPupils(teacher.NewGroup(object{"name": "Room 4"}), "Xanthe")[0].Client
	save(pupil, 0, opening("By Xanthe")).Expect(200)
	seen := site.Visitor().Get(shared + pupil.Do("PUT", mine+"/link", nil).Expect(200).At("token").Str).Expect(200)
	assert.NotContains(t, seen.Body, "Xanthe")
	assert.JSONEq(t, `["11-15","!",8]`, seen.At("nodes.1.[move,mark,shapes.0.to]").Raw)
}

func TestABadAnalysisIsRefusedByTheFieldAtFault(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	for field, node := range map[string]object{
		"nodes.1.move":    {"move": "1-32"},
		"nodes.1.parent":  {"move": "11-15", "parent": 1},
		"nodes.1.mark":    {"move": "11-15", "mark": "}"},
		"nodes.1.comment": {"move": "11-15", "comment": strings.Repeat("a", 4001)},
		"nodes":           {"move": "11-15", "shapes": []object{{"from": 0, "to": 1, "color": "G"}}},
	} {
		assert.NotEmpty(t, save(ana, 0, object{"game": "checkers", "nodes": []object{{}, node}}).Refused(422, "invalid").Field(field), field)
	}
	assert.Empty(t, ana.Get("/api/v1/analyses").At("items").Array())
}

func TestAnAccountHoldsTwoHundredAnalyses(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	save(ana, 0, opening("First")).Expect(200)
	another := func(n int) apptest.Response {
		return ana.Do("PUT", fmt.Sprintf("/api/v1/analyses/%016d", n), object{"version": 0, "analysis": opening("")})
	}
	for n := range 199 {
		another(n).Expect(200)
	}
	another(199).Refused(409, "too_many_analyses")
	save(ana, 1, opening("Still mine to change")).Expect(200)
}

func TestAVisitorTakesAnAnalysisOutAsPDNAndBack(t *testing.T) {
	t.Parallel()
	visitor := apptest.Start(t).Visitor()
	file := visitor.Post("/api/v1/pdn/write", opening("First")).Expect(200).Body
	assert.Contains(t, file, "1. 11-15! {Ask Xanthe [%cal G0105]} (1. 9-13) *")
	assert.JSONEq(t, `["First",["","11-15","9-13"]]`, visitor.Post("/api/v1/pdn/read", file).Expect(200).At("[title,nodes.#.move]").Raw)
}
