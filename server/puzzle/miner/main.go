// Command miner finds a set's puzzles in games that Parlor plays against itself.
// The same engine, flags and seed give the same file.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"parlor/server/puzzle/stock"
)

func main() {
	count := flag.Int("count", 200, "how many puzzles to find")
	nodes := flag.Int("nodes", 200_000, "how many positions to search to verify a first move")
	seed := flag.Uint64("seed", 1, "what the games are drawn from")
	folder := flag.String("folder", "sets", "where the set's file goes")
	flag.Parse()
	if flag.NArg() == 0 || min(*count, *nodes) < 1 {
		log.Fatal("name the sets to mine, and give a count and nodes above 0")
	}
	for _, name := range flag.Args() {
		if err := writeSet(name, *folder, *count, *nodes, *seed); err != nil {
			log.Fatal(err)
		}
	}
}

func writeSet(name, folder string, count, nodes int, seed uint64) error {
	set, ok := stock.FindSet(name)
	if !ok {
		return fmt.Errorf("there is no set named %q", name)
	}
	m, err := newMiner(set, count, nodes, seed)
	if err != nil {
		return err
	}
	puzzles, err := m.mine(context.Background())
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := stock.Write(&file, puzzles); err != nil {
		return err
	}
	log.Printf("%s: %d puzzles from %d games", name, len(puzzles), m.games)
	return os.WriteFile(filepath.Join(folder, set.File()), file.Bytes(), 0o600)
}
