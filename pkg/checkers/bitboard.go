package checkers

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares. Every board has the same layout, with 8×8 in
// the upper left of 10×10, so a diagonal step is always a shift by 5 or 6:
//
//	   0   1   2   3   4
//	 5   6   7   8   9
//	  11  12  13  14  15
//	16  17  18  19  20
//	  22  …
type Bitboard uint64

// Has reports whether the set holds s.
func (b Bitboard) Has(s Square) bool { return b&s.Bitboard() != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Squares yields the set in reading order.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (b Bitboard) first() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// direction is what one diagonal step adds to a square.
type direction int

const (
	upLeft    direction = -6
	upRight   direction = -5
	downLeft  direction = 5
	downRight direction = 6
)

var diagonals = []direction{upLeft, upRight, downLeft, downRight}

// step moves every square one step. A square that leaves the board lands on an
// unused bit, so the result must be masked before it is stepped again.
func (b Bitboard) step(d direction) Bitboard { return Bitboard(bits.RotateLeft64(uint64(b), int(d))) }

// jumpUp returns the squares just beyond those of over that are a step above b.
func (b Bitboard) jumpUp(over Bitboard) Bitboard { return (b>>5&over)>>5 | (b>>6&over)>>6 }

func (b Bitboard) jumpDown(over Bitboard) Bitboard { return (b<<5&over)<<5 | (b<<6&over)<<6 }

// slide returns the empty squares that can be reached in a straight line.
func (b Bitboard) slide(d direction, empty Bitboard) (reached Bitboard) {
	for b = b.step(d) & empty; b != 0; b = b.step(d) & empty {
		reached |= b
	}
	return reached
}
