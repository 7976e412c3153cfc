package sticker_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parlor/server/apptest"
	"parlor/server/config"
)

type object = apptest.Object

const stickers = "/api/v1/stickers"

// state returns a sticker's have, need and new.
func state(owner *apptest.Client, id string) string {
	return owner.Get(stickers).Expect(200).At(`items.#(id=="` + id + `").[have,need,new]`).Raw
}

func see(owner *apptest.Client, ids ...string) {
	owner.Post(stickers+"/seen", object{"ids": ids}).Expect(204)
}

func tick(owner *apptest.Client, day time.Time, brushed bool) {
	id := owner.Get("/api/v1/site").At("me.id").Int()
	owner.Do("PUT", fmt.Sprintf("/api/v1/brushing/charts/%d/days/%s/morning", id, day.Format(time.DateOnly)), object{"brushed": brushed}).Expect(204)
}

func TestALessonsStickerIsNewUntilItHasBeenShown(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	teacher := site.Player("Ms Ito")
	leo := teacher.AddPupils(teacher.NewGroup(object{"name": "Room 4"}), "Leo")[0].Client
	leo.FinishStep("moving", "slide")
	see(leo, "lesson.moving", "nonsense")
	assert.Equal(t, "[1,4,false]", state(leo, "lesson.moving"), "saying that it was seen earns nothing")

	leo.FinishLesson("moving")
	assert.Equal(t, "[4,4,true]", state(leo, "lesson.moving"))
	see(leo, "lesson.moving")
	see(leo, "lesson.moving")
	assert.Equal(t, "[4,4,false]", state(leo, "lesson.moving"))
	assert.Equal(t, "[0,4,false]", state(teacher, "lesson.moving"))
	assert.Equal(t, "[0,4,false]", state(site.Visitor(), "lesson.moving"))
}

func TestBrushingsAddUpAcrossGapsAndAStickerIsNeverTakenAway(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ada, now := site.Player("Ada"), site.Options.Clock.Now()
	for months := 1; months <= 5; months++ {
		tick(ada, now.AddDate(0, 0, -30*months), true)
	}
	assert.Equal(t, "[5,5,true]", state(ada, "brushing.5"))
	see(ada, "brushing.5")

	tick(ada, now.AddDate(0, 0, -30), false)
	assert.Equal(t, "[5,5,false]", state(ada, "brushing.5"))
	assert.Equal(t, "[4,14,false]", state(ada, "brushing.14"))
}

func TestAGuestTakesTheirStickersIntoAnAccount(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, func(c *config.Config) { c.Guests = config.GuestsOn })
	ada, guest := site.Player("Ada"), site.Visitor()
	guest.Post("/api/v1/guests", object{}).Expect(201)
	guest.FinishLesson("moving")
	see(guest, "lesson.moving")
	tick(guest, site.Options.Clock.Now().AddDate(0, 0, -2), true)

	guest.Post("/api/v1/me/merge", object{"username": "Ada", "password": apptest.Password}).Expect(200)
	assert.Equal(t, "[4,4,false]", state(ada, "lesson.moving"))
	assert.Equal(t, "[1,1,true]", state(ada, "brushing.1"))
}

func TestWhatTheSiteDoesNotOfferHasNoEmptyPlace(t *testing.T) {
	t.Parallel()
	ada := apptest.Start(t, func(c *config.Config) { c.Games, c.Teeth = []string{"connectx"}, false }).Player("Ada")
	ada.FinishLesson("moving")
	book := ada.Get(stickers).Expect(200)
	assert.Equal(t, `["lesson.moving"]`, book.At(`items.#(game=="checkers")#.id`).Raw)
	assert.Equal(t, "[]", book.At(`items.#(kind=="brushing")#`).Raw)
	assert.Len(t, book.At(`items.#(kind=="rung")#`).Array(), 6)
}
