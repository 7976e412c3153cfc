package learn

import (
	"slices"

	"parlor/pkg/game"
)

// Goal is what a step asks for, whatever the opponent does. Winning the game reaches any goal.
type Goal struct {
	Kind kind `json:"kind"`
	// Moves is how many the learner has. A lesson's file may leave out 1.
	Moves int   `json:"moves"`
	Count int   `json:"count,omitempty"`
	Flags []int `json:"flags,omitempty"`
}

type kind string

const (
	flag    kind = "flag"    // stand on one of the cells in Flags
	capture kind = "capture" // capture Count pieces, at any cost
	crown   kind = "crown"   // make a king
	safe    kind = "safe"    // lose no more pieces than the opponent
	gain    kind = "gain"    // capture Count more pieces than are lost, and stay so far ahead
	survive kind = "survive" // leave the opponent no way to win in Count moves
	win     kind = "win"
)

// judge measures positions against a goal, for the seat that was on turn at the start.
type judge struct {
	goal  Goal
	seat  int
	start material
}

func newJudge(start game.State, goal Goal) judge {
	j := judge{goal: goal, seat: start.Turn()}
	j.start = j.material(start)
	return j
}

// reached reports whether the move that the learner has just made reaches the goal.
func (j judge) reached(state game.State) bool {
	if outcome := state.Outcome(); outcome != nil {
		return outcome.Winner == j.seat
	}
	switch j.goal.Kind {
	case flag:
		return slices.ContainsFunc(piecesOf(state), func(p game.Piece) bool {
			return p.Seat == j.seat && slices.Contains(j.goal.Flags, p.Cell)
		})
	case capture:
		return j.start.theirs-j.material(state).theirs >= j.goal.Count
	case crown:
		return j.material(state).kings > j.start.kings
	case safe, gain:
		if j.gained(state) < j.goal.Count {
			return false
		}
		_, gained := j.exchange(state)
		return gained >= j.goal.Count
	case survive:
		return !newJudge(state, Goal{Kind: win}).canReach(state, j.goal.Count)
	default:
		return false
	}
}

// material counts the learner's pieces, the kings among them, and the opponent's pieces.
type material struct{ mine, kings, theirs int }

func (j judge) material(state game.State) (m material) {
	for _, piece := range piecesOf(state) {
		if piece.Seat != j.seat {
			m.theirs++
			continue
		}
		m.mine++
		if piece.King {
			m.kings++
		}
	}
	return m
}

// gained is how many more pieces the learner has captured than lost.
func (j judge) gained(state game.State) int {
	now := j.material(state)
	return (j.start.theirs - now.theirs) - (j.start.mine - now.mine)
}

// exchange plays out the captures that are due, each side taking its best. It returns them, and what is gained by then.
func (j judge) exchange(state game.State) (line []ply, gained int) {
	gained = j.gained(state)
	for _, p := range pliesFrom(state) {
		if len(piecesOf(p.after)) >= len(piecesOf(state)) {
			continue
		}
		rest, result := j.exchange(p.after)
		better := result > gained
		if state.Turn() != j.seat {
			better = result < gained
		}
		if line == nil || better {
			line, gained = append([]ply{p}, rest...), result
		}
	}
	return line, gained
}

func piecesOf(state game.State) []game.Piece { return state.(game.Placed).Pieces() }
