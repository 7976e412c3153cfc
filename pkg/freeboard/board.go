package freeboard

import (
	"errors"
	"strconv"
	"strings"

	"parlor/pkg/game"
)

type checker struct {
	seat int
	king bool
}

// board holds checkers by cell: row*size + column, from the upper left.
type board struct {
	size     int
	checkers map[int]checker
	moves    int
}

// newGame sets black at the top and red at the bottom, on the colour that the
// upper-left square is not.
func newGame(size int) *board {
	b := &board{size: size, checkers: map[int]checker{}}
	rows := max(1, (size-2)/2)
	for cell := range size * size {
		row, column := cell/size, cell%size
		switch {
		case (row+column)%2 == 0:
		case row < rows:
			b.checkers[cell] = checker{seat: black}
		case row >= size-rows:
			b.checkers[cell] = checker{seat: red}
		}
	}
	return b
}

// replay plays steps from a new game, which they must leave with one colour.
func replay(size int, steps []string) (game.Outcome, error) {
	b := newGame(size)
	for i, step := range steps {
		if err := b.play(step); err != nil {
			return game.Outcome{}, game.Illegalf("Step %d is impossible: %v.", i+1, err)
		}
	}
	var stands [seatCount]bool
	for _, c := range b.checkers {
		stands[c.seat] = true
	}
	if stands[red] == stands[black] {
		return game.Outcome{}, game.Illegal("A game is recorded when exactly one colour is gone.")
	}
	winner := red
	if stands[black] {
		winner = black
	}
	return game.Outcome{Winner: winner, Reason: "no_pieces", Moves: b.moves}, nil
}

func (b *board) play(step string) error {
	if at, ok := strings.CutPrefix(step, "x"); ok {
		return b.remove(at)
	}
	if at, ok := strings.CutPrefix(step, "k"); ok {
		return b.crown(at)
	}
	if from, to, ok := strings.Cut(step, "-"); ok {
		return b.move(from, to)
	}
	return errors.New("it is not a move, a removal or a crowning")
}

func (b *board) move(from, to string) error {
	start, err := b.filledCell(from)
	if err != nil {
		return err
	}
	end, err := b.cell(to)
	if err != nil {
		return err
	}
	if _, taken := b.checkers[end]; taken {
		return errors.New("it lands on a checker")
	}
	b.checkers[end] = b.checkers[start]
	delete(b.checkers, start)
	b.moves++
	return nil
}

func (b *board) remove(at string) error {
	cell, err := b.filledCell(at)
	if err != nil {
		return err
	}
	delete(b.checkers, cell)
	return nil
}

func (b *board) crown(at string) error {
	cell, err := b.filledCell(at)
	if err != nil {
		return err
	}
	c := b.checkers[cell]
	if c.king {
		return errors.New("that checker is a king already")
	}
	c.king = true
	b.checkers[cell] = c
	return nil
}

// cell accepts only the shortest spelling of a number, which bounds the size
// of a stored log.
func (b *board) cell(text string) (int, error) {
	cell, err := strconv.Atoi(text)
	if err != nil || strconv.Itoa(cell) != text || cell < 0 || cell >= b.size*b.size {
		return 0, errors.New("it names no square of this board")
	}
	return cell, nil
}

func (b *board) filledCell(text string) (int, error) {
	cell, err := b.cell(text)
	if err != nil {
		return 0, err
	}
	if _, ok := b.checkers[cell]; !ok {
		return 0, errors.New("no checker stands there")
	}
	return cell, nil
}
