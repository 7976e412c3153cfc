package pattern

import (
	"math/bits"

	"parlor/pkg/checkers"
)

// A window is four rows by four columns, which is eight playing squares. Each
// is empty of men, or holds one of either side.
const (
	windowMask    = 0b11_000_11_0000_11_000_11
	windowSquares = 8
	windowShapes  = 6561

	// lastSquare is the highest bit of the 8×8 board.
	lastSquare = 41
	mostPieces = 12
	// Beyond these counts, one more makes little difference.
	manyKings = 4
	manySteps = 15
)

// windowCorners cover a side's own half and the middle. The rest of the board
// is covered when the other side is looked at.
var windowCorners = [...]int{0, 1, 2, 11, 12}

// A term is a fact about one side, numbered through these ranges.
const (
	kingTerms     = len(windowCorners) * windowShapes
	pieceTerms    = kingTerms + lastSquare + 1
	crownTerms    = pieceTerms + (mostPieces+1)*(mostPieces+1)
	stepTerms     = crownTerms + (manyKings+1)*(manyKings+1)
	kingStepTerms = stepTerms + manySteps + 1
	turnTerm      = kingStepTerms + (manyKings+1)*(manySteps+1)
	termCount     = turnTerm + 1
)

var board = checkers.English.Board()

// side is a position as one player sees it, with their men moving down.
type side struct{ own, foe, kings checkers.Bitboard }

// sides returns the view of the player to move, and then the other's.
func sides(p checkers.Position) (mover, waiter side) {
	black, white, kings := p.Pieces(checkers.Black), p.Pieces(checkers.White), p.Kings()
	mover, waiter = side{black, white, kings}, side{turnRound(white), turnRound(black), turnRound(kings)}
	if p.Turn() == checkers.White {
		return waiter, mover
	}
	return mover, waiter
}

func turnRound(b checkers.Bitboard) checkers.Bitboard {
	return checkers.Bitboard(bits.Reverse64(uint64(b)) >> (63 - lastSquare))
}

// appendTerms appends all that is true of s, but for whose turn it is.
func (s side) appendTerms(terms []uint16) []uint16 {
	men, foeMen, kings, foeKings := s.own&^s.kings, s.foe&^s.kings, s.own&s.kings, s.foe&s.kings
	for i, corner := range &windowCorners {
		terms = append(terms, uint16(i*windowShapes)+ternary[fold(men>>(corner&63))]+2*ternary[fold(foeMen>>(corner&63))])
	}
	for rest := kings; rest != 0; rest &= rest - 1 {
		terms = append(terms, uint16(kingTerms+bits.TrailingZeros64(uint64(rest))))
	}

	// A step is safe unless it ends between a foe that can jump that way and an empty square.
	empty := board &^ (s.own | s.foe)
	safe := empty &^ (s.foe>>5&(empty<<5) | s.foe>>6&(empty<<6) | foeKings<<5&(empty>>5) | foeKings<<6&(empty>>6))
	safe5, safe6 := safe&^(s.foe>>5), safe&^(s.foe>>6)
	steps := (men<<5&safe5 | men<<6&safe6).Count()
	kingSteps := (kings<<5&safe5 | kings<<6&safe6 | kings>>5&safe&^(foeKings<<5) | kings>>6&safe&^(foeKings<<6)).Count()
	crowns := min(kings.Count(), manyKings)
	return append(terms,
		uint16(pieceTerms+min(s.own.Count(), mostPieces)*(mostPieces+1)+min(s.foe.Count(), mostPieces)),
		uint16(crownTerms+crowns*(manyKings+1)+min(foeKings.Count(), manyKings)),
		uint16(stepTerms+min(steps, manySteps)),
		uint16(kingStepTerms+crowns*(manySteps+1)+min(kingSteps, manySteps)),
	)
}

// fold brings the squares of the window at bit 0 within nine bits.
func fold(b checkers.Bitboard) checkers.Bitboard {
	b &= windowMask
	return (b | b>>9) & 511
}

// ternary reads a folded window as a number in base three.
var ternary = func() (numbers [512]uint16) {
	digit := uint16(1)
	for s := range fold(windowMask).Squares() {
		for folded := range numbers {
			numbers[folded] += uint16(folded>>s&1) * digit
		}
		digit *= 3
	}
	return numbers
}()
