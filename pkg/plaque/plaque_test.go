package plaque_test

import (
	"encoding/json"
	"math"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parlor/pkg/game"
	"parlor/pkg/plaque"
)

func start(t require.TestingT, seed uint32, pace string) game.State {
	state, err := plaque.Game{}.Start(game.Setup{Options: []byte(`{"pace":"` + pace + `"}`), Seats: 1, Seed: seed})
	require.NoError(t, err)
	return state
}

func handIn(t require.TestingT, hits []plaque.Hit, elapsed time.Duration) game.Action {
	data, err := json.Marshal(plaque.Log{Hits: hits})
	require.NoError(t, err)
	return game.Action{Type: "log", Data: data, Elapsed: elapsed}
}

func TestSharedRunsAreCountedOnceWithTheirTime(t *testing.T) {
	data, err := os.ReadFile("testdata/runs.json")
	require.NoError(t, err)
	var runs []struct {
		Name, Pace string
		Seed       uint32
		Hits       []plaque.Hit
	}
	require.NoError(t, json.Unmarshal(data, &runs))
	require.NotEmpty(t, runs)
	for _, run := range runs {
		t.Run(run.Name, func(t *testing.T) {
			took := time.Duration(run.Hits[31].At) * time.Millisecond
			before := start(t, run.Seed, run.Pace)
			_, err := before.Check(handIn(t, run.Hits, took-time.Millisecond), nil)
			require.ErrorContains(t, err, "time that has passed")

			action, err := before.Check(handIn(t, run.Hits, took), nil)
			require.NoError(t, err)
			after, err := before.Apply(action)
			require.NoError(t, err)
			assert.Nil(t, before.Outcome())
			assert.Equal(t, &game.Outcome{Reason: "all_clean", Moves: 32, Teeth: 32, Time: took}, after.Outcome())

			_, err = after.Check(action, nil)
			require.ErrorContains(t, err, "already been counted")
		})
	}
}

func TestImpossibleRunsAreRefused(t *testing.T) {
	type hits = []plaque.Hit
	for name, c := range map[string]struct {
		spoil func(hits) hits
		want  string
	}{
		"too few":              {func(h hits) hits { return h[:31] }, "exactly 32"},
		"too many":             {func(h hits) hits { return append(h, h[31]) }, "exactly 32"},
		"wrong hole":           {func(h hits) hits { h[5].Hole = h[4].Hole; return h }, "another hole"},
		"one appearance twice": {func(h hits) hits { h[5] = h[4]; return h }, "no tooth was up"},
		"before the start":     {func(h hits) hits { h[0].At = math.MinInt64; return h }, "no tooth was up"},
		"as the tooth leaves":  {func(h hits) hits { h[31].At += 600; return h }, "no tooth was up"},
		"quicker than a hand":  {func(h hits) hits { h[31].At -= 151; return h }, "that quick"},
		"far in the future":    {func(h hits) hits { h[3].At = math.MaxInt64; return h }, "time that has passed"},
	} {
		t.Run(name, func(t *testing.T) {
			spoilt := c.spoil(plaque.Run(7, "normal", 200*time.Millisecond).Hits)
			_, err := start(t, 7, "normal").Check(handIn(t, spoilt, time.Hour), nil)
			require.ErrorAs(t, err, new(game.Illegal))
			assert.ErrorContains(t, err, c.want)
		})
	}
}

func TestAnySeedGivesALegalRunThatNeverRepeatsAHole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint32().Draw(t, "seed")
		pace := rapid.SampledFrom([]string{"gentle", "normal", "quick"}).Draw(t, "pace")
		reaction := time.Duration(rapid.IntRange(50, 599).Draw(t, "reaction")) * time.Millisecond
		hits := plaque.Run(seed, pace, reaction).Hits
		for i, hit := range hits[1:] {
			require.NotEqual(t, hits[i].Hole, hit.Hole)
		}
		_, err := start(t, seed, pace).Check(handIn(t, hits, time.Minute), nil)
		require.NoError(t, err)
	})
}

func TestAPlanHasOneSeatAndAKnownPace(t *testing.T) {
	plan, err := plaque.Game{}.Plan(nil, 1)
	require.NoError(t, err)
	assert.Equal(t, "normal", plan.Category)
	assert.True(t, plan.HandedIn)

	_, err = plaque.Game{}.Plan(nil, 2)
	require.ErrorContains(t, err, "seats:")
	_, err = plaque.Game{}.Plan([]byte(`{"pace":"wild"}`), 1)
	require.ErrorContains(t, err, "options.pace:")
}
