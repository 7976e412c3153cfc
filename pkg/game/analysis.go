package game

import "context"

// Analyst is an [Engine] that can show its thinking.
type Analyst interface {
	// Analyse looks ever deeper at a state that has a legal move, until ctx
	// ends, the question's nodes are spent or there is no more to learn. It
	// calls deepened, unless that is nil, each time that it has looked a ply
	// further, and returns the deepest analysis, however little time it had.
	Analyse(ctx context.Context, state State, question Question, deepened func(Analysis)) Analysis
}

// Question says how much of an [Analysis] is wanted.
type Question struct {
	// Lines is how many first moves to rank. It is at least one, and at most all.
	Lines int
	// Nodes is about the most positions to visit, or 0 for no limit. With it, the answer is the same at any speed.
	Nodes int
}

// Analysis is an engine's best lines from one state, best first.
type Analysis struct {
	Depth int
	Lines []Line
}

// Line is a first move and the play that is expected after it. Its worth is for the seat on turn.
type Line struct {
	Moves []string
	// Score is in the game's own unit, such as hundredths of a man. It says nothing more once the line is proved.
	Score int
	// Chances and Proved are as in [Advice].
	Chances float64
	Proved  bool
	// Plies is how long a proved win or loss takes at most.
	Plies int
}
