package main

import (
	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
	"parlor/pkg/game"
	"parlor/server/position"
)

// source is what the miner must know of one game.
type source struct {
	rules game.Game
	// player plays the games and screens their mistakes. verifier has the last word.
	player, verifier game.Analyst
	// slip is how far below the best score a move may be, and still be played.
	slip int
	// isMistake reports whether a line is bad enough that the position after its first move may be a puzzle.
	isMistake func(game.Line) bool
	// firstPly is how many moves are played before any puzzle.
	firstPly int
	// shares are the percentages of puzzles that take one move, two, and so on. The last counts longer ones too.
	shares []int
	// mostOfAKind is the percentage of the one-move puzzles, or of the two-move ones, that may have the same themes.
	mostOfAKind int
	board       func(game.State) board
	// shorten returns the line that is stored for a position.
	shorten func(position.Line) (position.Line, error)
}

func (s source) find(line position.Line) (position.Position, error) {
	return position.Finder{FindGame: func(string) (game.Game, error) { return s.rules, nil }}.Find(line)
}

var sources = map[string]func() source{
	checkers.Game{}.Name(): checkersSource,
	connectx.Game{}.Name(): connectFourSource,
}
