package learn_test

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"parlor/server/apptest"
	"parlor/server/config"
)

type object = apptest.Object

const (
	lessons = "/api/v1/lessons"
	slide   = lessons + "/moving/steps/slide"
	giveOne = lessons + "/twoForOne/steps/giveOne"
)

func try(learner *apptest.Client, step string, moves ...string) string {
	return learner.Post(step, object{"moves": moves}).Expect(200).At("verdict").Str
}

func doneIn(learner *apptest.Client, lesson string) string {
	return learner.Get(lessons).Expect(200).At(`items.#(id=="` + lesson + `").done`).Raw
}

// wrongTries returns each stored step with its count, from the download of a person's data.
func wrongTries(t *testing.T, learner *apptest.Client) string {
	body := learner.Get("/api/v1/me/archive").Expect(200).Body
	files, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	require.NoError(t, err)
	text, err := fs.ReadFile(files, "lessons.json")
	require.NoError(t, err)
	return gjson.GetBytes(text, "#.[step,wrongTries]").Raw
}

func TestAVisitorWithNoLoginPlaysAStepToItsEnd(t *testing.T) {
	t.Parallel()
	visitor := apptest.Start(t).Visitor()
	assert.Equal(t, "28-24", visitor.Get(giveOne).Expect(200).At("hint").Str)
	answer := visitor.Post(giveOne, object{"moves": []string{"28-24"}}).Expect(200)
	assert.JSONEq(t, `["right",["28-24","20x27"],"32x23x14"]`, answer.At("[verdict,positions.1.moves,hint]").Raw)
	assert.Equal(t, "done", try(visitor, giveOne, "28-24", "20x27", "32x23x14"))
	assert.Equal(t, "[]", doneIn(visitor, "twoForOne"))
}

func TestWrongTriesAreCountedUntilAStepIsDone(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ada := site.Player("Ada")
	for _, move := range []string{"22-17", "22-17", "22-18", "22-17", "22-18"} {
		try(ada, slide, move)
	}
	try(ada, giveOne, "29-25")
	try(ada, giveOne, "28-24")

	site.Restart()
	assert.JSONEq(t, `[["slide",2],["giveOne",1]]`, wrongTries(t, ada))
	assert.Equal(t, `["slide"]`, doneIn(ada, "moving"))
	assert.Equal(t, "[]", doneIn(ada, "twoForOne"))
	assert.Equal(t, "[]", doneIn(site.Player("Bo"), "moving"))
}

func TestATryThatIsSentAgainCountsOnce(t *testing.T) {
	t.Parallel()
	ada := apptest.Start(t).Player("Ada")
	for _, key := range []string{"first", "first", "second"} {
		ada.Header.Set("Idempotency-Key", key)
		assert.Equal(t, "missed", try(ada, slide, "22-17"))
	}
	assert.JSONEq(t, `[["slide",2]]`, wrongTries(t, ada))
}

func TestAManagedPlayersProgressIsKept(t *testing.T) {
	t.Parallel()
	teacher := apptest.Start(t).Player("Ms Ito")
	pupil := teacher.AddPupils(teacher.NewGroup(object{"name": "Room 4"}), "Leo")[0]
	try(pupil.Client, slide, "22-18")
	assert.Equal(t, `["slide"]`, doneIn(pupil.Client, "moving"))
}

func TestAGuestTakesTheirProgressIntoAnAccount(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, func(c *config.Config) { c.Guests = config.GuestsOn })
	ada, guest := site.Player("Ada"), site.Visitor()
	try(ada, slide, "22-17")
	try(ada, giveOne, "28-24", "20x27", "32x23x14")
	guest.Post("/api/v1/guests", object{}).Expect(201)
	try(guest, slide, "22-17")
	try(guest, slide, "22-18")
	try(guest, giveOne, "29-25")

	guest.Post("/api/v1/me/merge", object{"username": "Ada", "password": apptest.Password}).Expect(200)
	assert.JSONEq(t, `[["slide",2],["giveOne",0]]`, wrongTries(t, ada))
	assert.Equal(t, `["slide"]`, doneIn(ada, "moving"))
	assert.Equal(t, `["giveOne"]`, doneIn(ada, "twoForOne"))
}

func TestALineThatAStepCannotReachIsRefused(t *testing.T) {
	t.Parallel()
	ada := apptest.Start(t).Player("Ada")
	for _, moves := range [][]string{nil, {}, {"nonsense"}, {"28-19"}, {"28-24", "20x27"}, {"29-25", "8-11", "28-24"}} {
		assert.NotEmpty(t, ada.Post(giveOne, object{"moves": moves}).Refused(422, "invalid").Field("moves"), moves)
	}
	assert.Equal(t, "[]", doneIn(ada, "twoForOne"))
	ada.Get(lessons+"/moving/steps/giveOne").Refused(404, "not_found")
	ada.Post(lessons+"/chess/steps/slide", object{"moves": []string{"22-18"}}).Refused(404, "not_found")
}
