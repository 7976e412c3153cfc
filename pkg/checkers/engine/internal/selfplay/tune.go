package main

import (
	"context"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/pattern"
	"parlor/pkg/checkers/engine/internal/search"
)

const (
	rounds = 6
	// keptRounds is how many rounds' games are learned from. Older ones were played worse.
	keptRounds = 4
	// hindsight is how much of a position's worth is taken from the next one, rather than from its own search.
	hindsight = 0.85
	// One move in blunderOdds is random, so that bad positions are seen too.
	blunderOdds = 40
	// A game is cut short when it is this long or this one-sided.
	longestGame = 130
	hopeless    = 450
)

// tune starts from material alone. Each round plays with the weights that the rounds before it taught.
func tune(file string, games int, rng *rand.Rand) error {
	weights := new(pattern.Weights)
	var byRound [keptRounds][]pattern.Sample
	for round := range rounds {
		e := search.NewWith(weights)
		var fresh []pattern.Sample
		for range games {
			fresh = append(fresh, practise(e, rng)...)
		}
		byRound[round%keptRounds] = fresh
		samples := slices.Concat(byRound[:]...)
		weights = pattern.Fit(samples, rng)
		log.Printf("round %d of %d: learned from %d positions", round+1, rounds, len(samples))
	}
	data, err := weights.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}

// practise plays one game, and returns its positions where nothing can be jumped.
func practise(e *search.Engine, rng *rand.Rand) []pattern.Sample {
	blunder := randomMover(rng)
	h := opening(checkers.English, 1+rng.IntN(6), blunder)
	var samples, line []pattern.Sample
	for range longestGame {
		result := e.Search(context.Background(), h, search.Limits{Depth: 4, Whim: 6}, rng)
		line = append(line, pattern.Sample{Position: h.Position(), Chances: pattern.Chances(float64(result.Score))})
		if rng.IntN(blunderOdds) == 0 {
			// What follows says nothing about what came before.
			samples, line = append(samples, lookBack(line)...), nil
			result.Route = blunder(h)
		}
		if h = h.Play(result.Route); h.Ending() != "" || max(result.Score, -result.Score) > hopeless {
			break
		}
	}
	return slices.DeleteFunc(append(samples, lookBack(line)...), func(s pattern.Sample) bool {
		return s.Position.Jumpers() != 0 || s.Position.Pass().Jumpers() != 0
	})
}

// lookBack corrects each position of a line by how the line went on.
func lookBack(line []pattern.Sample) []pattern.Sample {
	for i := len(line) - 2; i >= 0; i-- {
		line[i].Chances = (1-hindsight)*line[i].Chances - hindsight*line[i+1].Chances
	}
	return line
}
