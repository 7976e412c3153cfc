// Package endgame knows the result of every English checkers position with up
// to four pieces, under compulsory captures.
package endgame

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"io/fs"
	"strconv"
	"sync"

	"parlor/pkg/checkers"
)

//go:generate go run ./maketable english.zip

// Pieces is the most pieces that a position in the table has.
const Pieces = 4

// draw is the entry of a drawn position. Any other entry is one more than the
// plies left when the winner hurries and the loser holds out.
const draw = 0

// archive has a file for each group, and in it an entry for each placing.
//
//go:embed english.zip
var archive []byte

var files = sync.OnceValue(func() *zip.Reader {
	return must(zip.NewReader(bytes.NewReader(archive), int64(len(archive))))
})

// unpacked holds the groups that have been asked for: under 10 MB in all.
var unpacked [groups]struct {
	once    sync.Once
	entries []byte
}

// Probe returns how many plies are left with best play, in a position of at
// most [Pieces] pieces. The side to move wins if that is odd, and loses if it
// is even. The 40-move rule is left to the caller.
func Probe(p checkers.Position) (plies int, drawn bool) {
	group, placing := locate(p)
	entry := unpack(group)[placing]
	return int(entry) - 1, entry == draw
}

func unpack(group int) []byte {
	u := &unpacked[group]
	u.once.Do(func() { u.entries = must(fs.ReadFile(files(), strconv.Itoa(group))) })
	return u.entries
}

// must is for reading the archive, which is part of the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
