package solver

// nodesPerCheck is about a millisecond of search.
const nodesPerCheck = 4096

// search asks whether a node, which must have a safe move, scores at least goal.
// If so it returns a lower bound that does, and s.move is how. If not it returns
// an upper bound that does not.
//
// Arrays have eight places and indexes are masked, which saves the bounds checks.
func (s *Solver) search(n *node, goal int) int {
	s.count()
	branches := &s.branches[n.taken.count()]
	// Each of order is a branch's merit, with its index in the low three bits.
	var order [8]int
	open, top := 0, -unbounded
	for moves := n.safe(n.otherThreats); moves != 0; moves &= moves - 1 {
		b := &branches[open&7]
		merit := b.follow(n, moves.first(), goal)
		switch least, most := b.bounds(); {
		case least >= goal:
			s.move = b.move
			return least
		case most < goal:
			top = max(top, most)
		default:
			order[open&7] = merit<<3 | open
			open++
		}
	}
	// With no jump that depends on the table, the cache misses of this loop overlap.
	var buckets [8]bucket
	for i := range open {
		buckets[i&7] = *s.table.bucket(branches[i&7].key)
	}
	for i := range open {
		b := &branches[i&7]
		b.learn(buckets[i&7].find(b.key))
		if least, _ := b.bounds(); least >= goal {
			s.move = b.move
			return least
		}
		for j := i; j > 0 && order[j&7] > order[(j-1)&7]; j-- {
			order[j&7], order[(j-1)&7] = order[(j-1)&7], order[j&7]
		}
	}
	for _, ranked := range order[:open] {
		b := &branches[ranked&7]
		score := b.sign * s.try(b, b.turned(goal))
		if score >= goal || s.stopped {
			s.move = b.move
			return score
		}
		top = max(top, score)
	}
	return top
}

// try is search through the table. It looks again, since an earlier branch may have led to the same key.
func (s *Solver) try(b *branch, goal int) int {
	slot := s.table.bucket(b.key)
	switch b.learn(slot.find(b.key)); {
	case b.least >= goal:
		return b.least
	case b.most < goal:
		return b.most
	}
	before := s.nodes
	score := s.search(&b.node, goal)
	switch {
	case s.stopped:
	case score >= goal:
		slot.store(b.key, score, b.most, s.nodes-before)
	default:
		slot.store(b.key, b.least, score, s.nodes-before)
	}
	return score
}

func (s *Solver) count() {
	if s.nodes++; s.nodes%nodesPerCheck == 0 {
		s.stopped = s.interrupted() != nil
	}
}
