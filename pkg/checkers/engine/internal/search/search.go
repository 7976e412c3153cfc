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
	// known is more than any guess. A score beyond it comes from the end of a game or from the endgame table.
	known = 4000

	maxDepth = 62
	maxPly   = 127
	// maxMoves is the most moves that are searched in one position, which only
	// a set position crowded with flying kings can exceed.
	maxMoves = 160

	// pollNodes is how often the limits are checked: every tenth of a millisecond or so.
	pollNodes = 256
)

// search is a principal-variation search. It allocates nothing but room in its table.
type search struct {
	ctx              context.Context
	limits           Limits
	optionalCaptures bool
	careless         bool
	scores
	// endings is nil when the rules of thumb judge.
	endings *endgame.Table

	table table
	// earlier is the last search's table if this one may use it, and is otherwise empty.
	earlier table
	// remembered is the last search's variant, if that search was one that remembers.
	remembered *checkers.Variant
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
	// idle is the number of plies since a capture or a man's move.
	idle int
	// canJump says that the side to move has a capture.
	canJump bool
	moves   [maxMoves]checkers.Move
	order   [maxMoves]int32
}

// play makes a move and fills in the next frame.
func (s *search) play(p checkers.Position, m checkers.Move, ply int) checkers.Position {
	f, child := &s.frames[ply], &s.frames[ply+1]
	child.idle, child.count = 0, checkers.DrawCount{}
	// Every counted draw needs a king on the board.
	if p.Kings() != 0 {
		child.count = f.count.After(p, m)
		if m.Captured == 0 && p.Kings().Has(m.From) {
			child.idle = f.idle + 1
		}
	}
	next := p.Play(m)
	child.key, child.canJump = hash(next), next.Jumpers() != 0
	return next
}

// visit counts a position, and returns its score if that needs no search.
func (s *search) visit(p checkers.Position, ply int) (score int, settled bool) {
	if s.nodes++; s.nodes%pollNodes == 0 && !s.stopped {
		s.stopped = s.ctx.Err() != nil || s.limits.Nodes > 0 && s.nodes >= s.limits.Nodes
	}
	f := &s.frames[ply]
	switch {
	case s.stopped, f.count.Drawn() && p.CanMove(), f.idle >= 4 && s.repeats(ply):
		return 0, true
	case s.inTable(p):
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
		// The network sees a threat for itself, but the rules of thumb need a move to answer it.
		return s.quiesce(p, alpha, beta, ply, !s.learned)
	}
	if score, settled := s.visit(p, ply); settled {
		return score
	}
	stored := s.recall(depth, ply)
	if scouting := beta-alpha == 1; scouting {
		if score := stored.scoreAt(ply); stored.depth() >= depth && stored.settles(score, beta) {
			return score
		}
		if s.learned && s.clearsEasily(p, beta, depth, ply) {
			return beta
		}
	}
	score, move := s.expand(p, alpha, beta, depth, ply, stored.move)
	if score <= alpha && stored.move != noMove {
		// When every move fails, their order says nothing.
		move = stored.move
	}
	if !s.stopped {
		s.table.store(s.frames[ply].key, newEntry(score, alpha, beta, depth, ply, move))
	}
	return score
}

// recall finds what is known of the position at ply.
func (s *search) recall(depth, ply int) entry {
	f := &s.frames[ply]
	stored := s.table.find(f.key)
	// While a count towards a draw runs, a score depends on the moves that led there.
	if stored.depth() < depth && depth >= 2 && len(s.earlier.buckets) > 0 && f.count == (checkers.DrawCount{}) {
		if old := s.earlier.find(f.key); old.depth() >= depth || old.depth() > stored.depth()+2 {
			return old
		}
	}
	return stored
}

// expand searches the moves of p, starting with the one at index first, and
// returns the best score and the index of its move.
func (s *search) expand(p checkers.Position, alpha, beta, depth, ply int, first uint8) (best int, bestMove uint8) {
	f, scouting := &s.frames[ply], beta-alpha == 1
	moves := f.generate(p)
	if len(moves) == 1 || f.canJump && s.learned {
		depth++
	}
	order := s.weigh(f, p.Turn(), moves, first)
	best, bestMove = ply-win, noMove
	for tried := range moves {
		index := pick(order, tried)
		m := moves[index]
		late := tried > 0 && m.Captured == 0 && !m.Crowns
		if late && scouting && best > -known && s.isHopeless(p, p.Play(m), alpha, depth, tried, ply) {
			continue
		}
		next, score := s.play(p, m, ply), alpha+1
		if tried > 0 {
			less := 0
			if late {
				less = reduction(depth, tried, scouting, s.frames[ply+1].canJump)
			}
			score = s.scout(next, alpha, depth-1, less, ply+1)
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

// scout asks only whether the move that led to next beats alpha. It looks less deep first, and in full if that says so.
func (s *search) scout(next checkers.Position, alpha, depth, less, ply int) int {
	score := -s.negamax(next, -alpha-1, -alpha, depth-less, ply)
	if less > 0 && score > alpha {
		return -s.negamax(next, -alpha-1, -alpha, depth, ply)
	}
	return score
}

// quiesce plays out the captures, so that only calm positions are judged. With
// mayParry, a side that is under threat gets one move to answer it.
func (s *search) quiesce(p checkers.Position, alpha, beta, ply int, mayParry bool) int {
	if score, settled := s.visit(p, ply); settled {
		return score
	}
	f := &s.frames[ply]
	parrying := mayParry && !f.canJump && p.Pass().Jumpers() != 0
	if s.careless || !f.canJump && !parrying {
		return s.evaluate(p, ply)
	}
	best := ply - win
	if f.canJump && s.optionalCaptures {
		best = s.evaluate(p, ply)
	}
	for _, m := range f.generate(p) {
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
	const fade = 256
	f := &s.frames[ply]
	score := s.score(p, f.key)
	if score == -win {
		return ply - win
	}
	return score * (fade - min(f.idle, fade/2)) / fade
}

func (f *frame) generate(p checkers.Position) []checkers.Move {
	moves := p.AppendMoves(f.moves[:0])
	return moves[:min(len(moves), maxMoves)]
}
