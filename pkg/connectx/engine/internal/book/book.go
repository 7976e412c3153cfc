// Package book holds the opening positions that a perfect player meets, as
// first or second player, and that take too long to solve during a game.
package book

//go:generate go run ./makebook book.txt

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"sync"

	"parlor/pkg/connectx/solver"
)

// PlayingTable is the size of a solver's table, in megabytes, for which the book is deep enough.
const PlayingTable = 16

//go:embed book.txt
var text string

var builtIn = sync.OnceValue(func() Book {
	b, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return b
})

// BuiltIn returns the book in the binary, which is parsed on first use. Do not change it.
func BuiltIn() Book { return builtIn() }

// Entry is a solved position.
type Entry struct {
	solver.Solution

	// Work is the thousands of nodes that solving it took.
	Work int
}

// Book holds one of each pair of mirror images.
type Book map[solver.Position]Entry

// Find looks for a position or its mirror image.
func (b Book) Find(p solver.Position) (Entry, bool) {
	if e, ok := b[p]; ok {
		return e, true
	}
	e, ok := b[p.Mirrored()]
	e.Column = solver.Columns - 1 - e.Column
	return e, ok
}

// Line is an entry as it is stored: the moves that lead to it with the best move
// on the end, the score and the work.
func (e Entry) Line(moves string) string {
	return fmt.Sprintf("%s%d %d %d\n", moves, e.Column+1, e.Score, e.Work)
}

// Parse reads what [Entry.Line] wrote.
func Parse(lines string) (Book, error) {
	b := Book{}
	for line := range strings.Lines(lines) {
		if err := b.add(line); err != nil {
			return nil, fmt.Errorf("book line %q: %w", line, err)
		}
	}
	return b, nil
}

func (b Book) add(line string) error {
	var (
		moves string
		e     Entry
	)
	if _, err := fmt.Sscan(line, &moves, &e.Score, &e.Work); err != nil {
		return err
	}
	last := len(moves) - 1
	p, err := solver.Parse(moves[:last])
	if err != nil {
		return err
	}
	if e.Column = int(moves[last]) - '1'; !p.HasRoom(e.Column) {
		return errors.New("the best move is not legal")
	}
	b[p] = e
	return nil
}
