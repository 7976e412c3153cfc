package app_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/db/dbtest"
	"parlor/server/table"
)

func TestTheAnswerToARetryHoldsItsAction(t *testing.T) {
	t.Parallel()
	// overtake runs when a request, having read the match, asks whether it was carried out before.
	var overtake atomic.Pointer[func()]
	site := apptest.StartWith(t, app.Options{Join: func(s app.Subjects) {
		require.NoError(t, s.DB.Read(t.Context()).Callback().Query().Before("gorm:query").Register("overtake", func(query *gorm.DB) {
			if query.Statement.Table != "actions" {
				return
			}
			if run := overtake.Swap(nil); run != nil {
				(*run)()
			}
		}))
	}})
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := ana.NewMatch("checkers", nil, "me", "open")
	ben.Join(m)
	ben.Act(m, "offer_draw", nil).Expect(200)
	site.Restart() // so that the request reads the match from the database

	overtake.Store(new(func() { ana.Move(m, 1, "11-15").Expect(200) }))
	assert.EqualValues(t, 1, ana.Move(m, 1, "11-15").Expect(200).At("moves").Int())
	assert.Nil(t, overtake.Load(), "the first try never overtook its retry")
}

func TestAnOrderThatAMoveOvertakesIsDecidedAgain(t *testing.T) {
	t.Parallel()
	dbtest.RequireURL(t) // on SQLite nothing can overtake a write
	var c cup
	site := apptest.StartWith(t, app.Options{Join: c.join})
	ana, _ := site.Player("Ana"), site.Player("Ben")
	m := c.pair(t, 1, 2)

	require.NoError(t, c.order(t, func(at *table.Table) (table.Entry, error) {
		if at.Moves == 0 {
			ana.Play(m, "11-15")
		}
		return at.Pause()
	}, m))
	assert.JSONEq(t, `[1, true]`, ana.Read(m).At("[moves,paused]").Raw)
}

func TestADeadlineThatAMovePutOffIsKeptAtItsNewTime(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := ana.NewMatch("checkers", nil, "me", "local")
	site.Pass(10 * day)
	ana.Play(m, "11-15")

	site.Pass(25 * day)
	ana.LogIn("Ana", apptest.Password)
	assert.Equal(t, "playing", ana.Read(m).At("status").Str)
	site.Pass(6 * day)
	assert.Equal(t, "aborted", ana.Read(m).At("result.reason").Str)
}
