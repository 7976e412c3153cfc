package app_test

import (
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/table"
)

type object = apptest.Object

// cup is a whole subject. It sends two players to a strict match, lets only its members watch,
// gives orders at its tables, counts how its matches end, and tells those who follow it.
type cup struct {
	app.Subjects

	// onEnd, unless nil, is more for its subscriber to do.
	onEnd  func(tx *gorm.DB) error
	member atomic.Int64
}

func (c *cup) join(subjects app.Subjects) {
	c.Subjects = subjects
	c.Hub.AddTopic("cup", func(_ context.Context, id string, _ account.ID) error {
		if id != "spring" {
			return fault.New(fault.NotFound, "There is no such cup.")
		}
		return nil
	})
	c.Referee.AddGuard("cup", func(_ context.Context, _ *table.Table, viewer account.ID) (bool, error) {
		return viewer == account.ID(c.member.Load()), nil
	})
	c.Referee.OnEnd(func(tx *gorm.DB, ending table.Ending) error {
		if ending.OriginKind != "cup" {
			return nil
		}
		_, err := db.AddToCounter(tx, "cup "+ending.Outcome.Reason, 1)
		if err == nil && c.onEnd != nil {
			err = c.onEnd(tx)
		}
		return errors.Join(err, c.Referee.Bus.Touch(tx, "cup:"+ending.OriginID))
	})
}

func (c *cup) pair(t *testing.T, first, second account.ID) (m apptest.Match) {
	require.NoError(t, c.DB.Write(t.Context(), func(tx *gorm.DB) error {
		made, err := c.Referee.Arrange(tx, match.Arrangement{
			Game: "checkers", Seats: []table.Seat{{Kind: table.Open, PlayerID: first}, {Kind: table.Open, PlayerID: second}},
			Clock:  &table.Clock{Seconds: 600},
			Origin: table.Origin{OriginKind: "cup", OriginID: "spring"},
			Policy: table.Policy{NoHints: true, NoTakebacks: true, NoShowSeconds: 300},
		})
		if err == nil {
			m = apptest.Match("/api/v1/matches/" + made.ID)
		}
		return err
	}))
	return m
}

type order = func(*table.Table) (table.Entry, error)

// orderWithin gives the same order at each of some tables, as a part of a write.
func (c *cup) orderWithin(tx *gorm.DB, give order, matches ...apptest.Match) (err error) {
	for _, m := range matches {
		err = errors.Join(err, c.Referee.AppendWithin(tx, m.ID(), func(t *table.Table, _ table.Instant) (*match.Step, error) {
			entry, err := give(t)
			return &match.Step{Entry: entry}, err
		}))
	}
	return err
}

func (c *cup) order(t *testing.T, give order, matches ...apptest.Match) error {
	return c.DB.Write(t.Context(), func(tx *gorm.DB) error { return c.orderWithin(tx, give, matches...) })
}

func (c *cup) count(t *testing.T, reason string) int64 {
	count, err := db.FindCounter(c.DB.Read(t.Context()), "cup "+reason)
	require.NoError(t, err)
	return count
}

func TestASubjectArrangesMatchesUnderItsOwnPolicy(t *testing.T) {
	t.Parallel()
	var c cup
	site := apptest.StartWith(t, app.Options{Join: c.join})
	ana, ben := site.Player("Ana"), site.Player("Ben")
	elsewhere := ben.Socket()
	m := c.pair(t, 1, 2)
	elsewhere.Next("account")
	assert.Equal(t, m.ID(), ben.Get("/api/v1/lobby/mine").At("started.0.id").Str)

	site.Restart()
	ben.Act(m, "abort", nil).Refused(422, "illegal")
	ben.Act(m, "stand", nil).Refused(422, "illegal")
	ana.Post(string(m)+"/hint", nil).Refused(422, "illegal")
	ana.Play(m, "11-15")
	ana.Act(m, "offer_takeback", nil).Refused(422, "illegal")

	site.Pass(5 * time.Minute)
	assert.JSONEq(t, `{"winner":0,"reason":"no_show"}`, ana.Read(m).At("result").Raw, "Ben never came")
	assert.EqualValues(t, 1, c.count(t, "no_show"))
	ana.Act(m, "rematch", nil).Refused(422, "illegal")
}

func TestASubjectDecidesWhoSeesItsMatches(t *testing.T) {
	t.Parallel()
	var c cup
	site := apptest.StartWith(t, app.Options{Join: c.join})
	ana, _, cy := site.Player("Ana"), site.Player("Ben"), site.Player("Cy")
	played, finished, open := c.pair(t, 1, 2), c.pair(t, 1, 2), c.pair(t, 1, 0)
	ana.Act(finished, "resign", nil).Expect(200)
	listed := func() []match.Document {
		underWay, err := c.Referee.FindUnderWay(t.Context(), 3)
		require.NoError(t, err)
		return underWay.Items
	}
	watcher := cy.Socket()
	for _, m := range []apptest.Match{played, finished, open} {
		for _, path := range []string{"", "/replay", "/pdn", "/ratings"} {
			cy.Get(string(m)+path).Refused(403, "not_your_seat")
		}
		cy.Post(string(m)+"/join", nil).Refused(403, "not_your_seat")
		watcher.Send(object{"type": "watch", "id": m.ID()})
		assert.Equal(t, "not_your_seat", watcher.Next("error").Get("code").Str)
	}
	assert.Empty(t, listed())
	friendly := ana.NewMatch("checkers", nil, "me", "local")
	site.Pass(time.Second)
	var hidden []apptest.Match
	for range 20 {
		hidden = append(hidden, c.pair(t, 1, 2))
	}
	assert.Len(t, listed(), 1, "newer matches that are hidden do not crowd it out")
	require.NoError(t, c.order(t, func(*table.Table) (table.Entry, error) { return table.Abort(), nil }, append(hidden, friendly)...))

	c.member.Store(3)
	assert.Len(t, listed(), 1)
	cy.Read(finished)
	assert.Equal(t, "playing", cy.Join(open).At("status").Str)
	watcher.Watch(played)

	c.member.Store(0)
	site.Pass(4 * time.Second)
	assert.Equal(t, played.ID(), watcher.Next("error").Get("id").Str, "Cy is no longer a member")
}

func TestNobodySitsDownOrIsListedOnceTheirAccountIsDeleted(t *testing.T) {
	t.Parallel()
	var c cup
	site := apptest.StartWith(t, app.Options{Join: c.join})
	ana, ben := site.Player("Ana"), site.Player("Ben")
	m := ana.NewMatch("checkers", nil, "me", "open")
	ben.Read(m)

	// The deletion commits after Ben's login has been checked.
	require.NoError(t, c.DB.Write(t.Context(), func(tx *gorm.DB) error {
		if err := tx.Exec("UPDATE accounts SET deleted = TRUE WHERE id = 2").Error; err != nil {
			return err
		}
		_, err := c.Referee.Arrange(tx, match.Arrangement{Game: "checkers", Host: 2, Seats: []table.Seat{{Kind: table.Open}, {Kind: table.Open}}})
		return err
	}))
	_, err := c.Referee.Append(t.Context(), m.ID(), func(*table.Table, table.Instant) (*match.Step, error) {
		return &match.Step{Entry: table.Joining(1, 2, false)}, nil
	})
	assert.ErrorContains(t, err, "no longer has an account")
	assert.Equal(t, "waiting", ana.Read(m).At("status").Str)
	listed, err := c.Referee.FindUnfinished(t.Context(), 2)
	require.NoError(t, err)
	assert.Empty(t, listed)
}

func TestASubscribersFailureIsNotTakenForALostRaceAndItsMatchIsSetAside(t *testing.T) {
	t.Parallel()
	for i, failure := range []error{gorm.ErrDuplicatedKey, gorm.ErrForeignKeyViolated, match.ErrNoMatch, fault.New(fault.Busy, "Not now.")} {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			t.Parallel()
			c := cup{onEnd: func(*gorm.DB) error { return failure }}
			site := apptest.StartWith(t, app.Options{Join: c.join})
			site.Player("Ana")
			site.Player("Ben")
			m := c.pair(t, 1, 2)
			_, err := c.Referee.Append(t.Context(), m.ID(), func(*table.Table, table.Instant) (*match.Step, error) {
				return &match.Step{Entry: table.Abort()}, nil
			})
			assert.ErrorIs(t, err, failure)

			site.Pass(5 * time.Minute)
			var dueAt int64
			require.NoError(t, c.DB.Read(t.Context()).Raw("SELECT due_at FROM matches").Scan(&dueAt).Error)
			assert.Greater(t, dueAt, c.Clock.Instant().Site)
		})
	}
}

func TestASubscriberSharesTheCommitThatEndsAMatchAndSpeaksAfterIt(t *testing.T) {
	t.Parallel()
	c := cup{onEnd: func(*gorm.DB) error { return fault.New(fault.Busy, "Not now.") }}
	site := apptest.StartWith(t, app.Options{Join: c.join})
	ana, _, follower := site.Player("Ana"), site.Player("Ben"), site.Player("Cy").Socket()
	follower.Send(object{"type": "watch", "id": "cup:autumn"})
	assert.Equal(t, "not_found", follower.Next("error").Get("code").Str)
	follower.Send(object{"type": "watch", "id": "cup:spring"})
	follower.Next("cup")

	m := c.pair(t, 1, 2)
	ana.Act(m, "resign", nil).Refused(503, "busy")
	assert.Equal(t, "playing", ana.Read(m).At("status").Str)
	assert.Empty(t, ana.Get("/api/v1/scores").At("items").Array())

	site.Stop()
	c.onEnd = nil
	site.Resume()
	follower = ana.Socket()
	follower.Send(object{"type": "watch", "id": "cup:spring"})
	follower.Next("cup")
	ana.Act(m, "resign", nil).Expect(200)
	assert.JSONEq(t, `{"type":"cup","id":"spring"}`, follower.Next("cup").Raw)
	assert.EqualValues(t, 1, c.count(t, "resignation"))

	// This is a change whose news was lost on its way from another server.
	require.NoError(t, c.DB.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec("UPDATE topics SET version = version + 1").Error }))
	site.Pass(4 * time.Second)
	follower.Next("cup")
}
