package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
	"parlor/server/account"
)

func TestAGameIsClaimedOnlyOnTheTurnOfAnOpponentWhoIsGoneAndSilent(t *testing.T) {
	r := Referee{Config: Config{Games: []game.Game{checkers.Game{}}}}
	m, err := r.start(record{Game: "checkers", ClockSeconds: 600}, []seat{{Number: 0, PlayerID: 1}, {Number: 1, PlayerID: 2}})
	require.NoError(t, err)
	for i, move := range []string{"11-15", "24-20", "8-11"} {
		played := entry{Type: game.Move, Seat: i % 2, Move: move, ActorID: account.ID(i%2 + 1)}
		m, err = m.after(m.stamp(played, instant{site: 100_000}))
		require.NoError(t, err)
	}
	claims := func(number int, silent, gone time.Duration) bool {
		away := func(string, account.ID) time.Duration { return gone }
		_, err := m.claim(number, instant{site: 100_000 + silent.Milliseconds()}, away)
		return err == nil
	}
	assert.True(t, claims(0, claimAfter, claimAfter))
	assert.False(t, claims(0, time.Minute, claimAfter-time.Second), "he has only just gone")
	assert.False(t, claims(0, claimAfter-time.Second, time.Minute), "he plays without a socket")
	assert.False(t, claims(1, time.Minute, time.Minute), "it is the claimant's own turn")
}
