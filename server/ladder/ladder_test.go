package ladder_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/game"
	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/config"
	"parlor/server/match"
	"parlor/server/table"
)

type object = apptest.Object

// arena ends games against the computer by a ruling, so that no test depends on how it plays.
type arena struct {
	*apptest.Site

	t       *testing.T
	referee *match.Referee
}

func open(t *testing.T) *arena {
	a := &arena{t: t}
	a.Site = apptest.StartWith(t, app.Options{Join: func(subjects app.Subjects) { a.referee = subjects.Referee }},
		func(c *config.Config) { c.Guests = config.GuestsOn })
	return a
}

var me = object{"kind": "me"}

func computer(level int) object { return object{"kind": "computer", "level": level} }

func (a *arena) play(host *apptest.Client, name string, options object, winner int, seats ...object) {
	m := host.Create(object{"game": name, "options": options, "seats": seats})
	_, err := a.referee.Append(a.t.Context(), m.ID(), func(t *table.Table, _ table.Instant) (*match.Step, error) {
		ruling, err := t.Rule(winner, "adjudication")
		return &match.Step{Entry: ruling}, err
	})
	require.NoError(a.t, err)
}

// beaten returns the levels of checkers, and then those of Connect-X.
func beaten(c *apptest.Client) string {
	return c.Get("/api/v1/ladders").Expect(200).At("items.#.beaten").Raw
}

func TestAWinMarksItsOwnRungInItsOwnGameAndEarnsItsSticker(t *testing.T) {
	t.Parallel()
	a := open(t)
	ada := a.Player("Ada")
	a.play(ada, "checkers", nil, 0, me, computer(4))
	a.play(ada, "checkers", object{"variant": "russian"}, 1, computer(1), me)
	a.play(ada, "checkers", nil, 0, me, computer(4))
	a.play(ada, "connectx", object{"winsNeeded": 1}, 0, me, computer(6))

	assert.Equal(t, "[[1,4],[6]]", beaten(ada))
	assert.Equal(t, "[[],[]]", beaten(a.Visitor()))
	assert.Equal(t, `["rung.checkers.1","rung.checkers.4","rung.connectx.6"]`, ada.Get("/api/v1/stickers").At("items.#(new==true)#.id").Raw)
}

func TestOnlyAWinOfTheUsualGameCounts(t *testing.T) {
	t.Parallel()
	a := open(t)
	ada := a.Player("Ada")
	a.play(ada, "checkers", nil, 1, me, computer(1))
	a.play(ada, "checkers", nil, game.Nobody, me, computer(1))
	a.play(ada, "checkers", nil, 0, me, object{"kind": "local"})
	a.play(ada, "checkers", object{"fen": "B:W18:B14"}, 0, me, computer(2))
	a.play(ada, "connectx", object{"rows": 2, "columns": 3, "connect": 2}, 0, me, computer(3))
	a.play(ada, "connectx", nil, 0, me, computer(4), computer(5))
	a.play(ada, "connectx", nil, 0, me, computer(6))
	assert.Equal(t, "[[],[6]]", beaten(ada))

	migration, err := os.ReadFile("../db/migrations/0027_path.sql")
	require.NoError(t, err)
	a.Alter("DELETE FROM rungs", string(regexp.MustCompile("INSERT INTO rungs[^;]+").Find(migration)))
	assert.Equal(t, "[[],[6]]", beaten(ada), "the same wins count if they are from before there were ladders")
}

func TestAChildAtTheLeadersScreenGetsTheRung(t *testing.T) {
	t.Parallel()
	a := open(t)
	teacher := a.Player("Ms Ito")
	leo := teacher.AddPupils(teacher.NewGroup(object{"name": "Room 4"}), "Leo")[0]
	a.play(teacher, "checkers", nil, 0, object{"kind": "local", "memberId": leo.ID}, computer(1))
	assert.Equal(t, "[[1],[]]", beaten(leo.Client))
	assert.Equal(t, "[[],[]]", beaten(teacher))
}

func TestAGuestTakesTheirRungsIntoAnAccount(t *testing.T) {
	t.Parallel()
	a := open(t)
	ada, guest := a.Player("Ada"), a.Visitor()
	guest.Post("/api/v1/guests", object{}).Expect(201)
	a.play(ada, "checkers", nil, 0, me, computer(1))
	a.play(guest, "checkers", nil, 0, me, computer(1))
	a.play(guest, "checkers", nil, 0, me, computer(2))
	guest.Post("/api/v1/me/merge", object{"username": "Ada", "password": apptest.Password}).Expect(200)
	assert.Equal(t, "[[1,2],[]]", beaten(ada))
}
