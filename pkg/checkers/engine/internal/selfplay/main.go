// Command selfplay teaches and measures the checkers engine. Its own searches end
// by depth or nodes, so a seed gives the same games at any speed.
//
//	selfplay [flags] learn FILE   learns a variant's weights from nothing, and writes them
//	selfplay [flags] ladder       plays each level against the one below
//	selfplay [flags] chances      compares the engine's chances with how its games end
//	selfplay [flags] duel A B     plays two commands that answer as `parlor checkers best` does
//	selfplay [flags] best         is such a command, with a limit of nodes in place of time
package main

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/learn"
)

func main() {
	log.SetFlags(0)
	games := flag.Int("games", 40, "the most games in a match")
	nodes := flag.Int("nodes", 200_000, "positions a move, for the top level")
	positions := flag.Int("positions", 10_000_000, "positions to learn from")
	practice := flag.Int("practice", 250, "positions a move in the last round of learning")
	gain := flag.Float64("gain", 0, "end a duel once it shows that A is this many Elo points better, or no better")
	seed := flag.Uint64("seed", 1, "the seed of every random choice")
	name := flag.String("variant", checkers.English.Name(), "the rules")
	flag.Parse()
	variant, err := checkers.ParseVariant(*name)
	rng := rand.New(rand.NewPCG(*seed, 0))
	switch command, words := flag.Arg(0), flag.NArg()-1; {
	case err != nil:
	case min(*games, *nodes, *positions, *practice) < 1:
		err = errors.New("-games, -nodes, -positions and -practice must be more than zero")
	case command == "learn" && words == 1:
		err = learnInto(flag.Arg(1), variant, learn.Plan{Positions: *positions, Nodes: *practice}, rng)
	case command == "ladder" && words == 0:
		err = ladder(variant, *games, *nodes, rng)
	case command == "chances" && words == 0:
		compareChances(variant, *games, rng)
	case command == "duel" && words == 2:
		err = duel(variant, flag.Arg(1), flag.Arg(2), *games, *gain, rng)
	case command == "best" && words == 0:
		err = answer(variant, *nodes, os.Stdin, os.Stdout)
	default:
		err = errors.New("usage: selfplay [flags] learn FILE | ladder | chances | duel A B | best")
	}
	if err != nil {
		log.Fatal(err)
	}
}

func learnInto(file string, v *checkers.Variant, plan learn.Plan, rng *rand.Rand) error {
	weights := learn.Learn(v, plan, rng, func(p learn.Progress) {
		log.Printf("round %d of %d: %d games, %d positions, missed by %.4f", p.Round, p.Rounds, p.Games, p.Positions, p.Miss)
	})
	data, err := weights.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}
