package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runWithInput(input string, args ...string) (string, error) {
	var out strings.Builder
	root := rootCommand()
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(new(strings.Builder))
	root.SetArgs(args)
	err := root.Execute()
	return out.String(), err
}

func TestEveryGroupRefusesAMistypedCommand(t *testing.T) {
	for _, group := range rootCommand().Commands() {
		if group.HasSubCommands() {
			_, err := runWithInput("", group.Name(), "grnat", "Ana")
			assert.ErrorContains(t, err, "unknown command", group.Name())
		}
	}
}

func TestAdminMakesNoSiteInAFolderThatHasNone(t *testing.T) {
	folder := t.TempDir()
	_, err := runWithInput("", "admin", "grant", "Head", "--data", folder)
	assert.ErrorContains(t, err, "there is no site")
	made, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Empty(t, made)
}

func TestBestGoesOnPastAByteOrderMarkAndAnOverlongLine(t *testing.T) {
	const position = "B:W6,14:B2\n"
	out, err := runWithInput("\ufeff"+position+strings.Repeat("x", 2*maxBestLine)+"\n"+position, "checkers", "best", "--time", "1m")
	assert.EqualError(t, err, "1 of the lines could not be answered")
	assert.Equal(t, "2x9x18 29999\nnone 0\n2x9x18 29999\n", out)
}
