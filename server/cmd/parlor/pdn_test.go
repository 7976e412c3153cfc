package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runPDN(input string, args ...string) (stdout, stderr string, err error) {
	var out, errOut strings.Builder
	root := rootCommand()
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&errOut)
	root.SetArgs(append([]string{"checkers", "pdn"}, args...))
	err = root.Execute()
	return out.String(), errOut.String(), err
}

func TestPDNCommandWritesAFileUnderTheChosenVariant(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.pdn")
	require.NoError(t, os.WriteFile(path, []byte("09-14 1-0"), 0o600))
	out, _, err := runPDN("", path, "--variant", "pool")
	require.NoError(t, err)
	assert.Equal(t, "[Result \"1-0\"]\n[GameType \"23\"]\n\n1. 9-14 *\n\n", out)
}

func TestPDNCommandReportsEachRefusalOnceAndKeepsTheRest(t *testing.T) {
	out, stderr, err := runPDN("9-18 *\n9-14 *\n9-14 {", "-")
	assert.Contains(t, out, "1. 9-14 *")
	assert.Equal(t, "parlor: game 1, line 1, move 1. 9-18: 9-18 is not a legal move (english rules) [illegal_move]\n", stderr)
	assert.ErrorContains(t, err, "game 3, line 3: a comment is not closed")
}

func TestPDNCommandRefusesAnEmptyFile(t *testing.T) {
	_, _, err := runPDN("", "-")
	assert.ErrorContains(t, err, "no games")
}
