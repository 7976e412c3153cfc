// Command makebook adds the positions that a book file lacks. It goes breadth
// first and writes each line as it is solved, so it can be stopped and started
// again, and the file is a usable book at any time.
package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"strconv"

	"parlor/pkg/connectx/engine/internal/book"
	"parlor/pkg/connectx/solver"
)

const (
	// Positions of up to shallow moves are nearly all slow. They share a large
	// table, which hides their true work, so the book always goes on past them.
	shallow    = 5
	largeTable = 1024
)

func main() {
	quick := flag.Int("quick", 400, "end the book at positions that take at most this many thousand nodes")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: makebook [-quick N] FILE")
	}
	if err := run(flag.Arg(0), *quick); err != nil {
		log.Fatal(err)
	}
}

func run(path string, quick int) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	text, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	stored, err := book.Parse(string(text))
	if err != nil {
		return err
	}
	m := maker{out: file, stored: stored, large: solver.New(largeTable)}
	return m.walk(quick)
}

type maker struct {
	out    io.Writer
	stored book.Book
	large  *solver.Solver
}

// walk visits the positions in which the perfect player is to move.
func (m maker) walk(quick int) error {
	seen := book.Book{}
	for queue := append([]string{""}, replies("")...); len(queue) > 0; queue = queue[1:] {
		moves := queue[0]
		p, err := solver.Parse(moves)
		if _, again := seen.Find(p); err != nil || again {
			continue
		}
		e, ok := m.stored.Find(p)
		if !ok {
			if e, err = m.add(moves, p); err != nil {
				return err
			}
		}
		seen[p] = e
		if len(moves) <= shallow || e.Work > quick {
			queue = append(queue, replies(moves+strconv.Itoa(e.Column+1))...)
		}
	}
	log.Printf("the book is complete, with %d positions", len(seen))
	return nil
}

// add measures the work of a deep position as a game would meet it, with an empty table.
func (m maker) add(moves string, p solver.Position) (book.Entry, error) {
	s := m.large
	if len(moves) > shallow {
		s = solver.New(book.PlayingTable)
	}
	before := s.Nodes()
	solution, err := s.Solve(context.Background(), p)
	if err != nil {
		return book.Entry{}, err
	}
	e := book.Entry{Solution: solution, Work: int((s.Nodes() - before) / 1000)}
	_, err = io.WriteString(m.out, e.Line(moves))
	return e, err
}

// replies includes moves that are illegal or end the round.
func replies(moves string) []string {
	var list []string
	for column := range solver.Columns {
		list = append(list, moves+strconv.Itoa(column+1))
	}
	return list
}
