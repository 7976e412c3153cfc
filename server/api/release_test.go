package api_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"parlor/server/apptest"
	"parlor/server/config"
	"parlor/server/db"
	"parlor/server/db/dbtest"
)

// Each release leaves a database here, with the answers that it gave from it. Neither is ever changed.
const releases = "testdata/releases"

var release = flag.String("release", "", "write a database and its answers under this name in "+releases)

// These go on changing with the time of day.
var fleeting = []string{"deviation", "today", "streak", "turnMsLeft"}

func TestEveryReleasesDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(releases + "/*.db")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			dir, url := restored(t, file), dbtest.URL(t)
			if url != "" {
				serve(t, dir, "").Stop() // migrates it
				require.NoError(t, db.CopyToPostgres(t.Context(), dir, url))
			}
			site := serve(t, dir, url)
			again := filepath.Join(t.TempDir(), "again.db")
			require.NoError(t, db.Backup(t.Context(), site.Settings.Database(), again))

			answers, err := os.ReadFile(strings.TrimSuffix(file, ".db") + ".json")
			require.NoError(t, err)
			checkWhole(t, site, gjson.ParseBytes(answers))
			checkWhole(t, serve(t, restored(t, again), ""), gjson.ParseBytes(answers))
		})
	}
}

func TestAnEarlierReleasesReviewIsShownUntilItIsMadeAgain(t *testing.T) {
	t.Parallel()
	site := serve(t, restored(t, releases+"/1.db"), "")
	ana := site.Visitor()
	ana.LogIn("Ana", apptest.Password).Expect(200)
	path := "/api/v1/matches/" + ana.Get("/api/v1/scores").At(`items.#(game=="connectx")#.matchId|@reverse|0`).Str + "/review"
	assert.JSONEq(t, `["done",true]`, ana.Get(path).At("[status,outdated]").Raw)

	again := reviewed(site, ana, path)
	assert.False(t, again.At("outdated").Exists())
	assert.Equal(t, "blunder", again.At("steps.0.verdict").Str, "the first move threw a proved win away")
}

// restored works from a copy. Restoring writes beside its file, and a write in testdata would spoil Go's test cache.
func restored(t *testing.T, file string) (dir string) {
	content, err := os.ReadFile(file)
	require.NoError(t, err)
	copied := filepath.Join(t.TempDir(), "copy.db")
	require.NoError(t, os.WriteFile(copied, content, 0o600))
	dir = t.TempDir()
	require.NoError(t, db.Restore(t.Context(), copied, dir))
	return dir
}

func serve(t *testing.T, dir, url string) *apptest.Site {
	return apptest.Start(t, func(settings *config.Config) { settings.Data, settings.DatabaseURL = dir, url })
}

// checkWhole holds a site to a release's answers, and then goes on using it.
func checkWhole(t *testing.T, site *apptest.Site, answers gjson.Result) {
	ana := site.Visitor()
	ana.LogIn("Ana", apptest.Password).Expect(200)
	for path, want := range answers.Map() {
		assertHolds(t, path, want, ana.Get(path).Expect(200).At("@this"))
	}
	assert.JSONEq(t, `["Parlor", 4, true, true, "english", "classic"]`,
		ana.Get("/api/v1/site").At("[name,games.#,showFacts,showTeeth,defaultRules,defaultBoard]").Raw, "the defaults leave a site as it was")
	unfinished := apptest.Match("/api/v1/matches/" + ana.Get("/api/v1/matches").At(`items.#(game=="checkers").id`).Str)
	ana.Play(unfinished, "8-11")
	ana.WinCheckers()
	assert.EqualValues(t, 4, site.Player("Dee").Get("/api/v1/me").At("id").Int(), "3 was a deleted account's")
}

// assertHolds allows an object to have gained fields.
func assertHolds(t *testing.T, path string, want, got gjson.Result) {
	switch {
	case want.IsObject():
		for key, value := range want.Map() {
			if !slices.Contains(fleeting, key) {
				assertHolds(t, path+" "+key, value, got.Map()[key])
			}
		}
	case want.IsArray():
		require.Len(t, got.Array(), len(want.Array()), path)
		for i, value := range want.Array() {
			assertHolds(t, path, value, got.Array()[i])
		}
	default:
		assert.Equal(t, want.Value(), got.Value(), path)
	}
}

func TestWriteTheDatabaseOfARelease(t *testing.T) {
	if *release == "" {
		t.Skip("only with -release NAME")
	}
	g := sitDown(t, object{"seconds": 600, "increment": 5}, "11-15", "23-19")
	site, ana, ben := g.site, g.ana, g.ben
	ben.Act(g.m, "resign", nil).Expect(200)

	cy := site.Player("Cy")
	left := ana.NewMatch("checkers", object{"variant": "russian"}, "me", "open")
	cy.Join(left)
	ana.Play(left, "c3-d4")
	cy.Do("DELETE", "/api/v1/me", object{"password": apptest.Password}).Expect(204)

	rounds := ana.NewMatch("connectx", object{"winsNeeded": 1, "firstSeat": 0}, "me", "local")
	ana.Play(rounds, "1", "2", "1", "2", "1", "2", "7", "2")
	reviewed(site, ana, string(rounds)+"/review")
	ana.Act(ana.Create(object{"game": "connectx", "seats": []object{me, computer(2)}}), "resign", nil).Expect(200)

	brushed, run := brush(ana, "gentle", time.Second)
	site.Pass(time.Minute)
	ana.Post(string(brushed)+"/actions", run).Expect(200)
	upload(site, ana, clubNight)

	g.m = ana.NewMatch("checkers", nil, "me", "open")
	ben.Join(g.m)
	g.play("11-15", "23-19")
	ben.NewMatch("connectx", nil, "me", "open")

	paths := []string{
		"/api/v1/me", "/api/v1/matches", "/api/v1/scores", "/api/v1/scores/totals", "/api/v1/scores/ratings", "/api/v1/scores/rivals",
		"/api/v1/scores/days?game=plaque", "/api/v1/leaderboard?game=checkers&category=english", "/api/v1/leaderboard?game=plaque&category=gentle",
		libraryFiles, libraryFiles + "/1/refusals", libraryGames, string(rounds) + "/review",
		libraryGames + "/" + ana.Get(libraryGames).At("items.0.id").Str,
	}
	for _, id := range ana.Get("/api/v1/scores").At("items.#.matchId").Array() {
		paths = append(paths, "/api/v1/matches/"+id.Str+"/replay")
	}
	answers := map[string]json.RawMessage{}
	for _, path := range paths {
		answers[path] = json.RawMessage(ana.Get(path).Expect(200).Body)
	}
	encoded, err := json.Marshal(answers)
	require.NoError(t, err)
	name := filepath.Join(releases, *release)
	require.NoError(t, db.Backup(t.Context(), site.Settings.Database(), name+".db"))
	require.NoError(t, os.WriteFile(name+".json", append(encoded, '\n'), 0o600))
}
