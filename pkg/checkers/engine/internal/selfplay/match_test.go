package main

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
)

func TestLearnedWeightsBeatRulesOfThumb(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	tuned, untuned := search.Limits{Depth: 4, Whim: 5}, search.Limits{Depth: 4, Whim: 5, Untuned: true}
	result := match(searcher(tuned, rng), searcher(untuned, rng), 40, func() *checkers.History {
		return checkers.NewHistory(checkers.English.Start())
	})
	assert.Greater(t, result.percent(), 65.0, result)
}
