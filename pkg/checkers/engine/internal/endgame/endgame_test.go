package endgame

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
)

// draw returns positions of four pieces at random.
func draw(table *Table, count int) (positions []checkers.Position) {
	rng := rand.New(rand.NewPCG(1, 0))
	first, end := groupsOf(Pieces)
	for len(positions) < count {
		p, ok := table.position(place{first + rng.Int32N(end-first), rng.Int32N(table.placings(Pieces))})
		if ok && p.Pieces(checkers.White) != 0 && p.Pieces(checkers.Black) != 0 {
			positions = append(positions, p)
		}
	}
	return positions
}

func parse(t *testing.T, v *checkers.Variant, fen string) checkers.Position {
	t.Helper()
	p, err := v.ParseFEN(fen)
	require.NoError(t, err)
	return p
}

func TestTheArchivesAreWhatTheGeneratorMakes(t *testing.T) {
	for _, v := range checkers.Variants() {
		pieces := 3
		if v.Size() > 8 {
			pieces = 2
		}
		for group, outcomes := range solve(v, pieces) {
			if outcomes != nil {
				assert.True(t, bytes.Equal(outcomes, Of(v).groups[group]()), "%s, group %d", v.Name(), group)
			}
		}
	}
}

func TestEveryOutcomeFollowsFromTheMoves(t *testing.T) {
	for _, v := range checkers.Variants() {
		table := Of(v)
		for _, p := range draw(table, 2000) {
			best := stuck
			for _, m := range p.AppendMoves(nil) {
				if outcome := table.Probe(p.Play(m)).before(); outcome.worth() > best.worth() {
					best = outcome
				}
			}
			if stored := table.Probe(p); stored != best {
				// Only a counted draw can spoil a result.
				require.Less(t, max(stored.worth(), -stored.worth()), max(best.worth(), -best.worth()), p.FEN())
				require.True(t, table.RunsOut(p, best, checkers.DrawCount{}), "%s %s", v.Name(), p.FEN())
			}
		}
	}
}

// The generator follows one line of each win through the draw rules. This tries every defence.
func TestWinsHoldUnderTheDrawRulesAgainstEveryDefence(t *testing.T) {
	type visit struct {
		p     checkers.Position
		count checkers.DrawCount
	}
	for _, v := range checkers.Variants() {
		table, seen := Of(v), map[visit]bool{}
		var holds func(checkers.Position, checkers.DrawCount) bool
		holds = func(p checkers.Position, count checkers.DrawCount) (held bool) {
			outcome := table.Probe(p)
			switch known, ok := seen[visit{p, count}]; {
			case ok:
				return known
			case outcome == Draw || count.Drawn() && outcome != stuck:
				return false
			case outcome.Plies() <= count.Room(v):
				return true
			}
			defer func() { seen[visit{p, count}] = held }()
			for _, m := range p.AppendMoves(nil) {
				next := p.Play(m)
				if outcome.Wins() && table.Probe(next) != outcome-1 {
					continue
				}
				if holds(next, count.After(p, m)) == outcome.Wins() {
					return outcome.Wins()
				}
			}
			return !outcome.Wins()
		}
		long := 0
		for _, p := range draw(table, 600) {
			// Against flying kings, one long win can take a hundred thousand visits.
			if table.Probe(p).Plies() > 10 && len(seen) < 50_000 {
				long++
				assert.True(t, holds(p, checkers.DrawCount{}), "%s %s", v.Name(), p.FEN())
			}
		}
		assert.Greater(t, long, 3, v.Name())
	}
}

func TestKnownEndings(t *testing.T) {
	for _, c := range []struct {
		variant *checkers.Variant
		fen     string
		wins    bool
	}{
		{checkers.English, "B:WK32:BK1,K2", true},
		{checkers.English, "B:WK32:BK1", false},
		// Three kings win with the long diagonal, and not without it.
		{checkers.Russian, "W:WKa1,Kc1,Ke1:BKa7", true},
		{checkers.Russian, "W:WKc1,Ke1,Kg1:BKh8", false},
		{checkers.International, "W:WK46,K47,K48:BK6", false},
	} {
		outcome := Of(c.variant).Probe(parse(t, c.variant, c.fen))
		assert.Equal(t, c.wins, outcome.Wins(), c.fen)
		assert.Equal(t, !c.wins, outcome == Draw, c.fen)
	}
	assert.Equal(t, 109, Of(checkers.English).Probe(parse(t, checkers.English, "B:W29,30:B2,15")).Plies())
	assert.Nil(t, Of(checkers.English.WithOptionalCaptures()))
}
