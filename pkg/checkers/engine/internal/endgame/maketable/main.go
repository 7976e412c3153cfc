// Command maketable writes the English endgame table to the file that it is given.
package main

import (
	"bytes"
	"flag"
	"log"
	"os"

	"parlor/pkg/checkers/engine/internal/endgame"
)

func main() {
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: maketable FILE")
	}
	var archive bytes.Buffer
	if err := endgame.Generate(&archive); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(flag.Arg(0), archive.Bytes(), 0o600); err != nil {
		log.Fatal(err)
	}
}
