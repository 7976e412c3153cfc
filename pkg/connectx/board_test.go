package connectx

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// TestMain makes the property tests repeatable. -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// naiveRuns tries every window of the whole board, and returns the cells of those that one player holds.
func naiveRuns(grid [][]int, connect int) []int {
	rows, columns := len(grid), len(grid[0])
	won := map[int]bool{}
	for cell := range rows * columns {
		row, column := cell/columns, cell%columns
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {-1, 1}} {
			var window []int
			for i := range connect {
				r, c := row+i*step[0], column+i*step[1]
				if r < 0 || r >= rows || c >= columns || grid[r][c] == Empty || grid[r][c] != grid[row][column] {
					break
				}
				window = append(window, r*columns+c)
			}
			if len(window) == connect {
				for _, held := range window {
					won[held] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(won))
}

func TestTheLinesThroughTheLastTokenFindWhatTheWholeBoardShows(t *testing.T) {
	for rows := 2; rows <= 12; rows++ {
		rapid.Check(t, func(t *rapid.T) {
			columns, connect := rapid.IntRange(2, 16).Draw(t, "columns"), rapid.IntRange(2, 7).Draw(t, "connect")
			players := rapid.IntRange(minSeats, maxSeats).Draw(t, "players")
			board, grid := NewBoard(rows, columns, connect), make([][]int, rows)
			for row := range grid {
				grid[row] = slices.Repeat([]int{Empty}, columns)
			}
			heights := make([]int, columns)
			for turn := range rows * columns {
				var open []int
				for column, height := range heights {
					if height < rows {
						open = append(open, column)
					}
				}
				require.False(t, board.Full())
				column := rapid.SampledFrom(open).Draw(t, "column")
				heights[column]++
				grid[rows-heights[column]][column] = turn % players

				var cell int
				board, cell = board.Drop(column, turn%players)
				require.True(t, slices.Equal(slices.Concat(grid...), board.Cells()))
				require.Equal(t, heights[column] < rows, board.HasRoom(column))
				want := naiveRuns(grid, connect)
				require.Equal(t, want, board.Runs(cell))
				if want != nil {
					return
				}
			}
			require.True(t, board.Full())
		})
	}
}

func TestTheCountsOfDistinctPositionsAreThoseOfOEISA212693(t *testing.T) {
	level := map[[42]int8]bool{}
	boards := []Board{NewBoard(6, 7, 4)}
	for ply, want := range []int{7, 49, 238, 1120, 4263, 16422, 54859, 184275} {
		clear(level)
		var undecided []Board
		for _, board := range boards {
			for column := range 7 {
				if !board.HasRoom(column) {
					continue
				}
				next, cell := board.Drop(column, ply%2)
				var key [42]int8
				for i, player := range next.cells {
					key[i] = int8(player)
				}
				if !level[key] && next.Runs(cell) == nil {
					undecided = append(undecided, next)
				}
				level[key] = true
			}
		}
		require.Len(t, level, want, "after %d moves", ply+1)
		boards = undecided
	}
}

func TestATokenThatCompletesTwoRunsReportsBoth(t *testing.T) {
	board, cell := NewBoard(2, 3, 2), 0
	for _, column := range []int{0, 2, 0, 1} {
		board, cell = board.Drop(column, 0)
	}
	assert.Equal(t, []int{0, 3, 4, 5}, board.Runs(cell))
	assert.Nil(t, board.Runs(1), "empty cells make no run")
}

func TestThereIsNoRoomOffTheBoard(t *testing.T) {
	board := NewBoard(2, 3, 2)
	assert.False(t, board.HasRoom(-1))
	assert.False(t, board.HasRoom(3))
	assert.Panics(t, func() { board.Drop(3, 0) })
}
