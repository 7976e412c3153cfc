// Command selfplay measures and tunes the checkers engine by playing it against
// itself. Searches end by depth or nodes, so a seed gives the same games at any speed.
//
//	selfplay [flags] ladder      plays each level against the one below
//	selfplay [flags] duel        plays the English weights against the rules of thumb
//	selfplay [flags] tune FILE   learns English weights from nothing, and writes them
package main

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"

	"parlor/pkg/checkers"
)

func main() {
	log.SetFlags(0)
	games := flag.Int("games", 40, "games in each match, or in each round of tuning")
	nodes := flag.Int("nodes", 200_000, "positions a move in a duel, and for the top level")
	seed := flag.Uint64("seed", 1, "the seed of every random choice")
	name := flag.String("variant", checkers.English.Name(), "the rules of the ladder")
	flag.Parse()
	variant, err := checkers.ParseVariant(*name)
	rng := rand.New(rand.NewPCG(*seed, 0))
	switch {
	case err != nil:
	case *games < 1 || *nodes < 1:
		err = errors.New("-games and -nodes must be more than zero")
	case flag.Arg(0) == "ladder" && flag.NArg() == 1:
		err = ladder(variant, *games, *nodes, rng)
	case flag.Arg(0) == "duel" && flag.NArg() == 1:
		duel(*games, *nodes, rng)
	case flag.Arg(0) == "tune" && flag.NArg() == 2:
		err = tune(flag.Arg(1), *games, rng)
	default:
		err = errors.New("usage: selfplay [flags] ladder | duel | tune FILE")
	}
	if err != nil {
		log.Fatal(err)
	}
}
