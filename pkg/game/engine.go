package game

import (
	"context"
	"math/rand/v2"
)

// Levels is how many strengths an [Engine] plays at, from 1 for a small child.
const Levels = 6

// Engine thinks about one game's positions, for the seat on turn. It keeps
// tables of a bounded size between calls, so each goroutine needs its own.
//
// Both methods stop by the time ctx ends and still answer with a legal move,
// however little time they had. The state must have a legal move.
type Engine interface {
	// Choose returns the move that a player of this level makes.
	Choose(ctx context.Context, state State, level int, rng *rand.Rand) string
	// Advise returns the best move that it can find.
	Advise(ctx context.Context, state State) Advice
}

// Advice is an engine's opinion of a position.
type Advice struct {
	Move string
	// Reason is a stable code for why the move is good, such as "blocks", when there is a simple one.
	Reason string
	// Chances are the result that the seat on turn can expect, from -1 when it is lost to 1 when it has won.
	Chances float64
	// Proved says that the result with best play is certain. The sign of
	// Chances then gives it, and exactly 0 is a draw.
	Proved bool
}
