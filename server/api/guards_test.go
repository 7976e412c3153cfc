package api_test

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/server/apptest"
	"parlor/server/config"
)

func TestBadInputGetsAProblemDocument(t *testing.T) {
	t.Parallel()
	ana := apptest.Start(t).Player("Ana")
	actions := string(ana.NewMatch("checkers", nil, "me", "local")) + "/actions"
	const seats = `"seats":[{"kind":"me"},{"kind":"local"}]`
	for _, c := range []struct {
		method, path, body string
		status             int
		code, field        string
	}{
		{"POST", "/api/v1/accounts", ``, 400, "malformed", ""},
		{"POST", "/api/v1/accounts", `{"username":`, 400, "malformed", ""},
		{"POST", "/api/v1/accounts", `[]`, 400, "malformed", ""},
		{"POST", "/api/v1/accounts", `null`, 422, "invalid", "username"},
		{"POST", "/api/v1/accounts", `{"username":7}`, 422, "invalid", "username"},
		{"POST", "/api/v1/accounts", `{"username":"` + strings.Repeat("a", 5000) + `"}`, 413, "too_large", ""},
		{"POST", "/api/v1/matches", `{"game":"chess",` + seats + `}`, 422, "invalid", "game"},
		{"POST", "/api/v1/matches", `{"game":"checkers"}`, 422, "invalid", "seats"},
		{"POST", "/api/v1/matches", `{"game":"checkers","seats":[{"kind":"me"}]}`, 422, "invalid", "seats"},
		{"POST", "/api/v1/matches", `{"game":"checkers","seats":[{"kind":"me"},null]}`, 422, "invalid", "seats.1.kind"},
		{"POST", "/api/v1/matches", `{"game":"checkers","seats":[{"kind":"me"},{"kind":"me"}]}`, 422, "invalid", "seats.1.kind"},
		{"POST", "/api/v1/matches", `{"game":"checkers","seats":[{"kind":"me"},{"kind":"local","name":"a\u202eb"}]}`, 422, "invalid", "seats.1.name"},
		{"POST", "/api/v1/matches", `{"game":"checkers","options":5,` + seats + `}`, 422, "invalid", "options"},
		{"POST", "/api/v1/matches", `{"game":"checkers","options":{"fen":"W:W99"},` + seats + `}`, 422, "invalid", "options.fen"},
		{"POST", "/api/v1/matches", `{"game":"freeboard","seats":[{"kind":"me"},{"kind":"open"}]}`, 422, "invalid", "seats.1.kind"},
		{"POST", actions, `{"type":"move","move":"11-15"}`, 422, "invalid", "version"},
		{"POST", actions, `{"version":1e99,"type":"move"}`, 422, "invalid", "version"},
		{"POST", actions, `{"version":-1,"type":"move"}`, 422, "invalid", "version"},
		{"POST", actions, `{"version":0,"type":"move","move":""}`, 422, "illegal", ""},
		{"POST", actions, `{"version":0,"type":"join"}`, 422, "illegal", ""},
		{"POST", actions, `{"version":0,"type":"resign","seat":9}`, 403, "not_your_seat", ""},
		{"POST", actions, `{"version":0,"type":"win","data":"` + strings.Repeat("a", 100_000) + `"}`, 422, "illegal", ""},
		{"POST", actions, `{"data":"` + strings.Repeat("a", 3_000_000) + `"}`, 413, "too_large", ""},
		{"GET", "/api/v1/matches/nothing%00", ``, 404, "not_found", ""},
		{"GET", "/api/v1/scores?cursor=x", ``, 422, "invalid", "cursor"},
		{"GET", "/api/v1/scores?limit=101", ``, 422, "invalid", "limit"},
		{"GET", "/api/v1/nothing", ``, 404, "not_found", ""},
		{"GET", "/assets/gone.js", ``, 404, "not_found", ""},
		{"PATCH", "/api/v1/me", ``, 405, "method_not_allowed", ""},
		{"GET", "/ws", ``, 426, "malformed", ""},
	} {
		answer := ana.Do(c.method, c.path, c.body).Refused(c.status, c.code)
		assert.True(t, c.field == "" || answer.Field(c.field) != "", "%s is not named in %s", c.field, answer.Body)
	}
	ana.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	ana.Post("/api/v1/session", "username=Ana").Refused(415, "not_json")
}

func TestPlayAndScoresNeedALogin(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	m, stranger := string(site.Player("Ana").NewMatch("checkers", nil, "me", "open")), site.Visitor()
	for _, path := range []string{"/api/v1/matches", m, "/api/v1/scores", "/api/v1/scores/totals"} {
		stranger.Get(path).Refused(401, "login_required")
	}
	for _, path := range []string{"/api/v1/matches", m + "/join", m + "/actions"} {
		stranger.Post(path, object{}).Refused(401, "login_required")
	}
}

func TestOtherSitesCanNeitherWriteNorOpenASocket(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	for _, header := range [][2]string{
		{"Origin", "https://elsewhere.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		ana.Header.Set(header[0], header[1])
		ana.Header.Set("X-Forwarded-Host", "elsewhere.example")
		ana.Do("DELETE", "/api/v1/session", nil).Refused(403, "cross_site")
		_, status := ana.Dial()
		assert.Equal(t, 403, status)
		clear(ana.Header)
	}
	ana.Header.Set("Origin", site.URL)
	ana.Socket()
	ana.Do("DELETE", "/api/v1/session", nil).Expect(204)
}

func TestEveryAnswerCarriesTheSecurityHeaders(t *testing.T) {
	t.Parallel()
	c := apptest.Start(t).Visitor()
	c.Header.Set("Cookie", "another_app="+strings.Repeat("x", 8000))
	for _, path := range []string{"/api/v1/site", "/api/v1/me", "/about"} {
		header := c.Get(path).Header
		assert.Contains(t, header.Get("Content-Security-Policy"), "default-src 'none'")
		assert.NotContains(t, header.Get("Content-Security-Policy"), "unsafe")
		assert.Equal(t, "nosniff", header.Get("X-Content-Type-Options"))
	}
}

func TestATrustedProxyNamesTheClientAndItsScheme(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, apptest.WithLimits, func(c *config.Config) {
		c.BasePath, c.TrustedProxies = "/games/", []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	site.Player("Ana")
	c := site.Visitor()
	c.Header.Set("X-Forwarded-Proto", "https")
	for i := range 10 {
		c.Header.Set("X-Forwarded-For", strings.Repeat("198.51.100.7, ", i)+"203.0.113.1")
		c.LogIn("Ana", "a wrong guess").Expect(401)
	}
	c.LogIn("Ana", apptest.Password).Expect(429)

	c.Header.Set("X-Forwarded-For", "203.0.113.1, 203.0.113.2")
	cookie := c.LogIn("Ana", apptest.Password).Expect(200).Header.Get("Set-Cookie")
	assert.Contains(t, cookie, "secure")
	assert.Contains(t, cookie, "path=/games/")
}
