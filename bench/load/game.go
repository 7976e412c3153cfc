package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/pkg/connectx"
)

const (
	rows, columns, connect = 6, 7, 4
	// tableCount is how many matches are played at once.
	tableCount = 200
)

// table is two players, each with a socket, who play one match of Connect Four after another.
type table interface {
	// open creates a match and returns once both players have joined it and see it.
	open() error
	// move returns the push that told the opponent of the move.
	move(seat, column int) (push, error)
}

// seededGame returns the columns of a whole game of random moves, the same for the same table and round.
func seededGame(table, round int) []int {
	dice := rand.New(rand.NewPCG(uint64(table), uint64(round)))
	board := connectx.NewBoard(rows, columns, connect)
	var game []int
	for !board.Full() {
		column := dice.IntN(columns)
		if !board.HasRoom(column) {
			continue
		}
		var cell int
		board, cell = board.Drop(column, len(game)%2)
		game = append(game, column)
		if board.Runs(cell) != nil {
			break
		}
	}
	return game
}

// winnerOf returns the seat that wins a whole game, or -1 for a draw.
func winnerOf(game []int) int {
	board, cell := connectx.NewBoard(rows, columns, connect), 0
	for ply, column := range game {
		board, cell = board.Drop(column, ply%2)
	}
	if board.Runs(cell) == nil {
		return -1
	}
	return (len(game) - 1) % 2
}

// playPly returns when a move reached the opponent. It fails unless the server ends the game where the rules do.
func playPly(t table, game []int, ply int) (time.Time, error) {
	p, err := t.move(ply%2, game[ply])
	if err == nil && p.over != (ply == len(game)-1) {
		err = fmt.Errorf("after move %d of %v, the server is wrong about whether the game is over", ply+1, game)
	}
	return p.at, err
}

// playOut makes a game's moves as fast as they arrive.
func playOut(t table, game []int) error {
	for ply := range game {
		if _, err := playPly(t, game, ply); err != nil {
			return err
		}
	}
	return nil
}

// together runs count jobs at once. The first error ends the others' context.
func together(ctx context.Context, count int, job func(ctx context.Context, n int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for n := range count {
		group.Go(func() error { return job(ctx, n) })
	}
	return group.Wait()
}
