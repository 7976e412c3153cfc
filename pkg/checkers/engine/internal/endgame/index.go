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
	groups  = 2 << (2 * Pieces)

	boardSquares = 32
)

var (
	squares = slices.Collect(checkers.English.Board().Squares())
	// numbers is the inverse of squares.
	numbers = func() (n [64]uint8) {
		for number, s := range squares {
			n[s] = uint8(number)
		}
		return n
	}()
	// choose[k][n] is the number of ways to choose k squares from n.
	choose = func() (c [Pieces + 1][boardSquares + 1]int) {
		for n := range c[0] {
			c[0][n] = 1
			for k := 1; k <= Pieces && n > 0; k++ {
				c[k][n] = c[k][n-1] + c[k-1][n-1]
			}
		}
		return c
	}()
)

func locate(p checkers.Position) (group, placing int) {
	own, foe, kings := p.Pieces(p.Turn()), p.Pieces(p.Turn().Other()), p.Kings()
	if p.Turn() == checkers.White {
		own, foe, kings = turnRound(own), turnRound(foe), turnRound(kings)
	}
	group = 1
	for rest, k := own|foe, 1; rest != 0; rest, k = rest&(rest-1), k+1 {
		s := bits.TrailingZeros64(uint64(rest)) & 63
		group = group<<2 | int(foe>>s&1)*foeBit | int(kings>>s&1)*kingBit
		placing += choose[k][numbers[s]]
	}
	return group, placing
}

func turnRound(b checkers.Bitboard) checkers.Bitboard {
	return checkers.Bitboard(bits.Reverse64(uint64(b)) >> (63 - squares[boardSquares-1]))
}

func piecesIn(group int) int { return (bits.Len(uint(group)) - 1) / 2 }

// placings is 0 for a number that is not a group.
func placings(group int) int {
	if bits.Len(uint(group))%2 == 0 {
		return 0
	}
	return choose[piecesIn(group)][boardSquares]
}

// position is the inverse of locate. It fails where a man stands on its crowning row.
func position(group, placing int) (checkers.Position, error) {
	var sides [2]checkers.Bitboard
	var kings checkers.Bitboard
	number := boardSquares - 1
	for k := piecesIn(group); k > 0; k, group = k-1, group>>2 {
		for choose[k][number] > placing {
			number--
		}
		placing -= choose[k][number]
		sides[group&foeBit] |= squares[number].Bitboard()
		if group&kingBit != 0 {
			kings |= squares[number].Bitboard()
		}
	}
	return checkers.English.Setup(checkers.Black, sides[foeBit], sides[0], kings)
}
