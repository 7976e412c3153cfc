package learn

import (
	"fmt"
	"slices"

	"parlor/pkg/game"
)

// ply is one side's move, and the state that it leads to.
type ply struct {
	move  string
	after game.State
}

func pliesFrom(state game.State) []ply {
	legal := state.Legal()
	plies := make([]ply, len(legal))
	for i, move := range legal {
		after, err := state.Apply(game.Action{Type: game.Move, Seat: state.Turn(), Move: move})
		if err != nil {
			panic(fmt.Sprintf("the rules refuse their own legal move %s: %v", move, err))
		}
		plies[i] = ply{move, after}
	}
	return plies
}

// canReach reports whether the learner, who is on turn, can force the goal in so many moves.
func (j judge) canReach(state game.State, moves int) bool {
	return slices.ContainsFunc(pliesFrom(state), func(p ply) bool { return j.isRight(p, moves) })
}

// isRight reports whether a move, the first of so many, reaches the goal or keeps it within reach after every reply.
func (j judge) isRight(p ply, moves int) bool {
	if j.reached(p.after) {
		return true
	}
	if moves == 1 || p.after.Outcome() != nil {
		return false
	}
	return !slices.ContainsFunc(pliesFrom(p.after), func(reply ply) bool { return !j.canReach(reply.after, moves-1) })
}

// quickest returns the moves that force the goal soonest, and how soon. The goal must be within reach.
func (j judge) quickest(state game.State) (best []ply, moves int) {
	for len(best) == 0 && moves < j.goal.Moves {
		moves++
		best = slices.DeleteFunc(pliesFrom(state), func(p ply) bool { return !j.isRight(p, moves) })
	}
	return best, moves
}

// defence returns the reply to a right move that holds out longest, and of those the one that leaves the fewest ways on.
func (j judge) defence(state game.State) (best ply) {
	var longest, fewest int
	for _, reply := range pliesFrom(state) {
		if ways, moves := j.quickest(reply.after); moves > longest || moves == longest && len(ways) < fewest {
			best, longest, fewest = reply, moves, len(ways)
		}
	}
	return best
}

// mainLine plays from the learner's turn to the goal, with both sides at their best.
func (j judge) mainLine(state game.State) []ply {
	best, moves := j.quickest(state)
	if moves == 1 {
		return best[:1]
	}
	reply := j.defence(best[0].after)
	return append([]ply{best[0], reply}, j.mainLine(reply.after)...)
}
