package engine

import (
	"context"
	"slices"
)

const (
	// won, less the number of moves up to the winning one, is the score of a win.
	won = 30_000
	// proven is the least score of a win, and more than any evaluation.
	proven = won - maxCells - 2
	// beyond is outside every score, whim included.
	beyond = 32_000
	// nodesPerCheck is about a third of a millisecond of search.
	nodesPerCheck = 1024
)

// search is an alpha-beta search in which player 0 faces all the others as one side.
type search struct {
	*grid

	table *table
	done  <-chan struct{}
	// history rises for a player's cell whenever playing there refutes a line.
	history      [maxCells][maxPlayers]int
	nodes, limit int
	stopped      bool
}

// choice is a move for player 0.
type choice struct {
	column, score int
	// whim is added to the score in comparing moves, unless the result is proven.
	whim int
	// exact says that the score comes from looking to the end of the round, so that 0 is a draw.
	exact bool
}

// best deepens the search until it reaches a limit or proves the result. The
// first pass always finishes, so there is an answer even with no time.
func (e *Engine) best(ctx context.Context, g *grid, choices []choice, limits level) choice {
	clear(e.table[:])
	s := search{grid: g, table: e.table}
	for depth := 1; depth <= min(limits.depth, g.empty); depth++ {
		s.rank(choices, depth)
		choices[0].exact = depth == g.empty && !s.stopped
		if s.stopped || ctx.Err() != nil || isProven(choices[0].score) {
			break
		}
		s.done, s.limit = ctx.Done(), limits.nodes
	}
	return choices[0]
}

func isProven(score int) bool { return score >= proven || score <= -proven }

// rank brings the best choice to the front. If it is stopped, that is the best of those it finished.
func (s *search) rank(choices []choice, depth int) {
	top, wins := -beyond, s.look(0).wins
	for i, c := range choices {
		floor := top
		if !isProven(top) {
			floor -= c.whim
		}
		c.score = won - 1
		if !wins.has(c.column) {
			c.score = s.try(c.column, 0, depth, 1, floor, beyond)
		}
		if s.stopped {
			return
		}
		if c.score <= floor {
			continue
		}
		if top = c.score; !isProven(top) {
			top += c.whim
		}
		copy(choices[1:], choices[:i])
		choices[0] = c
	}
}

// try scores a move that does not win at once, for the mover's side. Ply counts moves from 1.
func (s *search) try(column, player, depth, ply, alpha, beta int) int {
	s.drop(column, player)
	var score int
	if next := s.after(player); player == 0 || next == 0 {
		score = -s.score(next, depth-1, ply+1, -beta, -alpha)
	} else {
		score = s.score(next, depth-1, ply+1, alpha, beta)
	}
	s.lift(column, player)
	return score
}

// score is the worth of the position to the side of the player on turn.
func (s *search) score(player, depth, ply, alpha, beta int) int {
	if s.empty == 0 || s.spent() {
		return 0
	}
	o := s.look(player)
	moves := o.safe()
	switch {
	case o.wins != 0:
		return won - ply
	case moves == 0 && (player == 0 || s.after(player) == 0):
		return -(won - ply - 1)
	case moves == 0:
		return won - ply - 1
	case depth <= 0 && (o.blocks == 0 || s.limit == 0):
		if player == 0 {
			return s.lead()
		}
		return -s.lead()
	case o.blocks != 0 && s.limit > 0:
		// A forced reply costs no depth, so a chain of threats is followed to its end.
		depth++
	}
	return s.expand(moves, player, depth, ply, alpha, beta)
}

func (s *search) spent() bool {
	if s.nodes++; s.nodes%nodesPerCheck == 0 && s.limit > 0 {
		select {
		case <-s.done:
			s.stopped = true
		default:
			s.stopped = s.nodes >= s.limit
		}
	}
	return s.stopped
}

// expand tries each move. A position has the same ply wherever it turns up in
// one search, so the table's scores of wins need no adjusting.
func (s *search) expand(moves columns, player, depth, ply, alpha, beta int) int {
	slot, first := s.table.slot(s.key), -1
	if slot.key == s.key {
		switch first = int(slot.column); {
		case int(slot.depth) < depth:
		case int(slot.least) >= beta || slot.least == slot.most:
			return int(slot.least)
		case int(slot.most) <= alpha:
			return int(slot.most)
		}
	}
	top := -beyond
	for _, column := range s.sorted(make([]int, 0, maxColumns), moves, player, first) {
		if score := s.try(column, player, depth, ply, max(alpha, top), beta); score > top {
			top, first = score, column
		}
		if s.stopped {
			return 0
		}
		if top >= beta {
			s.history[s.landing(column)][player] += depth * depth
			break
		}
	}
	*slot = entry{key: s.key, least: -beyond, most: beyond, depth: int8(depth), column: int8(first)}
	if top > alpha {
		slot.least = int16(top)
	}
	if top < beta {
		slot.most = int16(top)
	}
	return top
}

// sorted appends the moves in the order to try them: first, then by history, then from the middle.
func (s *search) sorted(list []int, moves columns, player, first int) []int {
	for _, column := range s.order {
		if !moves.has(column) || column == first {
			continue
		}
		list = append(list, column)
		merit := s.history[s.landing(column)][player]
		for i := len(list) - 1; i > 0 && s.history[s.landing(list[i-1])][player] < merit; i-- {
			list[i-1], list[i] = list[i], list[i-1]
		}
	}
	if first >= 0 && moves.has(first) {
		return slices.Insert(list, 0, first)
	}
	return list
}
