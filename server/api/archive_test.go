package api_test

import (
	"archive/zip"
	"io/fs"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"parlor/server/apptest"
	"parlor/server/config"
)

const archiveRoute = "/api/v1/me/archive"

func downloadArchive(t *testing.T, c *apptest.Client) map[string]string {
	body := c.Get(archiveRoute).Expect(200).Body
	reader, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	require.NoError(t, err)
	files := map[string]string{}
	for _, file := range reader.File {
		data, err := fs.ReadFile(reader, file.Name)
		require.NoError(t, err)
		files[file.Name] = string(data)
	}
	return files
}

func TestTheArchiveHoldsAllOfMineAndNothingSecret(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben := site.Player("Ana"), site.Player("Ben")
	won, bens := ana.WinCheckers(), ben.WinCheckers()
	shared := ana.NewMatch("checkers", nil, "me", "open")
	ben.Join(shared)
	ana.Play(shared, "11-15")
	pdn := "1. 11-15 23-19 *\n" + strings.Repeat("\n", 600_000)
	ana.Post("/api/v1/library/files?name="+url.QueryEscape(`../..\Año 1.pdn`), pdn).Expect(202)
	ben.Post("/api/v1/library/files?name=bens.pdn", pdn).Expect(202)

	files := downloadArchive(t, ana)
	assert.Len(t, files, 15)
	assert.Equal(t, "Ana", gjson.Get(files["profile.json"], "username").Str)
	assert.Equal(t, "[true]", gjson.Get(files["logins.json"], "#.current").Raw)
	assert.Equal(t, "[1]", gjson.Get(files["totals.json"], "#.won").Raw)
	assert.Equal(t, `["`+won.ID()+`"]`, gjson.Get(files["results.jsonl"], "..#.matchId").Raw)
	assert.EqualValues(t, 2, gjson.Get(files["matches.jsonl"], "..#").Int())
	unfinished := gjson.Get(files["matches.jsonl"], `..#(match.id=="`+shared.ID()+`")`)
	assert.Equal(t, `["Ana","Ben"]`, unfinished.Get("match.seats.#.name").Raw)
	assert.Equal(t, `["11-15"]`, unfinished.Get("log.#.move").Raw)
	assert.Zero(t, strings.Compare(pdn, files["library/1-Año-1.pdn"]), "the upload comes back byte for byte")
	for name, text := range files {
		assert.NotRegexp(t, `(?i)argon2|hash|token|bens\.pdn|`+bens.ID(), text, name)
	}
}

func TestInKidModeTheArchiveKnowsOthersOnlyByNickname(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, func(c *config.Config) { c.KidMode = true })
	ana, ben := site.Player("Ana"), site.Player("Ben Typed")
	m := ben.Create(object{"game": "checkers", "seats": []object{{"kind": "me", "name": "Typed Seat"}, {"kind": "open"}}})
	ana.Join(m)
	ben.Play(m, "11-15")
	ana.Play(m, "23-19")
	ben.Act(m, "resign", nil).Expect(200)

	files, nickname := downloadArchive(t, ana), ben.Get("/api/v1/me").At("nickname").Str
	for _, name := range []string{"matches.jsonl", "results.jsonl", "rivals.json"} {
		assert.Contains(t, files[name], nickname)
		assert.NotContains(t, files[name], "Typed")
	}
}

func TestArchivesNeedALoginAndAreLimited(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, apptest.WithLimits)
	site.Visitor().Get(archiveRoute).Expect(401)
	ana := site.Player("Ana")
	for range 3 {
		assert.JSONEq(t, "[]", downloadArchive(t, ana)["ratings.json"])
	}
	// More refusals than there are places, which shows that none keeps its place.
	for range 10 {
		ana.Get(archiveRoute).Refused(429, "rate_limited")
	}
	downloadArchive(t, site.Player("Ben"))
}
