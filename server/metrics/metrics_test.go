package metrics_test

import (
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/config"
)

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func start(t *testing.T) *apptest.Site {
	t.Helper()
	free := listen(t)
	require.NoError(t, free.Close())
	return apptest.Start(t, func(c *config.Config) { c.MetricsAddr, c.BasePath = free.Addr().String(), "/games/" })
}

func get(t *testing.T, url string) (int, string) {
	t.Helper()
	response, err := http.Get(url)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(body)
}

// scrape returns the value of each series, by its name and labels.
func scrape(t *testing.T, site *apptest.Site) map[string]float64 {
	t.Helper()
	_, body := get(t, "http://"+site.Settings.MetricsAddr+"/metrics")
	series := map[string]float64{}
	for line := range strings.Lines(body) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		space := strings.LastIndexByte(line, ' ')
		value, err := strconv.ParseFloat(strings.TrimSpace(line[space:]), 64)
		require.NoError(t, err)
		series[line[:space]] = value
	}
	return series
}

func TestMetricsFollowPlay(t *testing.T) {
	site := start(t)
	ada := site.Player("Ada")
	socket := ada.Socket()
	m := ada.NewMatch("checkers", apptest.Object{}, "me", "local")
	before := scrape(t, site)
	ada.Play(m, "11-15", "24-20")
	ada.Move(m, 2, "1-32").Expect(422)
	socket.Act(m, apptest.Object{"version": 2, "type": "move", "move": "8-11"})
	socket.Act(m, apptest.Object{"version": 3, "type": "move", "move": "1-32"})

	after := scrape(t, site)
	const actions = `method="POST",route="/api/v1/matches/:id/actions"`
	const bySocket = `method="WS",route="/api/v1/matches/:id/actions"`
	for name, want := range map[string]int{
		`parlor_http_requests_total{` + actions + `,status="200"}`:    2,
		`parlor_http_requests_total{` + actions + `,status="422"}`:    1,
		`parlor_http_request_duration_seconds_count{` + actions + `}`: 3,
		`parlor_http_requests_total{` + bySocket + `,status="200"}`:   1,
		`parlor_http_requests_total{` + bySocket + `,status="422"}`:   1,

		"parlor_actions_stored_total":  3,
		"parlor_sockets_open":          1,
		"parlor_computer_jobs_waiting": 0,
	} {
		require.Contains(t, after, name)
		assert.Equal(t, want, int(after[name]), name)
	}
	assert.GreaterOrEqual(t, after["parlor_db_commits_total"], before["parlor_db_commits_total"]+2)
	assert.Contains(t, after, "parlor_db_writes_waiting")
	assert.Contains(t, after, "process_cpu_seconds_total")
	assert.Positive(t, after["go_goroutines"])

	require.NoError(t, socket.Close())
	site.Eventually(func() bool { return scrape(t, site)["parlor_sockets_open"] == 0 })
}

func TestVisitorsCannotAddLabels(t *testing.T) {
	site := start(t)
	for _, path := range []string{"/match/secret", "/secret.js", "/api/v1/secret", "/api/v1/matches/secret"} {
		get(t, site.URL+path)
	}
	series := scrape(t, site)
	assert.Equal(t, 2, int(series[`parlor_http_requests_total{method="GET",route="other",status="404"}`]))
	for name := range series {
		assert.NotContains(t, name, "secret")
	}
}

func TestOnlyTheMetricsListenerShowsMetricsAndProfiles(t *testing.T) {
	site := start(t)
	private := "http://" + site.Settings.MetricsAddr
	for path, want := range map[string]string{"/metrics": "go_goroutines", "/debug/pprof/goroutine?debug=1": "goroutine profile"} {
		_, body := get(t, private+path)
		assert.Contains(t, body, want)
		_, body = get(t, site.URL+path)
		assert.NotContains(t, body, want)
	}
	status, _ := get(t, private+"/debug/pprof/cmdline")
	assert.Equal(t, http.StatusNotFound, status)

	site.Restart() // which needs the port to have been let go
	assert.Contains(t, scrape(t, site), "go_goroutines")
}

func TestATakenMetricsAddressStopsTheStart(t *testing.T) {
	settings := config.Default()
	settings.Data, settings.MetricsAddr = t.TempDir(), listen(t).Addr().String()
	require.ErrorContains(t, app.Serve(t.Context(), settings, listen(t), app.Options{}), "--metrics-addr")
}
