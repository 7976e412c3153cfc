package endgame

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parlor/pkg/checkers"
)

func TestTheArchiveIsWhatTheGeneratorMakes(t *testing.T) {
	for group, entries := range solve(3) {
		if len(entries) > 0 {
			assert.True(t, bytes.Equal(entries, unpack(group)), "group %d", group)
		}
	}
}

func TestEveryEntryFollowsFromTheMoves(t *testing.T) {
	// worth orders results for the side to move.
	worth := func(plies int, drawn bool) int {
		switch {
		case drawn:
			return 0
		case plies%2 == 1:
			return 1000 - plies
		}
		return plies - 1000
	}
	rapid.Check(t, func(t *rapid.T) {
		group := rapid.IntRange(groups/2, groups-1).Draw(t, "group")
		p, err := position(group, rapid.IntRange(0, placings(group)-1).Draw(t, "placing"))
		if err != nil || p.Pieces(checkers.White) == 0 {
			return
		}
		best := worth(0, false)
		for _, m := range p.AppendMoves(nil) {
			plies, drawn := Probe(p.Play(m))
			best = max(best, worth(plies+1, drawn))
		}
		require.Equal(t, best, worth(Probe(p)), p.FEN())
	})
}

// The table ignores the 40-move rule, which is sound only if hurrying never
// falls foul of it, whatever the loser does.
func TestTheQuickestWinNeverRunsOutOfMoves(t *testing.T) {
	const limit = 80
	type visit struct {
		p    checkers.Position
		idle int
	}
	seen := map[visit]bool{}
	var follow func(p checkers.Position, idle int)
	follow = func(p checkers.Position, idle int) {
		plies, _ := Probe(p)
		if idle+plies <= limit || seen[visit{p, idle}] {
			return
		}
		seen[visit{p, idle}] = true
		if idle >= limit {
			require.Fail(t, "drawn by the 40-move rule", p.FEN())
		}
		for _, m := range p.AppendMoves(nil) {
			left, _ := Probe(p.Play(m))
			// After a capture or a man's move the count starts again, as the loop below does.
			if (plies%2 == 0 || left == plies-1) && m.Captured == 0 && p.Kings().Has(m.From) {
				follow(p.Play(m), idle+1)
			}
		}
	}
	longest := 0
	for group := groups / 2; group < groups; group++ {
		for placing, entry := range unpack(group) {
			if plies := int(entry) - 1; plies > limit {
				p, err := position(group, placing)
				require.NoError(t, err)
				follow(p, 0)
				longest = max(longest, plies)
			}
		}
	}
	assert.Equal(t, 109, longest)
}
