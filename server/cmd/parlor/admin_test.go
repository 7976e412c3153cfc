package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/apptest"
	"parlor/server/config"
)

func runAdmin(t *testing.T, settings config.Config, args ...string) (string, error) {
	var out strings.Builder
	cmd := rootCommand()
	cmd.SetOut(&out)
	cmd.SetArgs(append([]string{"admin", "--data", settings.Data, "--database-url", settings.DatabaseURL, "--base-path", settings.BasePath}, args...))
	err := cmd.ExecuteContext(t.Context())
	return out.String(), err
}

func TestAdminGrantsAndRevokesWhileTheServerRuns(t *testing.T) {
	site := apptest.Start(t)
	ana := site.Player("Ana")
	site.Player("Ben")
	admin := func(args ...string) error {
		_, err := runAdmin(t, site.Settings, args...)
		return err
	}
	ana.Get("/api/v1/admin/accounts").Refused(403, "admin_required")
	require.NoError(t, admin("grant", "ana"))
	ana.Get("/api/v1/admin/accounts").Expect(200)

	assert.ErrorContains(t, admin("revoke", "Ana"), "needs an administrator")
	assert.ErrorContains(t, admin("revoke", "Nobody"), "no such account")
	assert.ErrorContains(t, admin("grant", "<b>"), "letters and digits")
	require.NoError(t, admin("grant", "Ben"))
	require.NoError(t, admin("revoke", "Ana"))
	ana.Get("/api/v1/admin/accounts").Refused(403, "admin_required")
}

func TestAdminPrintsLinksThatLetAnOperatorIn(t *testing.T) {
	site := apptest.Start(t, func(settings *config.Config) { settings.Registration, settings.BasePath = false, "/games/" })
	for _, verb := range []string{"grant", "reset"} {
		out, err := runAdmin(t, site.Settings, verb, "Head")
		require.NoError(t, err)
		link := regexp.MustCompile(`http://127.0.0.1:8080/games/reset#(\w+)`).FindStringSubmatch(out)
		require.NotNil(t, link, out)
		head := site.Visitor()
		head.Post("/api/v1/reset", apptest.Object{"token": link[1], "password": apptest.Password}).Expect(200)
		head.Get("/api/v1/admin/accounts").Expect(200)
	}
}

func TestAdminMakesNoSiteInAMistypedFolder(t *testing.T) {
	settings := config.Default()
	settings.Data = filepath.Join(t.TempDir(), "typo")
	_, err := runAdmin(t, settings, "grant", "Head")
	assert.ErrorContains(t, err, "there is no site")
	assert.NoDirExists(t, settings.Data)
}
