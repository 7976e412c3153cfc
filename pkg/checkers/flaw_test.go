package checkers

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/game"
)

func TestARefusedFENHasACodeAndNamesItsSquare(t *testing.T) {
	for fen, want := range map[string][2]string{
		"W:W31":                  {"fen_syntax", ""},
		"W:W30-21:B1":            {"fen_syntax", ""},
		"W:W51:B1":               {"square_unknown", "51"},
		"W:W1234567890123456:B1": {"square_unknown", "123456789012"},
		"W:W31,K31:B1":           {"square_repeated", "31"},
		"W:W21:B21":              {"square_repeated", "21"},
		"W:W3:B10":               {"square_uncrowned", "3"},
	} {
		_, err := ReadDiagram(fen, 8)
		var mistakes game.Mistakes
		require.ErrorAs(t, err, &mistakes, fen)
		assert.Equal(t, want, [2]string{mistakes[0].Code, mistakes[0].Subject}, fen)
	}
}
