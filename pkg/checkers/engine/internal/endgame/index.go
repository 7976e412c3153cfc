package endgame

import (
	"math/bits"
	"slices"

	"parlor/pkg/checkers"
)

// A position is filed as if Black were to move, with the board turned round if
// need be. Its group says what the pieces are, in reading order: a 1, and then
// two bits for each. Its placing is the rank of their squares among all sets of
// that many.
const (
	foeBit  = 1
	kingBit = 2

	mostGroups  = 2 << (2 * Pieces)
	mostSquares = 50
)

// index numbers one variant's positions.
type index struct {
	variant *checkers.Variant
	squares []checkers.Square
	// numbers is the inverse of squares.
	numbers [64]uint8
	// choose[k][n] is the number of ways to choose k squares from n.
	choose [Pieces + 1][mostSquares + 1]int32
}

func newIndex(v *checkers.Variant) *index {
	x := &index{variant: v, squares: slices.Collect(v.Board().Squares())}
	for number, s := range x.squares {
		x.numbers[s] = uint8(number)
	}
	for n := range x.choose[0] {
		x.choose[0][n] = 1
		for k := 1; k <= Pieces && n > 0; k++ {
			x.choose[k][n] = x.choose[k][n-1] + x.choose[k-1][n-1]
		}
	}
	return x
}

// place is where a position is filed.
type place struct{ group, placing int32 }

func (x *index) locate(p checkers.Position) place {
	own, foe, kings := p.Pieces(p.Turn()), p.Pieces(p.Turn().Other()), p.Kings()
	if p.Turn() == checkers.White {
		own, foe, kings = x.turnRound(own), x.turnRound(foe), x.turnRound(kings)
	}
	at := place{group: 1}
	for rest, k := own|foe, 1; rest != 0; rest, k = rest&(rest-1), k+1 {
		s := bits.TrailingZeros64(uint64(rest)) & 63
		at.group = at.group<<2 | int32(foe>>s&1)*foeBit | int32(kings>>s&1)*kingBit
		at.placing += x.choose[k][x.numbers[s]]
	}
	return at
}

func (x *index) turnRound(b checkers.Bitboard) checkers.Bitboard {
	return checkers.Bitboard(bits.Reverse64(uint64(b)) >> bits.LeadingZeros64(uint64(x.variant.Board())))
}

// groupsOf returns the range of the groups with so many pieces.
func groupsOf(pieces int) (first, end int32) { return 1 << (2 * pieces), 2 << (2 * pieces) }

func (x *index) placings(pieces int) int32 { return x.choose[pieces][len(x.squares)] }

// position is the inverse of locate. It fails where a man stands on its crowning row.
func (x *index) position(at place) (checkers.Position, bool) {
	var sides [2]checkers.Bitboard
	var kings checkers.Bitboard
	number := len(x.squares) - 1
	for k := bits.Len32(uint32(at.group)) / 2; k > 0; k, at.group = k-1, at.group>>2 {
		for x.choose[k][number] > at.placing {
			number--
		}
		at.placing -= x.choose[k][number]
		sides[at.group&foeBit] |= x.squares[number].Bitboard()
		if at.group&kingBit != 0 {
			kings |= x.squares[number].Bitboard()
		}
	}
	p, err := x.variant.Setup(checkers.Black, sides[foeBit], sides[0], kings)
	return p, err == nil
}
