package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
)

func TestCheckersPuzzlesListsAFENAndItsRightMoves(t *testing.T) {
	for flags, variant := range map[string]*checkers.Variant{"": checkers.English, "--variant russian": checkers.Russian} {
		out, err := runCheckers("puzzles " + flags)
		require.NoError(t, err)
		require.NotEmpty(t, out)
		for line := range strings.Lines(out) {
			fen, moves, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
			position, err := variant.ParseFEN(fen)
			require.NoError(t, err, line)
			for move := range strings.SplitSeq(moves, " ") {
				route, err := position.ParseMove(move)
				require.NoError(t, err, line)
				assert.Equal(t, variant.Notation(route), move)
			}
		}
	}
	_, err := runCheckers("puzzles --variant turkish")
	assert.ErrorContains(t, err, "english, international")
}

func TestConnectXPuzzlesListsWinsThatSolveReads(t *testing.T) {
	var out strings.Builder
	root := rootCommand()
	root.SetOut(&out)
	root.SetArgs([]string{"connectx", "puzzles"})
	require.NoError(t, root.Execute())
	assert.Regexp(t, `^([1-7]+\t[1-7]( [1-7])*\n)+$`, out.String())

	moves, _, _ := strings.Cut(out.String(), "\t")
	solved, _, err := runSolve(moves)
	require.NoError(t, err)
	assert.Regexp(t, `^`+moves+` [1-9]\d?\n$`, solved)
}
