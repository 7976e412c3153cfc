package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"parlor/pkg/checkers"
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
	s.ctx, s.limits, s.nodes, s.stopped = ctx, limits, 0, false
	s.optionalCaptures = p.Variant().OptionalCaptures()
	s.english = p.Variant().Name() == checkers.English.Name()
	s.endgames = p.Variant() == checkers.English && !limits.NoEndgames
	s.judge = judges[p.Variant().Name()]
	s.table.reset(limits)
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

// deepen searches one ply further each time, and returns the best candidate so far when it must stop.
func (s *search) deepen(p checkers.Position, list []candidate) candidate {
	deepest := maxDepth
	if s.limits.Depth > 0 {
		deepest = min(s.limits.Depth, maxDepth)
	}
	for depth := 1; depth <= deepest && !s.stopped; depth++ {
		s.rank(p, list, depth)
		// Reductions can hide a quicker win, so look a little beyond the one found.
		if plies := win - max(list[0].score, -list[0].score); plies+2 <= depth {
			break
		}
	}
	return list[0]
}

// rank moves the best candidate to the front. A search that is cut short
// leaves a sound choice there, since the previous best is searched first.
func (s *search) rank(p checkers.Position, list []candidate, depth int) {
	for i, c := range list {
		next := s.play(p, c.route.Move, 0)
		alpha := -infinity
		if i > 0 {
			alpha = c.scoreToBeat(list[0])
			if -s.negamax(next, -alpha-1, -alpha, depth-1, 1) <= alpha {
				continue
			}
		}
		c.score = -s.negamax(next, -infinity, -alpha, depth-1, 1)
		if s.stopped {
			return
		}
		if c.score > alpha {
			copy(list[1:], list[:i])
			list[0] = c
		}
	}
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
