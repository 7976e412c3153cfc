package built_test

import (
	"compress/gzip"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/built"
)

// builtSite returns a visitor and the path of the first page's script.
func builtSite(t *testing.T) (*apptest.Client, string) {
	t.Helper()
	if _, err := built.Frontend.ReadFile("dist/index.html"); err != nil {
		t.Skip("the site is not built: run `make build`")
	}
	c := apptest.StartWith(t, app.Options{Frontend: built.Frontend}).Visitor()
	page := c.Get("/about").Expect(200)
	return c, regexp.MustCompile(`/assets/[\w-]+\.js`).FindString(page.Body)
}

func TestAnAssetComesInTheSmallestEncodingThatTheClientReads(t *testing.T) {
	t.Parallel()
	c, script := builtSite(t)
	bodies := map[string]string{}
	for accepted, want := range map[string]string{
		"gzip, deflate, br, zstd": "br", "gzip, deflate": "gzip", "br;q=0, gzip": "gzip", "identity": "", "zstd": "",
	} {
		c.Header.Set("Accept-Encoding", accepted)
		answer := c.Get(script).Expect(200)
		assert.Equal(t, want, answer.Header.Get("Content-Encoding"), accepted)
		assert.Equal(t, "Accept-Encoding", answer.Header.Get("Vary"))
		assert.Contains(t, answer.Header.Get("Content-Type"), "javascript")
		assert.Equal(t, "public, max-age=31536000, immutable", answer.Header.Get("Cache-Control"))
		bodies[want] = answer.Body
	}
	assert.Less(t, len(bodies["br"]), len(bodies["gzip"]))
	inflater, err := gzip.NewReader(strings.NewReader(bodies["gzip"]))
	require.NoError(t, err)
	inflated, err := io.ReadAll(inflater)
	require.NoError(t, err)
	assert.Equal(t, bodies[""], string(inflated))
}

func TestAFileWithAFixedNameIsRevalidatedByItsContent(t *testing.T) {
	t.Parallel()
	c, _ := builtSite(t)
	c.Header.Set("Accept-Encoding", "gzip, br")
	king := c.Get("/graphics/red-king.png").Expect(200)
	assert.Empty(t, king.Header.Get("Content-Encoding"))
	assert.NotContains(t, king.Header.Get("Cache-Control"), "immutable")

	c.Header.Set("If-None-Match", `"older", W/`+king.Header.Get("ETag"))
	assert.Empty(t, c.Get("/graphics/red-king.png").Expect(304).Body)
	c.Get("/graphics/black-king.png").Expect(200)
}
