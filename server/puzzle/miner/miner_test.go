package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

func findState(t *testing.T, from source, line position.Line) game.State {
	found, err := from.find(line)
	require.NoError(t, err)
	return found.State
}

func TestTheSameSeedMinesTheSamePuzzles(t *testing.T) {
	set, _ := stock.FindSet("russian")
	mine := func(seed uint64) []stock.Puzzle {
		m, err := newMiner(set, 20, screenNodes, seed)
		require.NoError(t, err)
		for range 3 {
			require.NoError(t, m.playGame(t.Context()))
		}
		return m.found.puzzles
	}
	first := mine(1)
	require.NotEmpty(t, first)
	assert.Equal(t, first, mine(1))
	assert.NotEqual(t, first, mine(2))
}

func TestNearDuplicatesAreNotWanted(t *testing.T) {
	english := func(fen string) position.Line {
		return position.Line{Game: "checkers", Options: json.RawMessage(fmt.Sprintf(`{"fen":%q}`, fen))}
	}
	connectFour := func(moves string) position.Line {
		return position.Line{Game: "connectx", Moves: strings.Split(moves, "")}
	}
	type puzzle struct {
		line position.Line
		move string
	}
	crowning, column := puzzle{english("W:W5,21,22,30:B3,4,12"), "5-1"}, puzzle{connectFour("121213"), "1"}
	for name, c := range map[string]struct {
		held, offered puzzle
		wanted        bool
	}{
		"colours swapped":       {crowning, puzzle{english("B:W30,29,21:B28,12,11,3"), "11-15"}, false},
		"one piece moved":       {crowning, puzzle{english("W:W6,21,22,30:B3,4,12"), "6-2"}, false},
		"idle pieces elsewhere": {crowning, puzzle{english("W:W5,31,32:B13,14,15"), "5-1"}, false},
		"another shot":          {crowning, puzzle{english("W:W6,31,32:B13,14,15"), "6-2"}, true},
		"mirrored":              {column, puzzle{connectFour("767675"), "4"}, false},
		"another column":        {column, puzzle{connectFour("454547"), "4"}, true},
	} {
		from := sources[c.held.line.Game]()
		held := findState(t, from, c.held.line)
		solved := func(p puzzle) solution.Solution { return solution.Solution{Answers: []solution.Answer{{Move: p.move}}} }
		found := newCollection(1000, from, from.board(held))
		found.add(held, stock.Puzzle{Solution: solved(c.held)})
		assert.Equal(t, c.wanted, found.wants(findState(t, from, c.offered.line), solved(c.offered)), name)
	}
}

func TestEachShippedSetIsFullAndHasNoNearDuplicates(t *testing.T) {
	counts := map[string]int{"english": 1000, "international": 1000, stock.ConnectFour: 500}
	for _, set := range stock.Sets() {
		puzzles, err := set.Puzzles()
		require.NoError(t, err)
		m, err := newMiner(set, max(counts[set.Name], 200), screenNodes, 1)
		require.NoError(t, err)
		for _, p := range puzzles {
			state := findState(t, m.source, p.Line)
			require.True(t, m.found.wants(state, p.Solution), p.ID)
			m.found.add(state, p)
		}
		assert.True(t, m.found.isFull(), set.Name)
	}
}
