package main

import (
	"cmp"
	"context"
	"errors"
	"log"
	"math/rand/v2"
	"slices"

	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

const (
	// playNodes is the search for each move of a game, which also shows the mistakes that could be made there.
	playNodes = 4_000
	// screenNodes is the search that a mistake must pass before it is verified.
	screenNodes = 3_000
	// longestGame ends a game that wanders, in plies.
	longestGame = 110
	// wholeEvery is how often a game is played on into its ending, for the variety of short puzzles there.
	wholeEvery = 3
	// spacing is the fewest plies between two puzzles from one game.
	spacing = 12

	reportEvery = 250
	mostGames   = 20_000
)

type miner struct {
	source
	set            stock.Set
	start          position.Position
	screen, verify solution.Search
	rng            *rand.Rand
	found          *collection
	games          int
}

func newMiner(set stock.Set, count, nodes int, seed uint64) (*miner, error) {
	from := sources[set.Game]()
	start, err := from.find(position.Line{Game: set.Game, Options: set.Options})
	if err != nil {
		return nil, err
	}
	return &miner{
		source: from, set: set, start: start,
		screen: solution.Search{Game: set.Game, Analyst: from.player, Nodes: screenNodes},
		verify: solution.Search{Game: set.Game, Analyst: from.verifier, Nodes: nodes},
		rng:    rand.New(rand.NewPCG(seed, 0)),
		found:  newCollection(count, from, from.board(start.State)),
	}, nil
}

// mine plays games until it has all its puzzles, and returns them easiest first.
func (m *miner) mine(ctx context.Context) ([]stock.Puzzle, error) {
	for ; !m.found.isFull(); m.games++ {
		if m.games%reportEvery == 0 {
			log.Printf("%s: %v of %v by length, after %d games", m.set.Name, m.found.held, m.found.wanted, m.games)
		}
		if m.games == mostGames {
			return nil, errors.New("the games ran out: some length has too few unlike puzzles")
		}
		if err := m.playGame(ctx); err != nil {
			return nil, err
		}
	}
	return slices.SortedFunc(slices.Values(m.found.puzzles), func(a, b stock.Puzzle) int {
		return cmp.Or(a.Rating-b.Rating, cmp.Compare(a.ID, b.ID))
	}), nil
}

// playGame plays fair moves for both sides until the result is clear, and at each turn tries the mistakes on the side.
func (m *miner) playGame(ctx context.Context) (err error) {
	state, moves, next := m.start.State, []string{}, m.firstPly
	longest := m.found.board.middleGame
	if m.games%wholeEvery == 0 && m.found.wantsShortOnes() {
		longest = longestGame
	}
	for len(moves) < longest && state.Outcome() == nil {
		lines := m.player.Analyse(ctx, state, game.Question{Lines: len(state.Legal()), Nodes: playNodes}, nil).Lines
		if lines[0].Proved || m.isMistake(lines[0]) {
			break
		}
		if len(moves) >= next {
			kept, err := m.tryMistakes(ctx, state, moves, lines)
			if err != nil {
				return err
			}
			if kept {
				next = len(moves) + spacing
			}
		}
		fair := slices.DeleteFunc(slices.Clone(lines), func(line game.Line) bool { return line.Score < lines[0].Score-m.slip })
		move := fair[m.rng.IntN(len(fair))].Moves[0]
		if state, move, err = position.Play(state, move); err != nil {
			return err
		}
		moves = append(moves, move)
	}
	return nil
}

// tryMistakes keeps the first of a position's bad moves that leaves a puzzle, and reports whether there was one.
func (m *miner) tryMistakes(ctx context.Context, state game.State, moves []string, lines []game.Line) (bool, error) {
	for _, line := range lines {
		if !m.isMistake(line) {
			continue
		}
		after, move, err := position.Play(state, line.Moves[0])
		if err != nil {
			return false, err
		}
		solved, err := m.solve(ctx, after)
		if errors.Is(err, solution.ErrNoPuzzle) {
			continue
		}
		if err != nil {
			return false, err
		}
		stored, err := m.shorten(position.Line{Game: m.set.Game, Options: m.start.Options, Moves: append(slices.Clone(moves), move)})
		m.found.add(after, stock.Puzzle{ID: m.set.ID(after.(game.Keyed)), Line: stored, Solution: solved})
		return true, err
	}
	return false, nil
}

// solve screens a position and then verifies it. One that the collection does not want is no puzzle.
func (m *miner) solve(ctx context.Context, state game.State) (solved solution.Solution, err error) {
	for _, search := range []solution.Search{m.screen, m.verify} {
		if solved, err = search.Sound(ctx, state); err != nil {
			return solved, err
		}
		if !m.found.wants(state, solved) {
			return solved, solution.ErrNoPuzzle
		}
	}
	return solved, nil
}
