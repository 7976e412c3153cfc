// Package endgame knows how each variant's endings of up to four pieces turn out,
// under compulsory captures.
package endgame

import (
	"archive/zip"
	"embed"
	"io"
	"io/fs"
	"strconv"
	"sync"

	"parlor/pkg/checkers"
)

//go:generate go run ./maketables tables

// archives has a zip file for each variant. In it is a file for each group, with an [Outcome] for each placing.
//
//go:embed tables
var archives embed.FS

// Pieces is the most pieces that a position in a table has.
const Pieces = 4

// Outcome is how a position ends when the winner hurries and the loser holds out.
type Outcome uint8

// Draw is the outcome that nobody wins. Any other is one more than the plies left.
const Draw Outcome = 0

// stuck is the outcome of a position with no move.
const stuck Outcome = 1

// Plies returns how long a game that is not a [Draw] has left.
func (o Outcome) Plies() int { return int(o) - 1 }

// Wins reports whether the side to move wins.
func (o Outcome) Wins() bool { return o != Draw && o%2 == 0 }

// worth orders outcomes for the side to move.
func (o Outcome) worth() int {
	const distant = 256
	switch {
	case o == Draw:
		return 0
	case o.Wins():
		return distant - o.Plies()
	}
	return o.Plies() - distant
}

// before returns the outcome of a position whose best move leads to this one.
func (o Outcome) before() Outcome {
	if o == Draw {
		return Draw
	}
	return o + 1
}

// Table is one variant's endings. It is safe for several goroutines.
type Table struct {
	*index
	// groups are unpacked when they are first asked for.
	groups [mostGroups]func() []byte
}

var tables = func() map[*checkers.Variant]func() *Table {
	byVariant := map[*checkers.Variant]func() *Table{}
	for _, v := range checkers.Variants() {
		byVariant[v] = sync.OnceValue(func() *Table { return open(v) })
	}
	return byVariant
}()

// Of returns a variant's table, or nil under the house rule.
func Of(v *checkers.Variant) *Table {
	if table, ok := tables[v]; ok {
		return table()
	}
	return nil
}

func open(v *checkers.Variant) *Table {
	file := must(archives.Open("tables/" + v.Name() + ".zip"))
	files := must(zip.NewReader(file.(io.ReaderAt), must(file.Stat()).Size()))
	t := &Table{index: newIndex(v)}
	for group := range t.groups {
		t.groups[group] = sync.OnceValue(func() []byte { return must(fs.ReadFile(files, strconv.Itoa(group))) })
	}
	return t
}

// Probe returns the outcome of a position of at most [Pieces] pieces, in
// which no count towards a draw has begun. A win that one would overtake is a draw.
func (t *Table) Probe(p checkers.Position) Outcome {
	switch {
	case p.Jumpers() != 0:
		return t.afterCaptures(p)
	case !p.CanMove():
		return stuck
	}
	at := t.locate(p)
	return Outcome(t.groups[at.group]()[at.placing])
}

// afterCaptures works out a position with a capture to make. Leaving those out makes the archives smaller.
func (t *Table) afterCaptures(p checkers.Position) Outcome {
	var room [8]checkers.Move
	best := stuck
	for _, m := range p.AppendMoves(room[:0]) {
		if outcome := t.Probe(p.Play(m)).before(); outcome.worth() > best.worth() {
			best = outcome
		}
	}
	return best
}

// must is for reading the archives, which are part of the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
