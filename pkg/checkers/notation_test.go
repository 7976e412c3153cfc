package checkers

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestParseMoveSpellsOutWhatWasMeant(t *testing.T) {
	for _, c := range []struct {
		variant         *Variant
		fen, text, want string
	}{
		{English, "start", "09-14", "9-14"},
		{English, "start", "9x14", "9-14"},
		{English, "start", "11- 15", "11-15"},
		{English, "B:W6,14:B2", "2x18", "2x9x18"},
		{English, "W:WK10:B14,15,22,23", "10x10", "10x17x26x19x10"},
		{English, "W:WK10:B14,15,22,23", "10x19x26x17x10", "10x19x26x17x10"},
		{Russian, "start", "a3b4", "a3-b4"},
		{Russian, "W:Wh6:Bg7,c5,d2", "h6:e1", "h6xf8xb4xe1"},
		{Russian, "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8", "f8xb4", "f8xb4"},
		{Russian, "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8", "f8xh6xb4", "f8xh6xf4xd6xb4"},
	} {
		r, err := setUp(t, c.variant, c.fen).ParseMove(c.text)
		require.NoError(t, err)
		assert.Equal(t, c.want, c.variant.Notation(r))
	}
}

func TestParseMoveSaysWhyItRefuses(t *testing.T) {
	p := setUp(t, English, "B:W6,7,14,15:B2,4")
	for want, texts := range map[error][]string{
		errAmbiguous:  {"2x18"},
		errUnfinished: {"2x9", "2x11"},
		errIllegal:    {"4-8", "2x9x18x25", "6-1", "2x2"},
		errMalformed:  {"", "2", "2x", "x9", "2--9", "2x33", "0-4", "a2-b3", "resign", strings.Repeat("2x", 200) + "2"},
	} {
		for _, text := range texts {
			_, err := p.ParseMove(text)
			assert.ErrorIs(t, err, want, text)
		}
	}
}

func TestAnAmbiguousCaptureOffersItsRoutesAndIsWrittenInFull(t *testing.T) {
	p := setUp(t, English, "B:W14,15,18,21,22,23,30:B6,7,8,10,12,13")
	routes, err := p.Candidates("10x26")
	require.NoError(t, err)
	require.Len(t, routes, 2)
	assert.Equal(t, "10x17x26", p.ShortNotation(routes[0]))
	assert.Equal(t, "10x19x26", p.ShortNotation(routes[1]))
}

func TestEveryRouteIsReadBackAsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPosition(t)
		for _, r := range p.Routes() {
			full := p.Variant().Notation(r)
			for _, text := range []string{full, p.ShortNotation(r)} {
				parsed, err := p.ParseMove(text)
				require.NoError(t, err)
				require.Equal(t, r, parsed)
			}
			replayed, err := p.trace(full)
			require.NoError(t, err)
			require.Equal(t, r, replayed)
		}
	})
}
