// Package stock holds the puzzles that Parlor ships. A set is unpacked when it is first asked for.
package stock

import (
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
)

//go:generate go run ../miner -count 1000 english international
//go:generate go run ../miner -count 200 russian brazilian pool italian spanish czech
//go:generate go run ../miner -count 500 connect-four

// ConnectFour names the set for the 7×6 board. Each of the others has the name of a checkers variant.
const ConnectFour = "connect-four"

//go:embed sets
var files embed.FS

// Puzzle is a position and its solution. The last of its moves is the opponent's mistake.
type Puzzle struct {
	// ID is the set's name, an underscore, and a digest of the position. It outlives mining the set again.
	ID string `json:"id"`
	position.Line
	solution.Solution
}

// Set is the puzzles of one game and rule set.
type Set struct {
	Name, Game string
	// Options start a game under the set's rules.
	Options json.RawMessage

	unpack func() ([]Puzzle, error)
}

var sets = func() (sets []Set) {
	add := func(name string, rules game.Game, options string) {
		set := Set{Name: name, Game: rules.Name(), Options: json.RawMessage(options)}
		set.unpack = sync.OnceValues(set.read)
		sets = append(sets, set)
	}
	for _, v := range checkers.Variants() {
		add(v.Name(), checkers.Game{}, fmt.Sprintf(`{"variant":%q}`, v.Name()))
	}
	add(ConnectFour, connectx.Game{}, `{}`)
	return sets
}()

// Sets lists every set.
func Sets() []Set { return slices.Clone(sets) }

// FindSet finds a set by its name.
func FindSet(name string) (Set, bool) {
	i := slices.IndexFunc(sets, func(s Set) bool { return s.Name == name })
	if i < 0 {
		return Set{}, false
	}
	return sets[i], true
}

// ErrNotFound is the answer for an id that no shipped puzzle has.
var ErrNotFound = errors.New("no such puzzle")

// Find finds a puzzle by its id.
func Find(id string) (Puzzle, error) {
	name, _, _ := strings.Cut(id, "_")
	set, ok := FindSet(name)
	if !ok {
		return Puzzle{}, ErrNotFound
	}
	puzzles, err := set.Puzzles()
	if err != nil {
		return Puzzle{}, err
	}
	i := slices.IndexFunc(puzzles, func(p Puzzle) bool { return p.ID == id })
	if i < 0 {
		return Puzzle{}, ErrNotFound
	}
	return puzzles[i], nil
}

// Puzzles returns the set's puzzles, easiest first. They are shared, and must not be changed.
func (s Set) Puzzles() ([]Puzzle, error) { return s.unpack() }

// ID returns the id that a puzzle of this set has, if this is its position.
func (s Set) ID(position game.Keyed) string {
	digest := sha256.Sum256([]byte(position.Key()))
	return fmt.Sprintf("%s_%x", s.Name, digest[:5])
}

// File is the name of the set's file, which holds a JSON array, compressed.
func (s Set) File() string { return s.Name + ".json.gz" }

func (s Set) read() (puzzles []Puzzle, err error) {
	file, err := files.Open("sets/" + s.File())
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("unpacking %s: %w", s.File(), err)
	}
	err = json.NewDecoder(unpacked).Decode(&puzzles)
	return puzzles, err
}

// Write writes puzzles as a set's file holds them.
func Write(to io.Writer, puzzles []Puzzle) error {
	packed, _ := gzip.NewWriterLevel(to, gzip.BestCompression) // fails only for an unknown level
	return errors.Join(json.NewEncoder(packed).Encode(puzzles), packed.Close())
}
