package api_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/apptest"
	"parlor/server/library"
)

// announce sends only the headers of an upload.
func announce(t *testing.T, site *apptest.Site, cookie string, size int) net.Conn {
	conn, err := net.Dial("tcp", strings.TrimPrefix(site.URL, "http://"))
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(30*time.Second)))
	_, err = fmt.Fprintf(conn, "POST %s?name=a HTTP/1.1\r\nHost: parlor\r\nCookie: %s\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n",
		libraryFiles, cookie, size)
	require.NoError(t, err)
	return conn
}

func nextStatus(t *testing.T, answers *bufio.Reader) int {
	response, err := http.ReadResponse(answers, nil)
	require.NoError(t, err)
	return response.StatusCode
}

func cookieOf(c *apptest.Client, name string) string {
	cookie, _, _ := strings.Cut(c.LogIn(name, apptest.Password).Header.Get("Set-Cookie"), ";")
	return cookie
}

func TestAnUploadIsRefusedBeforeItsBodyIsSent(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ann := cookieOf(site.Player("Ann"), "Ann")
	for _, c := range []struct {
		cookie       string
		size, status int
	}{{"", 1 << 20, 401}, {"parlor_session=old", 1 << 20, 401}, {ann, library.MaxFileBytes + 1, 413}} {
		answers := bufio.NewReader(announce(t, site, c.cookie, c.size))
		status := nextStatus(t, answers)
		if status == http.StatusContinue {
			status = nextStatus(t, answers)
		}
		assert.Equal(t, c.status, status)
	}
}

func TestAnUploadHoldsItsOwnersRoomUntilItIsBrokenOff(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ann := site.Player("Ann")
	conn := announce(t, site, cookieOf(ann, "Ann"), library.MaxFileBytes)
	require.Equal(t, http.StatusContinue, nextStatus(t, bufio.NewReader(conn)))
	ann.Post(libraryFiles+"?name=a", shortGame).Refused(503, "busy")
	site.Player("Bob").Post(libraryFiles+"?name=a", shortGame).Expect(202)
	require.NoError(t, conn.Close())
	site.Eventually(func() bool { return ann.Post(libraryFiles+"?name=a", shortGame).Status == 202 })
}

func TestABadUploadSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	ann := apptest.Start(t).Player("Ann")
	assert.Equal(t, "required", ann.Post(libraryFiles, shortGame).Field("name"))
	assert.Equal(t, "name_characters", ann.Post(libraryFiles+"?name=a%0D%0Ab", shortGame).Field("name"))
	assert.Equal(t, "invalid", ann.Post(libraryFiles+"?name=a&variant=chess", shortGame).Field("variant"))
	assert.Equal(t, "required", ann.Post(libraryFiles+"?name=a", "").Field("file"))
	assert.Zero(t, ann.Get(libraryFiles).At("used.files").Int())
}

func TestAnImportStopsAtTheQuotaOfGamesAndDeletingMakesRoom(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ann := site.Player("Ann")
	upload(site, ann, shortGame)
	site.Alter(fmt.Sprint("UPDATE library_files SET games = ", library.Quota.Games-2))
	assert.JSONEq(t, `["full",2]`, upload(site, ann, strings.Repeat(shortGame, 5)).At("[status,games]").Raw)
	refused := ann.Post(libraryFiles+"?name=a", strings.Repeat(shortGame, 500)).Refused(413, "too_large")
	assert.Contains(t, refused.At("detail").Str, "no room")
	ann.Do("DELETE", libraryFiles+"/1", nil).Expect(204)
	ann.Post(libraryFiles+"/2/reread", apptest.Object{}).Expect(202)
	assert.JSONEq(t, `["done",5]`, imported(site, ann, "2").At("[status,games]").Raw)
}

func TestGuestsShareAQuotaThatSparesAccountsAndTheSiteHasOneInAll(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, openToGuests)
	first, second := walkIn(site), walkIn(site)
	upload(site, first, shortGame)
	site.Alter("UPDATE library_files SET bytes = 200 * 1024 * 1024")
	assert.Contains(t, second.Post(libraryFiles+"?name=a", shortGame).Refused(413, "too_large").At("detail").Str, "guests")
	ann := site.Player("Ann")
	ann.Post(libraryFiles+"?name=a", shortGame).Expect(202)

	site.Alter("UPDATE library_files SET bytes = bytes * 25 WHERE id = 1")
	assert.Contains(t, ann.Post(libraryFiles+"?name=a", shortGame).Refused(413, "too_large").At("detail").Str, "This site")
}

func TestAGameThatIsTooLongCostsOnlyItself(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	long := "1. 11-15 " + strings.Repeat("{"+strings.Repeat("word ", 200)+"} ", 300) + "*\n"
	assert.JSONEq(t, `[1,1]`, upload(site, site.Player("Ann"), long+shortGame).At("[games,refused]").Raw)
}

func TestTextThatADatabaseMayRefuseIsNoFailureOfTheServer(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ann := site.Player("Ann")
	odd := "[Event \"a\x00b\"]\n[White \"\x00\"]\n" + shortGame + "[GameType \"21\"]\n1. 11-\x0015 *\n" + shortGame
	assert.JSONEq(t, `["done",2,1]`, upload(site, ann, strings.Repeat(" ", 2000)+odd).At("[status,games,refused]").Raw)
	for _, path := range []string{"/api/v1/scores?game=%00", "/api/v1/leaderboard?game=%ff&category=%00", libraryGames + "?q=%00%ff"} {
		assert.Less(t, ann.Get(path).Status, 500, path)
	}
	assert.Less(t, site.Visitor().LogIn("a\x00", apptest.Password).Status, 500)
}
