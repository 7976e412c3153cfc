package main

import (
	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine"
	"parlor/pkg/game"
	"parlor/server/position"
)

func checkersSource() source {
	analyst := engine.New()
	return source{
		rules: checkers.Game{}, player: analyst, verifier: analyst,
		slip: 30, firstPly: 6, shares: []int{10, 44, 35, 11}, mostOfAKind: 20,
		isMistake: func(line game.Line) bool { return line.Score <= -100 },
		board: func(state game.State) board {
			size := checkers.HistoryOf(state).Position().Variant().Size()
			return board{cells: size * size, flip: size * size, middleGame: size*size - 20}
		},
		shorten: fromLastMove,
	}
}

// fromLastMove starts a line from the FEN before its last move.
func fromLastMove(line position.Line) (position.Line, error) {
	last := len(line.Moves) - 1
	options, err := checkers.Game{}.OptionsAfter(line.Options, line.Moves[:last])
	return position.Line{Game: line.Game, Options: options, Moves: line.Moves[last:]}, err
}
