// Package dbtest gives each test an empty PostgreSQL database, when
// scripts/with-postgres.sh or anything else has named a server in TEST_POSTGRES_URL.
package dbtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

const serverVariable = "TEST_POSTGRES_URL"

// URL names a schema that lasts until the test ends. It is empty, which means SQLite, if there is no server.
func URL(t *testing.T) string {
	t.Helper()
	server := os.Getenv(serverVariable)
	if server == "" {
		return ""
	}
	run := func(statement string) {
		ctx := context.WithoutCancel(t.Context())
		conn, err := pgx.Connect(ctx, server)
		require.NoError(t, err)
		defer conn.Close(ctx)
		_, err = conn.Exec(ctx, statement)
		require.NoError(t, err)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	run("CREATE SCHEMA " + schema)
	t.Cleanup(func() { run("DROP SCHEMA " + schema + " CASCADE") })

	location, err := url.Parse(server)
	require.NoError(t, err)
	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

// RequireURL is [URL] for a test that is skipped without PostgreSQL.
func RequireURL(t *testing.T) string {
	t.Helper()
	Require(t)
	return URL(t)
}

// Require skips a test if there is no PostgreSQL.
func Require(t *testing.T) {
	t.Helper()
	if os.Getenv(serverVariable) == "" {
		t.Skip("needs PostgreSQL: run it under scripts/with-postgres.sh")
	}
}
