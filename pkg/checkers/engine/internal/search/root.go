package search

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/endgame"
)

// candidate is a move from the position that was asked about.
type candidate struct {
	route checkers.Route
	// whim is added to the score when candidates are compared.
	whim  int
	score int
}

func candidates(p checkers.Position, whim int, rng *rand.Rand) []candidate {
	var list []candidate
	for _, route := range p.Routes() {
		c := candidate{route: route}
		if whim > 0 {
			c.whim = rng.IntN(whim + 1)
		}
		list = append(list, c)
	}
	return list
}

// prepare forgets the last search and takes in the game so far.
func (s *search) prepare(ctx context.Context, h *checkers.History, limits Limits) {
	p := h.Position()
	s.ctx, s.limits, s.nodes, s.stopped, s.careless = ctx, limits, 0, false, false
	s.optionalCaptures = p.Variant().OptionalCaptures()
	s.endings = nil
	if s.learned {
		s.endings = endgame.Of(p.Variant())
	}
	s.earlier.buckets = s.earlier.buckets[:0]
	if limits.Remembers && s.remembered == p.Variant() {
		s.table, s.earlier = s.earlier, s.table
	}
	if s.remembered = nil; limits.Remembers {
		s.remembered = p.Variant()
	}
	s.table.reset()
	s.merit = [2][64][64]int16{}
	if s.frames == nil {
		s.frames = new([maxPly + 1]frame)
	}

	s.past = s.past[:0]
	for past := h.Previous(); past != nil && onlyKingsMoved(past.Position(), p); past = past.Previous() {
		s.past = append(s.past, hash(past.Position()))
	}
	root := &s.frames[0]
	root.key, root.count, root.idle = hash(p), h.DrawCount(), len(s.past)
}

func onlyKingsMoved(a, b checkers.Position) bool {
	return pieces(a)&^a.Kings() == pieces(b)&^b.Kings() && a.Kings().Count() == b.Kings().Count()
}

func pieces(p checkers.Position) checkers.Bitboard {
	return p.Pieces(checkers.White) | p.Pieces(checkers.Black)
}

// deepen searches one ply further each time, and yields each depth once the best
// so many candidates stand at the front of the list, in order.
func (s *search) deepen(p checkers.Position, list []candidate, lines int) iter.Seq[int] {
	deepest := maxDepth
	if s.limits.Depth > 0 {
		deepest = min(s.limits.Depth, maxDepth)
	}
	return func(yield func(int) bool) {
		for depth := 1; depth <= deepest; depth++ {
			s.table.growFor(s.nodes)
			for line := 0; line < lines && !s.stopped; line++ {
				s.aspire(p, list[line:], depth)
			}
			if s.stopped {
				return
			}
			// A later line can come out better than an earlier one, which was searched with less in the table.
			slices.SortStableFunc(list[:lines], func(a, b candidate) int { return b.score - a.score })
			// Reductions can hide a quicker win, so look a little beyond the one found.
			unproved := func(c candidate) bool { return win-max(c.score, -c.score)+2 > depth }
			if !yield(depth) || s.inTable(p) || !slices.ContainsFunc(list[:lines], unproved) {
				return
			}
		}
	}
}

// aspire expects the score to stay near the last one, and widens its bounds until it lies between them.
func (s *search) aspire(p checkers.Position, list []candidate, depth int) {
	alpha, beta, width := -infinity, infinity, 12
	if last := list[0].score; depth >= 4 && max(last, -last) < known {
		alpha, beta = last-width, last+width
	}
	for {
		score := s.rank(p, list, alpha, beta, depth)
		switch width *= 3; {
		case s.stopped:
			return
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// rank moves the best candidate to the front, and returns its score or a bound on it. A search that is
// cut short leaves a sound choice there, since the previous best is searched first.
func (s *search) rank(p checkers.Position, list []candidate, floor, beta, depth int) int {
	for i, c := range list {
		next := s.play(p, c.route.Move, 0)
		alpha := floor
		if i > 0 {
			alpha = c.scoreToBeat(list[0])
			if s.scout(next, alpha, depth-1, 0, 1) <= alpha {
				continue
			}
		}
		c.score = -s.negamax(next, -max(beta, alpha+1), -alpha, depth-1, 1)
		if s.stopped {
			break
		}
		if i == 0 || c.score > alpha {
			copy(list[1:], list[:i])
			list[0] = c
			if c.score <= floor || c.score >= beta {
				break
			}
		}
	}
	return list[0].score
}

// scoreToBeat is what c must exceed to be preferred. Whim has no say in a
// proved result, or a win could be put off for ever.
func (c candidate) scoreToBeat(best candidate) int {
	if best.score > proved || best.score < -proved {
		return best.score
	}
	return best.score + best.whim - c.whim
}

// repeats reports whether the position at ply is as good as drawn by
// repetition: it has arisen once already in the search, or twice in the game.
func (s *search) repeats(ply int) bool {
	f := &s.frames[ply]
	for back := 4; back <= min(f.idle, ply); back += 2 {
		if s.frames[ply-back].key == f.key {
			return true
		}
	}
	if f.idle <= ply {
		return false
	}
	first := slices.Index(s.past, f.key)
	return first >= 0 && slices.Contains(s.past[first+1:], f.key)
}
