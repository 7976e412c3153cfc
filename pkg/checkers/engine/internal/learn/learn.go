// Package learn makes a variant's network from nothing but the engine's games against itself.
package learn

import (
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/network"
	"parlor/pkg/checkers/engine/internal/search"
)

const (
	rounds = 30
	// Searches grow from firstNodes to [Plan.Nodes], as better weights make them worth more.
	firstNodes = 30
	// Each round shows the model this many samples for each new one.
	shownPerSample = 3
	// The last round also goes through the recent samples this many times.
	lastPasses = 3
)

// Plan says how much is learned.
type Plan struct {
	// Positions is how many are played and studied in all.
	Positions int
	// Nodes is how many positions the searches of the last round visit before they go no deeper.
	Nodes int
}

// Progress is where the learning stands after a round.
type Progress struct {
	Round, Rounds, Games, Positions int
	// Miss is how far the model's chances were from the samples', as the root of the mean square.
	Miss float64
}

// Learn plays and studies in rounds, until the plan is done. The
// first round plays by rules of thumb, and each later one with what has been learned.
func Learn(v *checkers.Variant, plan Plan, rng *rand.Rand, report func(Progress)) *network.Weights {
	f := newFitter(v, rng)
	pr := practice{variant: v, engine: search.New(), limits: search.Limits{Whim: whim, Untuned: true}, rng: rng}
	var samples []sample
	games := 0
	for round := 1; round <= rounds; round++ {
		pr.limits.Enough = firstNodes + (plan.Nodes-firstNodes)*round/rounds
		before := len(samples)
		// Early rounds are short, since the weights change most in them.
		for goal := plan.Positions / rounds * round / rounds * round; len(samples) <= goal; games++ {
			samples = pr.play(samples)
		}
		// The oldest samples were played worst, and are left out.
		recent, shown := samples[len(samples)/5*2:], shownPerSample*(len(samples)-before)
		if round == rounds {
			shown += lastPasses * len(recent)
		}
		miss := f.fit(recent, shown, rng)
		pr.engine, pr.limits.Untuned = search.NewWith(f.weights()), false
		report(Progress{round, rounds, games, len(samples), miss})
	}
	return f.weights()
}
