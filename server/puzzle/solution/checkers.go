package solution

import (
	"parlor/pkg/checkers"
	"parlor/pkg/game"
)

// The themes of checkers.
const (
	// BestCapture begins with a choice between captures.
	BestCapture Theme = "bestCapture"
	// TwoForOne gives one piece and takes two.
	TwoForOne Theme = "twoForOne"
	// Sacrifice gives one piece for anything else.
	Sacrifice Theme = "sacrifice"
	// Combination gives pieces away on two or more moves.
	Combination Theme = "combination"
	// LongJump takes three or more pieces in one move.
	LongJump Theme = "longJump"
	// Fork threatens two captures at once.
	Fork Theme = "fork"
	// Trap begins with a move that gives nothing and takes nothing, after which a piece cannot be saved.
	Trap Theme = "trap"
	// Crowning makes a king.
	Crowning Theme = "crowning"
	// KingCatch takes a king.
	KingCatch Theme = "kingCatch"
	// Blockade leaves the opponent with pieces but no move.
	Blockade Theme = "blockade"
	// Endgame starts with eight pieces or fewer.
	Endgame Theme = "endgame"
)

type checkersRules struct{}

// scale is in hundredths of a man.
func (checkersRules) scale() scale { return scale{winning: 115, level: 35, slip: 50} }

func (checkersRules) isForced(state game.State) bool { return len(state.Legal()) == 1 }

func (checkersRules) isSolvable(game.State) bool { return false }

// hasGained asks that the solver be ahead, by more than at the start, with no capture to be made.
func (checkersRules) hasGained(start, now game.State) bool {
	first, p := checkersPosition(start), checkersPosition(now)
	solver := first.Turn()
	return p.Jumpers() == 0 && lead(p, solver) > max(lead(first, solver), 0)
}

// lead is how much more a side's pieces are worth than the other's, in halves of a man.
func lead(p checkers.Position, side checkers.Color) int {
	crown := 1
	if p.Variant().FlyingKings() {
		crown = 3
	}
	value := func(pieces checkers.Bitboard) int { return 2*pieces.Count() + crown*(pieces&p.Kings()).Count() }
	return value(p.Pieces(side)) - value(p.Pieces(side.Other()))
}

func (checkersRules) themes(line []step) []Theme {
	var taken, given, offers, longest int
	var forks, crowns, catchesKing bool
	for ply, s := range line {
		move := s.checkersMove()
		if ply%2 == 1 {
			given, offers = given+move.Captured.Count(), offers+min(move.Captured.Count(), 1)
			continue
		}
		taken, longest = taken+move.Captured.Count(), max(longest, move.Captured.Count())
		forks = forks || ply < len(line)-2 && isFork(checkersPosition(s.after))
		crowns = crowns || move.Crowns
		catchesKing = catchesKing || move.Captured&checkersPosition(s.before).Kings() != 0
	}
	start, end := checkersPosition(line[0].before), checkersPosition(line[len(line)-1].after)
	captures, quiet := line[0].checkersMove().Captured != 0, line[0].isQuiet()
	offersFirst, twoForOne := !captures && !quiet, given == 1 && taken == 2
	return themesThatHold(
		themeIf{BestCapture, captures},
		themeIf{TwoForOne, offersFirst && twoForOne},
		themeIf{Sacrifice, offersFirst && offers == 1 && !twoForOne},
		themeIf{Combination, offers > 1},
		themeIf{Fork, forks},
		themeIf{Trap, quiet && !forks && taken > 0},
		themeIf{LongJump, longest >= 3},
		themeIf{Crowning, crowns},
		themeIf{KingCatch, catchesKing},
		themeIf{Blockade, !end.CanMove() && end.Pieces(start.Turn().Other()) != 0},
		themeIf{Endgame, (start.Pieces(checkers.White) | start.Pieces(checkers.Black)).Count() <= 8},
	)
}

// isFork reports whether the side to move has no capture, and faces two that take different pieces.
func isFork(p checkers.Position) bool {
	threats := p.Pass().AppendMoves(nil)
	for _, threat := range threats {
		if threat.Captured != 0 && threat.Captured&threats[0].Captured == 0 {
			return p.Jumpers() == 0
		}
	}
	return false
}

func (checkersRules) surprise(s step) float64 {
	switch move := s.checkersMove(); {
	case move.Captured != 0, move.Crowns:
		return 0.6
	case s.isQuiet():
		return 1.1
	}
	return 1.3
}

func checkersPosition(state game.State) checkers.Position {
	return checkers.HistoryOf(state).Position()
}

func (s step) checkersMove() checkers.Move { return checkers.HistoryOf(s.after).Last().Move }

// isQuiet reports whether a move of checkers neither captures nor leaves a piece to be captured.
func (s step) isQuiet() bool {
	return s.checkersMove().Captured == 0 && checkersPosition(s.after).Jumpers() == 0
}
