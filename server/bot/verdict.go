package bot

import (
	"cmp"
	"slices"

	"parlor/pkg/game"
)

const (
	inaccuracy = "inaccuracy"
	mistake    = "mistake"
	blunder    = "blunder"
)

// The least fall in a seat's chances that earns each verdict.
const inaccuracyFall, mistakeFall, blunderFall = 0.2, 0.35, 0.6

// prospect is what a position holds for one seat, as in [game.Advice].
type prospect struct {
	chances float64
	proved  bool
}

// forSeat turns seat 0's prospect into a seat's, or back.
func (p prospect) forSeat(seat int) prospect {
	if seat != 0 {
		p.chances = -p.chances
	}
	return p
}

// judge gives a step the verdict on the move that was played from it. The prospect after that move is seat 0's.
func (advise adviser) judge(s *step, state game.State, played string, after prospect) error {
	if allowsWin(state, played) {
		// However lost the game was, the opponent still had to find the way. Where nothing holds out, nothing is marked.
		moves := append([]string{s.Best}, state.Legal()...)
		if i := slices.IndexFunc(moves, func(move string) bool { return !allowsWin(state, move) }); i >= 0 {
			s.Verdict = blunder
			s.recommend(state, moves[i])
		}
		return nil
	}
	if played == s.Best {
		return nil
	}
	seat := state.Turn()
	before := s.prospect.forSeat(seat)
	if !after.proved && winsAtOnce(state, s.Best) {
		// A win that was there to take has not gone out of sight: it was passed up, so the whole fall counts.
		before = prospect{chances: 1}
	}
	s.Verdict = verdict(before, after.forSeat(seat))
	if s.Verdict == "" || s.prospect.proved || !after.proved {
		return nil
	}
	// The proof may only now have come within the engine's sight, and hold for its own move too.
	instead, err := advise.prospectAfter(state, s.Best)
	if instead.proved {
		s.Verdict = verdict(instead.forSeat(seat), after.forSeat(seat))
	}
	return err
}

// verdict compares the mover's prospects before and after a move.
func verdict(before, after prospect) string {
	fall := before.chances - after.chances
	switch {
	case before.proved && after.proved && cmp.Compare(after.chances, 0) < cmp.Compare(before.chances, 0):
		return blunder
	case before.proved && after.proved:
		fall = min(fall, mistakeFall)
	case before.proved:
		// The proof may only have gone out of sight, so a blunder must also leave the mover far behind.
		fall = min(fall, max(mistakeFall, -after.chances))
	}
	switch {
	case fall >= blunderFall:
		return blunder
	case fall >= mistakeFall:
		return mistake
	case fall >= inaccuracyFall:
		return inaccuracy
	}
	return ""
}

// prospectAfter returns seat 0's prospect after a legal move.
func (advise adviser) prospectAfter(state game.State, move string) (prospect, error) {
	next, err := play(state, move)
	if err != nil {
		return prospect{}, err
	}
	if len(next.Legal()) == 0 {
		return resultOf(state, next), nil
	}
	s, err := advise.evaluate(next)
	return s.prospect, err
}

// allowsWin reports whether the opponent can answer a move by winning the game or the round.
func allowsWin(state game.State, move string) bool {
	next, err := play(state, move)
	return err == nil && next.Turn() != state.Turn() && slices.ContainsFunc(next.Legal(), func(reply string) bool {
		return winsAtOnce(next, reply)
	})
}

// winsAtOnce reports whether a move wins the game or the round.
func winsAtOnce(state game.State, move string) bool {
	end, err := play(state, move)
	return err == nil && resultOf(state, end).forSeat(state.Turn()).chances > 0
}

func play(state game.State, move string) (game.State, error) {
	return state.Apply(game.Action{Type: game.Move, Seat: state.Turn(), Move: move})
}

// resultOf returns seat 0's result in the game or round that ended between two positions. It is level if none did.
func resultOf(before, after game.State) prospect {
	switch outcome := after.Outcome(); {
	case outcome == nil:
		return prospect{float64(roundsAhead(after) - roundsAhead(before)), true}
	case outcome.Winner == game.Nobody:
		return prospect{0, true}
	default:
		return prospect{1, true}.forSeat(outcome.Winner)
	}
}

// roundsAhead is how far seat 0 is ahead in rounds.
func roundsAhead(state game.State) int {
	if tallied, ok := state.(game.Tallied); ok {
		return tallied.Tally()[0] - tallied.Tally()[1]
	}
	return 0
}
