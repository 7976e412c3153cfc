package search

import (
	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/network"
)

const (
	// Past clearLead the result is hardly in doubt, so the network learns little
	// about more or less. Pieces then count again, fully from twice that.
	clearLead = 3 * network.Scale / 2
	// The cache is 128 kB. Its slots hold a score in the low bits of its position's key.
	cacheSlots = 1 << 14
	scoreBits  = 16
)

// scores judges positions without looking ahead.
type scores struct {
	thumb *rulesOfThumb
	// learned says that the network judges, and not the rules of thumb.
	learned bool
	weights *network.Weights
	network *network.Judge
	// cache holds the network's scores, which never change.
	cache *[cacheSlots]uint64
}

// judgeBy chooses the weights, or with nil the variant's rules of thumb.
func (s *scores) judgeBy(v *checkers.Variant, w *network.Weights) {
	s.thumb, s.learned = thumbs[v.Name()], w != nil
	if s.learned && w != s.weights {
		s.weights, s.network, s.cache = w, network.NewJudge(v, w), new([cacheSlots]uint64)
	}
}

// score is for the side to move. It is -win if that side cannot move.
func (s *scores) score(p checkers.Position, key uint64) int {
	if !s.learned {
		return s.afresh(p)
	}
	slot := &s.cache[key%cacheSlots]
	if *slot>>scoreBits != key>>scoreBits {
		*slot = key>>scoreBits<<scoreBits | uint64(uint16(s.afresh(p)))
	}
	return int(int16(*slot))
}

func (s *scores) afresh(p checkers.Position) int {
	switch {
	case !p.CanMove():
		return -win
	case s.learned:
		return s.withPieces(p, s.network.Score(p))
	}
	return s.thumb.score(p)
}

// withPieces adds to a clear lead the pieces that it rests on, beyond the first two.
func (s *scores) withPieces(p checkers.Position, score int) int {
	past := min(max(score, -score)-clearLead, clearLead)
	if past <= 0 {
		return score
	}
	const counted, most = 2 * manValue, known / 2
	if score > 0 {
		return min(score+max(s.thumb.score(p)-counted, 0)*past/clearLead, most)
	}
	return max(score+min(s.thumb.score(p)+counted, 0)*past/clearLead, -most)
}
