package api_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/apptest"
)

// exported returns the rows of an export under its heading, as split at a separator.
func exported(t *testing.T, c *apptest.Client, query string, separator rune) [][]string {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(c.Get("/api/v1/scores/export?" + query).Expect(200).Body))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, true, -1
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	return rows[1:]
}

func TestFiltersNarrowEveryPageOfTheHistoryAndTheExport(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben, cy := site.Player("Ana"), site.Player("Ben"), site.Player("Cy")
	beatBen, lostToCy, beatCy, alone := beat(ana, ben).ID(), beat(cy, ana).ID(), beat(ana, cy).ID(), ana.WinCheckers().ID()
	for query, want := range map[string][]string{
		"game=checkers":                     {alone, beatCy, lostToCy, beatBen},
		"game=connectx":                     nil,
		"outcome=lost":                      {lostToCy},
		"opponent=3":                        {beatCy, lostToCy},
		"rated=true":                        {beatCy, lostToCy, beatBen},
		"rated=false":                       {alone},
		"rated=true&outcome=won&opponent=2": {beatBen},
	} {
		var paged, saved []string
		for cursor, more := "", true; more; more = cursor != "" {
			page := ana.Get("/api/v1/scores?limit=2&" + query + "&cursor=" + cursor).Expect(200)
			for _, id := range page.At("items.#.matchId").Array() {
				paged = append(paged, id.Str)
			}
			cursor = page.At("next").Str
		}
		for _, row := range exported(t, ana, query, ',') {
			saved = append(saved, row[len(row)-1])
		}
		assert.Equal(t, want, paged, query)
		assert.Equal(t, want, saved, query)
	}
	assert.JSONEq(t, `["Cy","Ben"]`, listed(ana, "/api/v1/scores/rivals", "name"))
}

func TestScoresNeedALoginAndNameABadParameter(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	for path, field := range map[string]string{
		"scores?game=chess": "game", "scores?outcome=best": "outcome", "scores?rated=1": "rated",
		"scores/export?opponent=Ben": "opponent", "leaderboard?game=checkers": "category",
		"leaderboard?category=english": "game", "leaderboard?game=chess&category=english": "game",
	} {
		assert.NotEmpty(t, ana.Get("/api/v1/"+path).Refused(422, "invalid").Field(field), path)
	}
	for _, path := range []string{"scores/export", "scores/ratings", "scores/rivals", "leaderboard"} {
		site.Visitor().Get("/api/v1/"+path).Refused(401, "login_required")
	}
}

func TestAnExportIsUTF8ForExcelAndHasEveryRowOnce(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m := beat(site.Player("Zoë"), ana)
	file := ana.Get("/api/v1/scores/export").Expect(200)
	assert.Equal(t, "text/csv; charset=utf-8", file.Header.Get("Content-Type"))
	assert.Equal(t, `attachment; filename="scores.csv"`, file.Header.Get("Content-Disposition"))
	assert.Regexp(t, `^\x{FEFF}Finished.*\r\n[-\d]{10} [:\d]{8},checkers,english,lost,resignation,Zoë,2,[.\d]+,1338,-162,`+m.ID()+`\r\n$`, file.Body)

	site.Alter(`
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
		INSERT INTO results (account_id, match_id, game, category, seat, outcome, reason, moves, duration_ms, unranked, finished_at)
		SELECT 1, i, game, category, seat, outcome, reason, moves, duration_ms, unranked, finished_at FROM n, results WHERE account_id = 1`)
	rows := exported(t, ana, "", ',')
	matches := map[string]bool{}
	for _, row := range rows {
		matches[row[len(row)-1]] = true
	}
	assert.Len(t, rows, 1201)
	assert.Len(t, matches, 1201)
}

func TestNoExportedNameIsAFormula(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1+2": "'-1+2", "@SUM(A1)": "'@SUM(A1)", "＝2": "'=2",
		"Bo;=1+1": "Bo;'=1+1", `Bo"; "=1`: `Bo";' "=1`, `Jo-Ann, "Jo"`: `Jo-Ann, "Jo"`,
	} {
		seats := []object{{"kind": "me"}, {"kind": "local", "name": name}}
		ana.Play(ana.Create(object{"game": "checkers", "options": object{"fen": "B:W26:B22"}, "seats": seats}), "22x31")
		assert.Equal(t, want, exported(t, ana, "", ',')[0][5])
	}
	for _, row := range exported(t, ana, "", ';') {
		for _, cell := range row {
			assert.NotRegexp(t, `^\s*[-+=@]`, cell)
		}
	}
}
