package search

import (
	"context"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/endgame"
)

const (
	// win is the score of a side that has won. Each ply on the way costs one.
	win      = 30000
	proved   = win - 1000
	infinity = win + 1

	maxDepth = 64
	maxPly   = 127
	// maxMoves is the most moves that are searched in one position, which only
	// a set position crowded with flying kings can exceed.
	maxMoves = 160

	// pollNodes is how often the limits are checked: every fifth of a millisecond or so.
	pollNodes = 1024
)

// search is a principal-variation search. It allocates nothing once prepared.
type search struct {
	ctx              context.Context
	limits           Limits
	optionalCaptures bool
	english          bool
	endgames         bool
	careless         bool
	judge            judge

	table table
	// merit is how often a move, by side and squares, has refuted others.
	merit  [2][64][64]int16
	frames *[maxPly + 1]frame
	// past holds the keys of the game's positions that could still recur.
	past []uint64

	nodes   int
	stopped bool
}

// frame is the search's memory for one ply.
type frame struct {
	key   uint64
	count checkers.DrawCount
	drawn bool
	// idle is the number of plies since a capture or a man's move.
	idle  int
	moves [maxMoves]checkers.Move
	order [maxMoves]int32
}

// play makes a move and fills in the next frame.
func (s *search) play(p checkers.Position, m checkers.Move, ply int) checkers.Position {
	f, child := &s.frames[ply], &s.frames[ply+1]
	child.idle = 0
	if m.Captured == 0 && p.Kings().Has(m.From) {
		child.idle = f.idle + 1
	}
	switch {
	case s.english:
		// Its one counted draw needs no DrawCount, which takes a sixth of the time.
		child.drawn = child.idle >= idleLimit
	case p.Kings() == 0:
		// Every counted draw needs a king on the board.
		child.count, child.drawn = checkers.DrawCount{}, false
	default:
		child.count = f.count.After(p, m)
		child.drawn = child.count.Drawn()
	}
	next := p.Play(m)
	child.key = hash(next)
	return next
}

// visit counts a position, and returns its score if that needs no search.
func (s *search) visit(p checkers.Position, ply int) (score int, settled bool) {
	if s.nodes++; s.nodes%pollNodes == 0 && !s.stopped {
		s.stopped = s.ctx.Err() != nil || s.limits.Nodes > 0 && s.nodes >= s.limits.Nodes
	}
	f := &s.frames[ply]
	switch {
	case s.stopped, f.drawn && p.CanMove(), f.idle >= 4 && s.repeats(ply):
		return 0, true
	case s.endgames && pieces(p).Count() <= endgame.Pieces:
		return s.lookUp(p, ply), true
	case ply == maxPly:
		return s.evaluate(p, ply), true
	}
	return 0, false
}

// negamax returns the score of p, or a bound on it if that lies outside alpha
// and beta. The result means nothing once the search has stopped.
func (s *search) negamax(p checkers.Position, alpha, beta, depth, ply int) int {
	if depth <= 0 {
		return s.quiesce(p, alpha, beta, ply, true)
	}
	if score, settled := s.visit(p, ply); settled {
		return score
	}
	key, scouting := s.frames[ply].key, beta-alpha == 1
	known, found := s.table.find(key)
	if found && scouting && int(known.depth) >= depth {
		if score := known.scoreAt(ply); known.settles(score, beta) {
			return score
		}
	}
	// A shallow search that clears beta by a margin stands in for the deep one.
	if scouting && depth >= 3 && beta < proved && beta > -proved {
		margin := 12 + 4*depth
		if s.evaluate(p, ply) >= beta {
			if score := s.negamax(p, beta+margin-1, beta+margin, depth*2/5, ply); score >= beta+margin {
				return beta
			}
		}
	}
	score, move := s.expand(p, alpha, beta, depth, ply, known.move)
	if !s.stopped {
		s.table.store(newEntry(key, score, alpha, beta, depth, ply, move))
	}
	return score
}

// expand searches the moves of p, starting with the one at index first, and
// returns the best score and the index of its move.
func (s *search) expand(p checkers.Position, alpha, beta, depth, ply int, first uint8) (best int, bestMove uint8) {
	f := &s.frames[ply]
	moves := f.generate(p)
	if len(moves) == 1 {
		depth++
	}
	order := s.weigh(f, p.Turn(), moves, first)
	best, bestMove = ply-win, noMove
	for tried := range moves {
		index := pick(order, tried)
		m := moves[index]
		next := s.play(p, m, ply)
		score := alpha + 1
		if tried > 0 {
			less := reduction(m, depth, tried, beta-alpha == 1)
			score = -s.negamax(next, -alpha-1, -alpha, depth-1-less, ply+1)
			if less > 0 && score > alpha {
				score = -s.negamax(next, -alpha-1, -alpha, depth-1, ply+1)
			}
		}
		if tried == 0 || score > alpha && score < beta {
			score = -s.negamax(next, -beta, -alpha, depth-1, ply+1)
		}
		if score > best {
			best, bestMove, alpha = score, index, max(alpha, score)
		}
		if score >= beta {
			s.credit(p.Turn(), moves, order[:tried+1], depth)
			break
		}
	}
	return best, bestMove
}

// reduction is how many plies less a move gets for coming late in the order.
func reduction(m checkers.Move, depth, tried int, scouting bool) int {
	switch {
	case depth < 3 || m.Captured != 0 || m.Crowns || tried < 2:
		return 0
	case scouting && depth >= 5 && tried >= 4:
		return 2
	}
	return 1
}

// quiesce plays out the captures, so that only calm positions are judged. With
// mayParry, a side that is under threat gets one move to answer it.
func (s *search) quiesce(p checkers.Position, alpha, beta, ply int, mayParry bool) int {
	if score, settled := s.visit(p, ply); settled {
		return score
	}
	canJump := p.Jumpers() != 0
	parrying := mayParry && !canJump && p.Pass().Jumpers() != 0
	if s.careless || !canJump && !parrying {
		return s.evaluate(p, ply)
	}
	best := ply - win
	if canJump && s.optionalCaptures {
		best = s.evaluate(p, ply)
	}
	for _, m := range s.frames[ply].generate(p) {
		if best >= beta {
			break
		}
		if parrying || m.Captured != 0 {
			best = max(best, -s.quiesce(s.play(p, m, ply), -beta, -max(alpha, best), ply+1, mayParry && !parrying))
		}
	}
	return best
}

// evaluate judges p as it stands. A lead fades while only kings move, which
// makes the side that has it press on before the game is drawn.
func (s *search) evaluate(p checkers.Position, ply int) int {
	if !p.CanMove() {
		return ply - win
	}
	const fade = 256
	return s.judge.Score(p) * (fade - s.frames[ply].idle) / fade
}

func (f *frame) generate(p checkers.Position) []checkers.Move {
	moves := p.AppendMoves(f.moves[:0])
	return moves[:min(len(moves), maxMoves)]
}
