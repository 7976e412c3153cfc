// Command maketables writes each variant's endgame table to the folder that it is given.
package main

import (
	"bytes"
	"flag"
	"log"
	"os"
	"path/filepath"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/endgame"
)

func main() {
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: maketables FOLDER")
	}
	for _, v := range checkers.Variants() {
		var archive bytes.Buffer
		if err := endgame.Generate(&archive, v); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(flag.Arg(0), v.Name()+".zip"), archive.Bytes(), 0o600); err != nil {
			log.Fatal(err)
		}
		log.Printf("%s: %d kB", v.Name(), archive.Len()/1000)
	}
}
