package puzzle

import (
	"context"
	"time"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fairplay"
	"parlor/server/position"
)

const (
	refutationBudget = 100 * time.Millisecond
	// The verdict is worth more than its proof, so a busy computer is not waited for longer than this.
	refutationPatience = 3 * time.Second
	// longestRefutation is the most moves that are played out after a wrong one.
	longestRefutation = 7
	// stillWinning is the least chances of a wrong move that has nothing against it but a better one.
	stillWinning = 0.5
)

// refute answers a wrong move with the play that shows what is wrong with it. If the computer is busy
// or may not help with the position, the move is merely called wrong.
func (s *Store) refute(ctx context.Context, solver account.ID, at position.Position, move string) Answer {
	line := at.Along(move)
	best, err := s.findReply(ctx, solver, line[0])
	if err != nil || len(best.Moves) == 0 {
		return Answer{Verdict: missed, Positions: line}
	}
	line = append(line, line[0].Along(best.Moves[:min(len(best.Moves), longestRefutation)]...)...)
	why, length := explain(at.State, line)
	if why != lost && -best.Chances >= stillWinning {
		why, length = missed, 1
	}
	return Answer{Verdict: why, Positions: line[:length]}
}

// findReply returns the opponent's best line, which is empty if the game is over.
func (s *Store) findReply(ctx context.Context, solver account.ID, at position.Position) (best game.Line, err error) {
	if len(at.State.Legal()) == 0 {
		return game.Line{}, nil
	}
	if err := s.FairPlay.Check(ctx, fairplay.Question{Asker: solver, Game: at.Game, About: at.State, Around: position.Next(at.State)}); err != nil {
		return game.Line{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, refutationPatience)
	defer cancel()
	err = s.Bot.Study(ctx, at.Game, solver, refutationBudget, func(ctx context.Context, analyst game.Analyst) error {
		if lines := analyst.Analyse(ctx, at.State, game.Question{Lines: 1}, nil).Lines; len(lines) > 0 {
			best = lines[0]
		}
		return ctx.Err()
	})
	return best, err
}

// explain says what a wrong move leads to, and how many positions it takes to see that.
// The line holds the positions after the move, the reply and whatever follows.
func explain(start game.State, line []position.Position) (why verdict, length int) {
	solver := start.Turn()
	if outcome := line[len(line)-1].State.Outcome(); outcome != nil && outcome.Winner == 1-solver {
		return lost, len(line)
	}
	mine, theirs := countPieces(start, solver)
	for i := 1; i < len(line); i++ {
		if canCapture(line[i].State) {
			continue
		}
		mineNow, theirsNow := countPieces(line[i].State, solver)
		switch given, taken := mine-mineNow, theirs-theirsNow; {
		case given > max(taken, 0):
			return captured, i + 1
		case length > 0:
			// The first calm position has been judged, and only a loss is worth playing on for.
		case given > 0:
			why, length = traded, i+1
		case taken > 0:
			why, length = missed, i
		default:
			why, length = stopped, i+1
		}
	}
	if length == 0 {
		return stopped, len(line)
	}
	return why, length
}

func canCapture(state game.State) bool {
	_, before := countPieces(state, state.Turn())
	for _, next := range position.Next(state) {
		if _, after := countPieces(next, state.Turn()); after < before {
			return true
		}
	}
	return false
}

func countPieces(state game.State, seat int) (own, others int) {
	for _, piece := range state.(game.Placed).Pieces() {
		if piece.Seat == seat {
			own++
		} else {
			others++
		}
	}
	return own, others
}
