// Package pdn reads and writes Portable Draughts Notation.
//
// [Read] accepts the spellings found in real files, checks every move against
// the rules, and refuses a bad game without losing the others. [Write] keeps to
// PDN 3.0.
package pdn

import (
	"slices"
	"strings"

	"parlor/pkg/checkers"
)

// Game is one game or problem, all of whose moves are legal.
type Game struct {
	// Tags are in the file's order. They leave out what the fields below hold:
	// GameType, FEN, SetUp, ParlorCaptures and a Result that is understood.
	Tags []Tag
	// Start is the first position, and carries the variant.
	Start checkers.Position
	// PlyShift is how many single moves the file's move numbers run ahead of the
	// usual ones, which start at 1. See [Game.FirstPly].
	PlyShift int
	// Inferred says that neither the file nor the caller named the variant.
	Inferred bool
	Result   Result
	// Comments come before the first move.
	Comments []string
	// Moves is the main line.
	Moves []Node
	// KeepPaths makes [Write] spell out a capture that could take the same pieces by another path. PDN counts those as one move.
	KeepPaths bool
}

// Tag is a named fact about a game, such as Event or White.
type Tag struct{ Name, Value string }

// Tag returns the value of a tag, whatever the case of its name, or "".
func (g *Game) Tag(name string) string { return tagValue(g.Tags, name) }

func tagIndex(tags []Tag, name string) int {
	return slices.IndexFunc(tags, func(t Tag) bool { return strings.EqualFold(t.Name, name) })
}

func tagValue(tags []Tag, name string) string {
	if i := tagIndex(tags, name); i >= 0 {
		return tags[i].Value
	}
	return ""
}

// Node is a move with what was said about it.
type Node struct {
	Route checkers.Route
	// Annotation is a run of "!" and "?", or empty.
	Annotation string
	// NAGs are the numbered annotations, such as 7 for "$7". One over 255 is kept as a comment.
	NAGs []uint8
	// Before holds the comments that lead up to a move which opens a variation
	// or follows one. All others are in Comments, after their move.
	Before, Comments []string
	// Variations are lines played instead of this move. None is empty.
	Variations [][]Node
}

// Result is how a game ended. It names a colour, since "1-0" means whichever
// side opens in the variant.
type Result string

// The results. Unknown also stands for a game in progress.
const (
	Unknown   Result = ""
	WhiteWins Result = "white"
	BlackWins Result = "black"
	Draw      Result = "draw"
)

// Win returns the result in which a side has won.
func Win(c checkers.Color) Result {
	if c == checkers.White {
		return WhiteWins
	}
	return BlackWins
}

// Notation spells the result as the variant's players do.
func (r Result) Notation(v *checkers.Variant) string {
	first, second, draw := "1-0", "0-1", "1/2-1/2"
	if v.Name() == checkers.International.Name() {
		first, second, draw = "2-0", "0-2", "1-1"
	}
	switch r {
	case Win(v.First()):
		return first
	case Win(v.First().Other()):
		return second
	case Draw:
		return draw
	default:
		return "*"
	}
}

// parseResult reports false for a score such as "4-6", which has no [Result].
func parseResult(text string, v *checkers.Variant) (Result, bool) {
	switch plain(text) {
	case "1-0", "2-0":
		return Win(v.First()), true
	case "0-1", "0-2":
		return Win(v.First().Other()), true
	case "1-1", "1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5":
		return Draw, true
	case "*", "?", "":
		return Unknown, true
	}
	return Unknown, false
}
