package search

import "parlor/pkg/checkers"

const (
	// noMove is an index that no move has.
	noMove = 255
	// maxMerit bounds a move's merit either way.
	maxMerit = 1 << 13
)

// weigh returns a number for each move, higher for those to try sooner, with
// the move's index in its low byte.
func (s *search) weigh(f *frame, turn checkers.Color, moves []checkers.Move, first uint8) []int32 {
	order := f.order[:len(moves)]
	for i, m := range moves {
		weight := int32(*s.meritOf(turn, m)) + int32(m.Captured.Count())*2*maxMerit
		if i == int(first) {
			weight = 1 << 22
		}
		order[i] = weight<<8 | int32(i)
	}
	return order
}

// pick brings the best untried move to order[tried] and returns its index.
// Most positions need only a move or two, so this beats sorting.
func pick(order []int32, tried int) uint8 {
	best := order[tried]
	for i := tried + 1; i < len(order); i++ {
		best, order[i] = max(best, order[i]), min(best, order[i])
	}
	order[tried] = best
	return uint8(best)
}

// credit rewards the last move tried, which refuted the position, at the cost of those before it.
func (s *search) credit(turn checkers.Color, moves []checkers.Move, tried []int32, depth int) {
	step := min(depth*depth*16, maxMerit/4)
	for i, weight := range tried {
		merit, goal := s.meritOf(turn, moves[uint8(weight)]), -maxMerit
		if i == len(tried)-1 {
			goal = maxMerit
		}
		*merit += int16((goal - int(*merit)) * step / maxMerit)
	}
}

func (s *search) meritOf(turn checkers.Color, m checkers.Move) *int16 {
	return &s.merit[turn&1][m.From&63][m.To&63]
}
