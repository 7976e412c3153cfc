package main

import (
	"fmt"
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
	"parlor/pkg/game"
)

// leastStep is the share of the points that a level must take from the one below.
const leastStep = 0.7

// ladder plays from the usual start, as people do. Below the first level it puts random moves.
func ladder(v *checkers.Variant, games, topNodes int, rng *rand.Rand) (err error) {
	below, name := randomMover(rng), "random moves"
	for level := 1; level <= game.Levels; level++ {
		limits := search.Level(level)
		if level == game.Levels {
			limits.Nodes = topNodes
		}
		above := searcher(limits, rng)
		var t tally
		for t.games() < games {
			t.playPair(checkers.NewHistory(v.Start()), above, below, false)
		}
		fmt.Printf("level %d against %s: %v\n", level, name, t)
		if level > 1 && t.share() < leastStep {
			err = fmt.Errorf("level %d scored under %.0f%%", level, 100*leastStep)
		}
		below, name = above, fmt.Sprint("level ", level)
	}
	return err
}
