// Package solver finds the exact result of Connect Four: seven columns, six
// rows and two players.
package solver

import (
	"cmp"
	"context"
)

// Solution is the result of perfect play.
type Solution struct {
	// Score is for the side to move. A draw is 0. A win is 22 less the tokens that
	// the winner has played by the end, and a loss is the negative of that.
	Score int
	// Column, from 0, is a move that gets the score, or -1 if the board is full.
	Column int
}

// Solver keeps what it learns from one position for the next. It is for one goroutine.
type Solver struct {
	megabytes int
	table     table
	// branches is the search's stack, by the number of tokens on the board.
	branches [area + 1][8]branch
	move     cells
	nodes    uint64
	// agedAt is the count of nodes when the table was last aged.
	agedAt uint64
	// interrupted is the Err of the search's context.
	interrupted func() error
	stopped     bool
}

// New returns a solver that allocates a table of this size when it first has to search.
func New(megabytes int) *Solver { return &Solver{megabytes: max(megabytes, 1)} }

// Nodes counts the positions searched so far, as a measure of work that no machine changes.
func (s *Solver) Nodes() uint64 { return s.nodes }

// Solve searches, without the book. It fails only if ctx ends first.
func (s *Solver) Solve(ctx context.Context, p Position) (Solution, error) {
	root := node{Position: p, ownThreats: p.own.threats() &^ p.taken, otherThreats: p.other().threats() &^ p.taken}
	safe := p.safe(root.otherThreats)
	switch {
	case p.taken == board:
		return Solution{Column: -1}, nil
	case p.wins() != 0:
		return Solution{Score: p.winNow(), Column: p.wins().column()}, nil
	case safe == 0:
		// Blocking one threat of two is as good as anything, and looks better.
		return Solution{Score: p.lossNext(), Column: cmp.Or(p.playable()&root.otherThreats, p.playable()).column()}, nil
	case ctx.Err() != nil:
		return Solution{}, ctx.Err()
	}
	s.prepare()
	s.interrupted, s.stopped = ctx.Err, false
	move, least, most := safe, min(p.lossNext()+1, 0), p.winNow()-1
	for least < most {
		goal := nextGoal(least, most)
		switch score := s.search(&root, goal); {
		case s.stopped:
			return Solution{}, ctx.Err()
		case score >= goal:
			least, move = score, s.move
		default:
			most = score
		}
	}
	return Solution{Score: least, Column: move.column()}, nil
}

func (s *Solver) prepare() {
	if s.table == nil {
		s.table = newTable(s.megabytes)
	}
	if s.nodes-s.agedAt > uint64(len(s.table)) {
		s.table.age()
		s.agedAt = s.nodes
	}
}

// nextGoal splits the scores that are left. It leans away from a draw, because
// a quick win is far cheaper to prove or rule out than a slow one.
func nextGoal(least, most int) int {
	middle := least + (most-least)/2
	if middle <= 0 {
		return min(middle, least/2) + 1
	}
	return max(middle, most/2) + 1
}
