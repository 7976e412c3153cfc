package match

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/table"
)

func TestACachedTableFollowsAnotherServersMovesOnlyInOrder(t *testing.T) {
	r := NewReferee(Config{Bus: &bus.Bus{}, Clock: new(clock.Clock), Games: []game.Game{checkers.Game{}}})
	start, err := r.start(table.Setup{ID: "m", Game: "checkers", Options: `{"variant":"english"}`}, make([]table.Seat, 2))
	require.NoError(t, err)
	r.cache.Add("m", start)

	hear := func(version int, move string) (moves int) {
		step, err := json.Marshal(table.Entry{Version: version, Type: game.Move, Seat: 1 - version%2, Move: move})
		require.NoError(t, err)
		r.Bus.Publish(bus.Changed, bus.Message{Key: "m", Version: version, Step: step, Remote: true})
		cached, _ := r.cache.Peek("m")
		return cached.Moves
	}
	assert.Equal(t, 1, hear(1, "11-15"))
	assert.Equal(t, 1, hear(1, "22-18"), "a version that it has")
	assert.Equal(t, 1, hear(3, "22-18"), "after a gap")
	assert.Equal(t, 2, hear(2, "22-18"))
}
