package book

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/connectx/solver"
)

func find(t *testing.T, moves string) Entry {
	p, err := solver.Parse(moves)
	require.NoError(t, err)
	e, ok := BuiltIn().Find(p)
	require.True(t, ok, moves)
	return e
}

func TestTheFirstMovesScoreAsPublished(t *testing.T) {
	assert.Equal(t, solver.Solution{Score: 1, Column: 3}, find(t, "").Solution)
	for column, want := range []int{-2, -1, 0, 1, 0, -1, -2} {
		assert.Equal(t, want, -find(t, strconv.Itoa(column+1)).Score)
	}
}

func TestAMirrorImageGetsTheMirroredMove(t *testing.T) {
	left, right := find(t, "2"), find(t, "6")
	assert.NotEqual(t, left.Column, right.Column)
	assert.Equal(t, solver.Columns-1, left.Column+right.Column)
}

// Where the book has every reply to its move, the best of them must leave the score as it was.
func TestEachScoreIsTheLeastAfterTheReplies(t *testing.T) {
	checked := 0
	for line := range strings.Lines(text) {
		moves := strings.Fields(line)[0]
		var scores []int
		for column := range solver.Columns {
			if p, err := solver.Parse(moves + strconv.Itoa(column+1)); err == nil {
				if e, ok := BuiltIn().Find(p); ok {
					scores = append(scores, e.Score)
				}
			}
		}
		if len(scores) == solver.Columns {
			require.Equal(t, find(t, moves[:len(moves)-1]).Score, slices.Min(scores), moves)
			checked++
		}
	}
	assert.Greater(t, checked, 4)
}

func TestADamagedLineIsRefused(t *testing.T) {
	for _, line := range []string{"44 1", "48 1 5", "84 1 5", "4x 1 5", "4444444 1 5"} {
		_, err := Parse(line)
		assert.ErrorContains(t, err, line)
	}
}
