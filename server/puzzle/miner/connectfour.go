package main

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"parlor/pkg/connectx"
	"parlor/pkg/connectx/engine"
	"parlor/pkg/connectx/solver"
	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
)

func connectFourSource() source {
	const tableMegabytes = 64
	return source{
		rules: connectx.Game{}, player: engine.New(), verifier: exactAnalyst{solver.New(tableMegabytes)},
		// Earlier positions take the solver seconds each.
		slip: 40, firstPly: 12, shares: []int{7, 27, 32, 21, 13}, mostOfAKind: 40,
		isMistake: func(line game.Line) bool { return line.Proved && line.Chances < 0 },
		board: func(game.State) board {
			const cells = solver.Rows * solver.Columns
			return board{
				cells: cells, flip: solver.Columns, middleGame: cells,
				runs: []solution.Theme{solution.Row, solution.Column, solution.Diagonal},
			}
		},
		shorten: func(line position.Line) (position.Line, error) { return line, nil },
	}
}

// exactAnalyst solves every move of Connect Four, however many nodes that takes.
// The engine can too, but spends far longer on lines that a puzzle does not need.
type exactAnalyst struct{ solver *solver.Solver }

// Analyse implements [game.Analyst]. A line is a move and the best reply. If ctx ends first there are none.
func (a exactAnalyst) Analyse(ctx context.Context, state game.State, question game.Question, _ func(game.Analysis)) game.Analysis {
	var lines []game.Line
	for _, move := range state.Legal() {
		line, err := a.solve(ctx, state, move)
		if err != nil {
			return game.Analysis{}
		}
		line.Chances, line.Proved = float64(cmp.Compare(line.Score, 0)), true
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(a, b game.Line) int { return b.Score - a.Score })
	return game.Analysis{Lines: lines[:min(question.Lines, len(lines))]}
}

func (a exactAnalyst) solve(ctx context.Context, state game.State, move string) (game.Line, error) {
	next, _, err := position.Play(state, move)
	if err != nil {
		return game.Line{}, err
	}
	line := game.Line{Moves: []string{move}}
	if outcome := next.Outcome(); outcome != nil {
		if outcome.Winner != game.Nobody {
			line.Score = solver.Rows * solver.Columns // more than any later win scores
		}
		return line, nil
	}
	p, _ := solver.From(connectx.PositionOf(next))
	reply, err := a.solver.Solve(ctx, p)
	line.Moves, line.Score = append(line.Moves, strconv.Itoa(reply.Column+1)), -reply.Score
	return line, err
}
