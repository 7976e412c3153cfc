package network

import "parlor/pkg/checkers"

// A window is four rows by four columns, which is eight playing squares. Each
// is empty of men, or holds one of either side. Windows overlap by half.
const (
	windowMask = 0b11_000_11_0000_11_000_11
	// Windows is how many the largest board has.
	Windows = 16
	// Shapes is how many ways there are to fill a window.
	Shapes = 6561
	// ShapeUnit is the integer that stands for 1.0.
	ShapeUnit = 256
)

// Blend is what a shape adds to the output with a full board, and with an empty one.
type Blend struct{ Early, Late int8 }

// WindowsOf returns the bit at which each of a board's windows starts.
func WindowsOf(v *checkers.Variant) (corners []uint8) {
	const twoRows = 11
	for row := range v.Size()/2 - 1 {
		for column := range v.Size()/2 - 1 {
			corners = append(corners, uint8(twoRows*row+column))
		}
	}
	return corners
}

// Shape numbers the way in which the men fill the window at a corner.
func (v *View) Shape(corner uint8) uint16 {
	return ternary[fold(v[0]>>(corner&63))] + 2*ternary[fold(v[2]>>(corner&63))]
}

// fold brings the squares of the window at bit 0 within nine bits.
func fold(b uint64) uint64 {
	b &= windowMask
	return (b | b>>9) & 511
}

// ternary reads a folded window as a number in base three.
var ternary = func() (numbers [512]uint16) {
	digit := uint16(1)
	for s := range checkers.Bitboard(fold(windowMask)).Squares() {
		for folded := range numbers {
			numbers[folded] += uint16(folded>>s&1) * digit
		}
		digit *= 3
	}
	return numbers
}()
