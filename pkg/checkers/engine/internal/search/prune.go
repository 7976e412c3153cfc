package search

import (
	"math"

	"parlor/pkg/checkers"
)

// This file decides what is searched less deeply, or not at all. A move is left
// out only while scouting, when the question is whether a score reaches a
// bound, and not what it is. Margins are in the network's points.

// clearsEasily reports whether a shallow search beats beta by so much that it can stand in for the deep one.
func (s *search) clearsEasily(p checkers.Position, beta, depth, ply int) bool {
	if depth < 3 || max(beta, -beta) >= known || !s.frames[ply].canJump && s.evaluate(p, ply) < beta {
		return false
	}
	bar := beta + 6 + 2*depth
	return s.negamax(p, bar-1, bar, depth*2/5, ply) >= bar
}

// isHopeless reports whether a move that is not the first tried, and leads to next, is not worth a look.
// A sacrifice always is, since it may begin a combination.
func (s *search) isHopeless(p, next checkers.Position, alpha, depth, tried, ply int) bool {
	const futileDepth, futileMargin = 2, 8
	switch {
	case !s.learned || next.Jumpers() != 0:
		return false
	case tried >= 3+depth*depth:
		return true
	}
	return depth <= futileDepth && s.evaluate(p, ply)+futileMargin*depth <= alpha && next.Pass().Jumpers() == 0
}

// reduction is how many plies less a step gets for coming late in the order.
// A sacrifice loses one more, which the forced capture gives back.
func reduction(depth, tried int, scouting, sacrifice bool) int {
	less := int(reductions[depth&63][min(tried, 63)])
	if !scouting {
		less = max(less-1, 0)
	}
	if sacrifice && less > 0 {
		less++
	}
	return less
}

var reductions = func() (byDepthAndTried [64][64]uint8) {
	for depth := 3; depth < 64; depth++ {
		for tried := 2; tried < 64; tried++ {
			byDepthAndTried[depth][tried] = uint8(0.6 + 0.55*math.Log(float64(depth))*math.Log(float64(tried+1)))
		}
	}
	return byDepthAndTried
}()
