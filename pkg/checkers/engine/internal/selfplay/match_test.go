package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
)

func TestAMatchCountsForTheChallengerOnBothSides(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	strong, weak := searcher(search.Level(5), rng), searcher(search.Level(1), rng)
	for _, mayResign := range []bool{false, true} {
		var up, down tally
		up.playPair(opening(checkers.English, rng), strong, weak, mayResign)
		down.playPair(opening(checkers.English, rng), weak, strong, mayResign)
		assert.Equal(t, [2]int{2, 2}, [2]int{up.won, down.lost})
	}
}

func TestEveryVariantsWeightsBeatTheRulesOfThumb(t *testing.T) {
	learned, thumb := searcher(search.Limits{Nodes: 1000}, nil), searcher(search.Limits{Nodes: 1000, Untuned: true}, nil)
	for _, v := range checkers.Variants() {
		rng := rand.New(rand.NewPCG(1, 0))
		var games tally
		for range 8 {
			games.playPair(opening(v, rng), learned, thumb, true)
		}
		assert.Greater(t, games.won, 8+games.lost, "%s: %v", v.Name(), games)
	}
}

func TestTheSequentialTestTellsABetterPlayerFromAnEqualOne(t *testing.T) {
	var better, equal tally
	for i := range 300 {
		better.add(i%3, 1+i%2)
		equal.add(i%3, 1)
	}
	assert.Greater(t, better.evidence(25), enoughEvidence)
	assert.Less(t, equal.evidence(25), -enoughEvidence)
	assert.Equal(t, "50.0% ± 2.3 (100 won, 400 drawn, 100 lost)", equal.String())
}

func TestAQuestionCarriesTheMovesThatCountTowardsADraw(t *testing.T) {
	p, err := checkers.English.ParseFEN("B:WK32:BK1,K2,12")
	require.NoError(t, err)
	h := checkers.NewHistory(p)
	for move := range strings.FieldsSeq("12-16 32-28 1-5") {
		route, err := h.Position().ParseMove(move)
		require.NoError(t, err)
		h = h.Play(route)
	}
	assert.Equal(t, "W:WK32:BK1,K2,16 32-28 1-5", question(h))

	var out strings.Builder
	require.NoError(t, answer(checkers.English, 1000, strings.NewReader(question(h)), &out))
	assert.Regexp(t, `^28-\d+ -29\d+\n$`, out.String())
}
