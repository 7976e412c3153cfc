package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runSolve(input string) (stdout, stderr string, err error) {
	var out, errs strings.Builder
	root := rootCommand()
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&errs)
	root.SetArgs([]string{"connectx", "solve"})
	err = root.Execute()
	return out.String(), errs.String(), err
}

func TestSolveAnswersEachLineOfAnUntidyFile(t *testing.T) {
	out, errs, err := runSolve("\ufeff4455\r\n\r\n  44553 -7\r\n121212")
	require.NoError(t, err)
	assert.Equal(t, "4455 18\n44553 -18\n121212 18\n", out)
	assert.Empty(t, errs)
}

func TestSolveNamesABadLineAndGoesOn(t *testing.T) {
	for line, want := range map[string]string{
		"448":                               "move 3: '8' is not a column from 1 to 7",
		"40":                                "move 2: '0' is not a column",
		"4444444":                           "move 7: column 4 is full",
		"1212121":                           "move 7 wins",
		"4 4 5 5":                           "write the moves with no spaces",
		strings.Repeat("4", 3*maxSolveLine): "too long",
	} {
		out, errs, err := runSolve("4455\n" + line + "\n121212\n" + line)
		require.EqualError(t, err, "2 of the lines could not be answered", want)
		assert.Equal(t, "4455 18\n121212 18\n", out)
		assert.Contains(t, errs, "line 2: "+want)
		assert.Contains(t, errs, "line 4: "+want)
	}
}
