package solution

import (
	"slices"

	"parlor/pkg/connectx"
	"parlor/pkg/connectx/solver"
	"parlor/pkg/game"
)

// The themes of Connect-X.
const (
	// Row, Column and Diagonal say how the winning run lies.
	Row      Theme = "row"
	Column   Theme = "column"
	Diagonal Theme = "diagonal"
	// DoubleThreat threatens to win in two columns at once.
	DoubleThreat Theme = "doubleThreat"
	// StackedThreat wins on top of the token that the opponent has just dropped.
	StackedThreat Theme = "stackedThreat"
	// ThreatChain makes three or more threats running.
	ThreatChain Theme = "threatChain"
	// QuietMove begins with a move that threatens nothing yet.
	QuietMove Theme = "quietMove"
)

type connectXRules struct{}

// scale trusts only a proof: no guess wins, and no guess is too good to be a wrong move.
func (connectXRules) scale() scale { return scale{winning: decided, level: decided - 1, slip: 175} }

// isForced holds where there is a threat to block, and no win to take first.
func (connectXRules) isForced(state game.State) bool {
	g := gridOf(state)
	return len(state.Legal()) == 1 || g.threats(1-state.Turn()) > 0 && g.threats(state.Turn()) == 0
}

func (connectXRules) isSolvable(state game.State) bool {
	const fewestTokens = 14
	_, classic := solver.From(connectx.PositionOf(state))
	return classic && len(state.(game.Placed).Pieces()) >= fewestTokens
}

// hasGained never holds, since there is nothing to gain but the game.
func (connectXRules) hasGained(_, _ game.State) bool { return false }

func (connectXRules) themes(line []step) []Theme {
	solver, last := line[0].before.Turn(), line[len(line)-1]
	var double bool
	var chain int
	for ply := 0; ply < len(line)-1; ply += 2 {
		threats := gridOf(line[ply].after).threats(solver)
		double = double || threats > 1
		if chain++; threats == 0 {
			chain = 0
		}
	}
	end, cell := gridOf(last.after), last.dropped()
	wins := func(down, right int) bool { return end.run(cell, solver, down, right) >= end.Connect }
	won := end.Cells[cell] == solver && end.completes(cell, solver)
	return themesThatHold(
		themeIf{DoubleThreat, double},
		themeIf{StackedThreat, won && len(line) > 1 && line[len(line)-2].dropped() == cell+end.Columns},
		themeIf{ThreatChain, chain >= 3},
		themeIf{QuietMove, won && len(line) > 1 && gridOf(line[0].after).threats(solver) == 0},
		themeIf{Row, won && wins(0, 1)},
		themeIf{Column, won && wins(1, 0)},
		themeIf{Diagonal, won && (wins(1, 1) || wins(1, -1))},
	)
}

func (r connectXRules) surprise(s step) float64 {
	switch {
	case isOver(s.after), r.isForced(s.before):
		return 0.3
	case gridOf(s.after).threats(s.before.Turn()) > 0:
		return 1
	}
	return 1.6
}

// dropped returns the cell that a move of Connect-X filled.
func (s step) dropped() int {
	before := gridOf(s.before).Cells
	for cell, seat := range gridOf(s.after).Cells {
		if seat != before[cell] {
			return cell
		}
	}
	return 0
}

// grid looks for runs on a board.
type grid struct{ connectx.Position }

func gridOf(state game.State) grid { return grid{connectx.PositionOf(state)} }

// threats counts the columns in which a seat would win at once.
func (g grid) threats(seat int) (count int) {
	for cell, holder := range g.Cells {
		below := cell + g.Columns
		playable := holder == connectx.Empty && (below >= len(g.Cells) || g.Cells[below] != connectx.Empty)
		if playable && g.completes(cell, seat) {
			count++
		}
	}
	return count
}

func (g grid) completes(cell, seat int) bool {
	return slices.ContainsFunc([][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}, func(way [2]int) bool {
		return g.run(cell, seat, way[0], way[1]) >= g.Connect
	})
}

// run is the length of the line that a seat's token in the cell would be part of, along one direction.
func (g grid) run(cell, seat, down, right int) int {
	count := 1
	for _, sign := range []int{1, -1} {
		row, column := cell/g.Columns+sign*down, cell%g.Columns+sign*right
		for min(row, column) >= 0 && row < g.Rows && column < g.Columns && g.Cells[row*g.Columns+column] == seat {
			count, row, column = count+1, row+sign*down, column+sign*right
		}
	}
	return count
}
