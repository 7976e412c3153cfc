package app_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"parlor/server/account"
	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/config"
)

const secondAccount = "/api/v1/admin/accounts/2"

// administer makes the site's first account, an administrator.
func administer(site *apptest.Site) *apptest.Client {
	root := site.Player("Root")
	site.Alter("UPDATE accounts SET admin = TRUE")
	return root
}

func TestEveryTableThatRefersToAccountsIsRegistered(t *testing.T) {
	t.Parallel()
	var subjects app.Subjects
	apptest.StartWith(t, app.Options{Join: func(joined app.Subjects) { subjects = joined }}, func(c *config.Config) { c.DatabaseURL = "" })

	// A number named like an id is taken for an account's, unless a foreign key says that it is something else's.
	var referring []string
	require.NoError(t, subjects.DB.Read(t.Context()).Raw(`
		SELECT DISTINCT t.name FROM sqlite_schema t JOIN pragma_table_info(t.name) c
		LEFT JOIN pragma_foreign_key_list(t.name) k ON k."from" = c.name
		WHERE t.type = 'table' AND t.name <> 'goose_db_version'
		AND (k."table" = 'accounts' OR k."table" IS NULL AND c.type = 'INTEGER' AND (c.name GLOB '*_id' OR c.name GLOB '*_by'))`).Scan(&referring).Error)
	assert.ElementsMatch(t, referring, subjects.Accounts.HeldTables(), "each needs an account.Holder in subjects.go")
}

func TestADeletionShowsAtOnceAndALongHistoryIsErasedAfterARestart(t *testing.T) {
	t.Parallel()
	var subjects app.Subjects
	var stuck atomic.Bool
	site := apptest.StartWith(t, app.Options{Join: func(joined app.Subjects) {
		subjects = joined
		joined.Accounts.AddHolders(account.Holder{Leave: func(context.Context, account.ID) error {
			if stuck.Load() {
				return assert.AnError
			}
			return nil
		}})
	}})
	root, ana := administer(site), site.Player("Ana")
	alone, rated := ana.WinCheckers(), ana.NewMatch("checkers", nil, "me", "open")
	root.Join(rated)
	ana.Play(rated, "11-15")
	root.Play(rated, "22-18")
	over := ana.Create(object{"game": "checkers", "seats": []object{{"kind": "me", "name": "Ana K"}, {"kind": "open"}}})
	root.Join(over)
	root.Act(over, "resign", nil).Expect(200)
	const copies = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 250) "
	site.Alter(fmt.Sprintf(copies+`INSERT INTO matches (id, game, options, seed, category, unranked, handed_in, rated, public,
			clock_seconds, increment, host_id, created_at, opened_at, reason)
		SELECT 'copy' || i, game, options, 0, category, unranked, handed_in, rated, public, 0, 0, host_id, 0, 0, reason
		FROM matches, n WHERE id = '%s'`, alone.ID()),
		copies+"INSERT INTO seats (match_id, number, kind, name, color, level, player_id) SELECT 'copy' || i, 0, 'me', '', '', 0, 2 FROM n",
		copies+"INSERT INTO rivals SELECT 2, 100 + i, 0, 0, 0, 0 FROM n", copies+"INSERT INTO visits SELECT 2, 'checkers', i, 0, 0 FROM n")
	ana.Act(over, "rematch", nil).Expect(200)
	ana.Post("/api/v1/lobby/quick", object{"game": "checkers"}).Expect(200)
	left := func(rows string) (count int64) {
		require.NoError(t, subjects.DB.Read(t.Context()).Raw("SELECT COUNT(*) FROM "+rows).Scan(&count).Error)
		return count
	}

	lobby := root.Socket()
	lobby.Send(object{"type": "watch", "id": "lobby"})
	lobby.Next("lobby")

	stuck.Store(true)
	root.Do("DELETE", secondAccount, nil).Expect(204)
	require.EqualValues(t, 255, left("seats WHERE player_id = 2"), "nothing has been erased yet")
	ana.Get("/api/v1/me").Refused(401, "login_required")
	root.Do("PATCH", secondAccount, object{"disabled": false}).Refused(404, "not_found")
	lobby.Next("lobby")
	assert.Empty(t, root.Get("/api/v1/lobby").At("items").Array())
	assert.Empty(t, root.Get("/api/v1/lobby/mine").At("rematches").Array())
	assert.Positive(t, root.Get("/api/v1/scores").At("items.0.ratingChange").Int(), "deleting an account is no way to spoil a rating")
	for _, path := range []string{"site", "scores", "scores/rivals", "leaderboard?game=checkers&category=english", "admin/accounts", "admin/activity"} {
		assert.NotRegexp(t, `"Ana( K)?"|DELETED`, root.Get("/api/v1/"+path).Expect(200).Body, path)
	}
	site.Player("Ana")
	assert.Equal(t, "[1,3]", root.Get("/api/v1/admin/accounts?q=").At("items.@reverse.#.id").Raw)

	site.Stop()
	stuck.Store(false)
	site.Resume()
	site.Pass(time.Minute)
	assert.EqualValues(t, 2, left("matches"), "those that Root played stay")
	assert.Zero(t, left("seats WHERE name <> ''"))
	assert.Zero(t, left("accounts WHERE id = 2"))
	assert.Zero(t, left("topics WHERE name = 'account:2'"))
}

func TestSomeoneWhoseLoginWasEndedIsToldWhy(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	root, ana := administer(site), site.Player("Ana")
	for _, c := range []struct {
		why string
		end func() apptest.Response
	}{
		{"elsewhere", func() apptest.Response { return ana.Do("DELETE", "/api/v1/me/logins", nil).Expect(204) }},
		{"password_changed", func() apptest.Response {
			return ana.Do("PUT", "/api/v1/me/password", object{"oldPassword": apptest.Password, "password": apptest.Password})
		}},
		{"disabled", func() apptest.Response {
			root.Do("PATCH", secondAccount, object{"disabled": true})
			return root.Do("PATCH", secondAccount, object{"disabled": false})
		}},
		{"deleted", func() apptest.Response { return root.Do("DELETE", secondAccount, nil) }},
	} {
		tablet := site.Visitor()
		tablet.LogIn("Ana", apptest.Password).Expect(200)
		socket := tablet.Socket()
		c.end()
		assert.Equal(t, 1008, socket.Closed())
		tablet.Get("/api/v1/me").Refused(401, "login_required")
		assert.Equal(t, c.why, tablet.Get("/api/v1/site").At("loggedOut").Str)
		tablet.Do("DELETE", "/api/v1/session", nil).Expect(204)
		assert.False(t, tablet.Get("/api/v1/site").At("loggedOut").Exists())
	}
}

func TestChangesToAccountsArePushedToTheirOwnersAndToAdministratorsOnly(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	root, ana := administer(site), site.Player("Ana")
	roots, anas := root.Socket(), ana.Socket()
	watch := object{"type": "watch", "id": "admin"}
	anas.Send(watch)
	assert.Equal(t, "admin_required", anas.Next("error").Get("code").Str)
	roots.Send(watch)
	roots.Next("admin")
	site.Player("Ben")
	roots.Next("admin")

	root.Do("PATCH", secondAccount, object{"admin": true}).Expect(200)
	anas.Next("account")
	roots.Next("admin")
	site.Pass(0)
	anas.Send(watch)
	anas.Next("admin")

	root.Do("PATCH", secondAccount, object{"admin": false}).Expect(200)
	roots.Next("admin")
	site.Pass(0)
	anas.Send(object{"type": "hello"})
	assert.Equal(t, "admin_required", anas.Next("error").Get("code").Str)
	anas.Next("error")
	site.Player("Cy")
	roots.Next("admin")
	site.Pass(0)
	anas.Send(object{"type": "hello"})
	var heard []string
	anas.Until(func(push gjson.Result) bool {
		if push.Get("type").Str != "heartbeat" {
			heard = append(heard, push.Get("type").Str+" "+push.Get("code").Str)
		}
		return push.Get("code").Str == "malformed"
	})
	assert.ElementsMatch(t, []string{"error malformed"}, heard)
}
