package search

import (
	"math/bits"

	"parlor/pkg/checkers"
)

// Values are in hundredths of a man.
const (
	manValue        = 100
	kingValue       = 130
	flyingKingValue = 280
	// guardValue is for a man that still guards its own back row, away from the corner.
	guardValue = 10
	// stepValue is for each step that a side's men could take.
	stepValue = 2
)

// rulesOfThumb judges for the lower levels, and under the house rule.
type rulesOfThumb struct {
	board checkers.Bitboard
	// man and king hold a piece's worth by colour and square.
	man, king [2][64]int16
	// full is the number of pieces at the start.
	full int
}

var thumbs = func() map[string]*rulesOfThumb {
	byName := map[string]*rulesOfThumb{}
	for _, v := range checkers.Variants() {
		byName[v.Name()] = newRulesOfThumb(v)
	}
	return byName
}()

func newRulesOfThumb(v *checkers.Variant) *rulesOfThumb {
	j := &rulesOfThumb{board: v.Board(), full: pieces(v.Start()).Count()}
	last := v.Size() - 1
	end := checkers.Square(bits.Len64(uint64(j.board)) - 1)
	for s := range j.board.Squares() {
		row, column := s.Row(), s.Column()
		inFromSide, inFromEnd := min(column, last-column, 2), min(row, last-row, 2)
		man := manValue + 2*inFromSide + row*row/4
		if row == 0 && column != last {
			man += guardValue
		}
		king := kingValue + 4*(inFromSide+inFromEnd)
		if v.FlyingKings() {
			king = flyingKingValue
			if row+column == last {
				king += guardValue
			}
		}
		j.man[checkers.Black][s], j.man[checkers.White][end-s] = int16(man), int16(man)
		j.king[checkers.Black][s], j.king[checkers.White][end-s] = int16(king), int16(king)
	}
	return j
}

func (j *rulesOfThumb) score(p checkers.Position) int {
	white, black, kings := p.Pieces(checkers.White), p.Pieces(checkers.Black), p.Kings()
	score := sum(&j.man[checkers.White], white&^kings) + sum(&j.king[checkers.White], white&kings) -
		sum(&j.man[checkers.Black], black&^kings) - sum(&j.king[checkers.Black], black&kings)

	empty := j.board &^ (white | black)
	steps := (white >> 5 & empty).Count() + (white >> 6 & empty).Count() -
		(black << 5 & empty).Count() - (black << 6 & empty).Count()
	score += stepValue * steps

	// The side that is ahead gains by every exchange.
	score += (white.Count() - black.Count()) * 2 * max(j.full-(white|black).Count(), 0)
	if p.Turn() == checkers.Black {
		return -score
	}
	return score
}

func sum(worth *[64]int16, squares checkers.Bitboard) (total int) {
	for ; squares != 0; squares &= squares - 1 {
		total += int(worth[bits.TrailingZeros64(uint64(squares))&63])
	}
	return total
}
