package checkers

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSquaresOfAMirroredBoard(t *testing.T) {
	for _, c := range []struct {
		variant         *Variant
		number, letters string
		cell            int
	}{
		{Italian, "1", "a8", 0}, {Italian, "5", "b7", 9}, {Italian, "32", "h1", 63},
		{Spanish, "1", "h1", 63}, {Spanish, "5", "g2", 54}, {Spanish, "32", "a8", 0},
	} {
		for _, name := range []string{c.number, c.letters} {
			s, err := c.variant.ParseSquare(name)
			require.NoError(t, err)
			assert.Equal(t, c.cell, c.variant.Cell(s), name)
			assert.Equal(t, c.number, c.variant.SquareName(s))
		}
		_, err := c.variant.ParseSquare("a1")
		require.ErrorIs(t, err, errNoSquare)
	}
}

func TestAFENFollowsTheVariantsNumbers(t *testing.T) {
	assert.Equal(t, Italian.Start(), setUp(t, Italian, "W:W21-32:B1-12"))
	assert.Equal(t, Spanish.Start(), setUp(t, Spanish, "W:W1-12:B21-32"))
	for _, v := range []*Variant{Italian, Spanish} {
		assert.Equal(t, "B:W7,8,9,10:BK2,K3", setUp(t, v, "B:W7-10:BK3,K2").FEN())
	}
}
