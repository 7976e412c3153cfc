package checkers

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// wander plays on until the game ends, with no repetition and nothing left to
// be captured. Only kings move, but for one man's move at each of manPlies. It
// returns nil if no such game exists.
func wander(h *History, allowed func(Position) bool, manPlies map[int]bool) *History {
	if h.Ending() == NoProgress {
		return h
	}
	for _, r := range h.position.Routes() {
		next := h.Play(r)
		p := next.position
		if r.Crowns || h.position.kings.Has(r.From) == manPlies[next.plies] ||
			p.Jumpers() != 0 || next.occurrences() > 1 || !allowed(p) {
			continue
		}
		if end := wander(next, allowed, manPlies); end != nil {
			return end
		}
	}
	return nil
}

func TestCountedDrawsFallOnTheirMove(t *testing.T) {
	anywhere := func(Position) bool { return true }
	onLongDiagonal := func(p Position) bool {
		king := p.Pieces(Black).first()
		return king.Row()+king.Column() == p.Variant().size-1
	}
	aloneThere := func(p Position) bool { return onLongDiagonal(p) && p.Pieces(White)&p.Variant().longDiagonal == 0 }
	notAloneThere := func(p Position) bool { return onLongDiagonal(p) && !aloneThere(p) }
	offLongDiagonal := func(p Position) bool { return !onLongDiagonal(p) }
	everyTenthMove := map[int]bool{19: true, 39: true, 59: true, 79: true, 99: true}
	for _, c := range []struct {
		name     string
		variant  *Variant
		fen      string
		allowed  func(Position) bool
		manPlies map[int]bool
		moves    int
	}{
		{"kings only", English, "W:WK29,K30:BK3,K4", anywhere, nil, 40},
		{"a man's move restarts the count", English, "W:WK29,K30:BK3,1", anywhere, map[int]bool{20: true}, 50},
		{"kings only", Pool, "W:WK30,K31:BK1,K2", anywhere, nil, 30},
		{"a king on the long diagonal", Pool, "W:WK30,K31,K32:BK4", onLongDiagonal, nil, 5},
		{"three kings against one", Pool, "W:WK30,K31,K32:BK1", offLongDiagonal, nil, 13},
		{"kings only", International, "W:WK47,K48:BK1,K2", anywhere, nil, 25},
		{"three against a king, though a man moves", International, "W:WK47,48,49:BK1", offLongDiagonal, everyTenthMove, 16},
		{"a king alone on the long diagonal", International, "W:WK47,48,49:BK5", aloneThere, nil, 5},
		{"a king that shares the long diagonal", International, "W:WK47,46,49:BK5", notAloneThere, nil, 16},
		{"two against a king", International, "W:WK47,48:BK1", anywhere, map[int]bool{3: true}, 5},
		{"a king each", International, "W:WK47:BK1", anywhere, nil, 5},
		{"kings only", Russian, "W:WKc1,Ke1:BKb8,Kd8", anywhere, nil, 15},
		{"three kings against one, though a man moves", Russian, "W:WKc1,Ke1,Kg1,h2:BKb8", offLongDiagonal, everyTenthMove, 15},
		{"five pieces", Russian, "W:WKc1,e1,g1:BKb8,Kd8", anywhere, everyTenthMove, 30},
		{"six pieces", Brazilian, "W:WKc1,a1,e1,g1:BKb8,Kd8", anywhere, everyTenthMove, 60},
		{"a king on the long diagonal", Russian, "W:WKc1,a3,h2:BKh8", onLongDiagonal, nil, 5},
		{"two against a king", Brazilian, "W:WKc1,Ke1:BKb8", anywhere, nil, 5},
		{"kings only", Italian, "W:WK29,K30:BK3,K4", anywhere, nil, 40},
		{"kings only", Spanish, "W:WK2,K3:BK30,K31", anywhere, nil, 20},
		{"three kings with the long diagonal", Spanish, "W:WK1,K2,K3:BK29", anywhere, nil, 12},
		{"kings only", Czech, "W:WKc1,Ke1:BKb8,Kd8", anywhere, nil, 15},
	} {
		end := wander(NewHistory(setUp(t, c.variant, c.fen)), c.allowed, c.manPlies)
		require.NotNil(t, end, c.name)
		assert.Equal(t, 2*c.moves, end.plies, "%s: %s", c.variant.name, c.name)
	}
}

func play(t *testing.T, h *History, moves ...string) *History {
	t.Helper()
	for _, move := range moves {
		require.Empty(t, h.Ending(), "before %s", move)
		r, err := h.Position().ParseMove(move)
		require.NoError(t, err)
		h = h.Play(r)
	}
	return h
}

func TestACountStartsWhenItsMaterialArises(t *testing.T) {
	h := play(t, NewHistory(setUp(t, International, "W:W6,50:BK46")), "6-1")
	end := wander(h, func(Position) bool { return true }, nil)
	assert.Equal(t, 1+2*5, end.plies)
}

func TestACaptureDoesNotLengthenTheSixteenMoves(t *testing.T) {
	h := NewHistory(setUp(t, International, "B:WK33,K47,K48:BK17"))
	h.count.plies[1] = 25
	end := wander(play(t, h, "17x44"), func(Position) bool { return true }, nil)
	assert.Equal(t, 32-25, end.plies)
}

func TestAGameStoredPastALimitCanGoOn(t *testing.T) {
	h := NewHistory(setUp(t, Pool, "W:WK30,K31:BK1,K2"))
	h.count.plies[0] = 60
	end := wander(h, func(Position) bool { return true }, nil)
	assert.Equal(t, 60, end.plies)
}

func TestTheLastMoveOfACountDrawsUnlessItMakesProgressOrWins(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		want      Ending
	}{
		{"W:WK18,30:BK1", "18-22", NoProgress},
		{"W:WK18,30:BK1", "30-26", ""},
		{"W:WK18:BK1,K15", "18x11", ""},
		{"W:WK12,K11,K3:BK4", "12-8", NoMoves},
	} {
		h := NewHistory(setUp(t, English, c.fen))
		h.count.plies[0] = 79
		assert.Equal(t, c.want, play(t, h, c.move).Ending(), c.move)
	}
}

func TestTheThirdRepetitionDraws(t *testing.T) {
	thereAndBack := []string{"29-25", "4-8", "25-29", "8-4"}
	twice := play(t, NewHistory(setUp(t, English, "W:WK29:BK4")), thereAndBack...)
	assert.Equal(t, Repetition, play(t, twice, thereAndBack...).Ending())
}

func TestRoomIsThePliesBeforeTheNearestLimit(t *testing.T) {
	p, err := English.ParseFEN("B:WK32:BK1")
	require.NoError(t, err)
	var fresh DrawCount
	assert.Equal(t, 80, fresh.Room(English))
	assert.Equal(t, 79, fresh.After(p, p.AppendMoves(nil)[0]).Room(English))
	assert.Equal(t, 10, fresh.Room(Russian))
}
