package checkers

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode"
)

// Square is a dark square, as the index of its bit in a [Bitboard]. It is not
// the number that players use: see [Variant.SquareName].
type Square uint8

// stride is the width of the widest board plus one unused column, which stops
// a diagonal from wrapping round the edge.
const stride = 11

var errNoSquare = errors.New("not a playing square")

func squareAt(row, column int) Square { return Square((row*stride + column) / 2) }

// Row counts from 0 at the top, which is Black's side.
func (s Square) Row() int { return (2*int(s) + 1) / stride }

// Column counts from 0 at White's left, or at White's right on the mirrored
// board of [Italian] and [Spanish].
func (s Square) Column() int { return (2*int(s) + 1) % stride }

// Bitboard returns the set that holds only this square.
func (s Square) Bitboard() Bitboard { return 1 << (s & 63) }

// mirror turns a [Square.Column] into the column that White sees, and back.
func (v *Variant) mirror(column int) int {
	if v.mirrored {
		return v.size - 1 - column
	}
	return column
}

// numberSquares numbers the squares in the order in which one of the players would read them.
func (v *Variant) numberSquares() {
	v.numbered = slices.SortedFunc(v.board.Squares(), func(a, b Square) int { return v.Cell(a) - v.Cell(b) })
	if v.countsFromWhite {
		slices.Reverse(v.numbered)
	}
	for i, s := range v.numbered {
		v.numbers[s] = uint8(i + 1)
	}
}

// compareSquares orders squares by their numbers.
func (v *Variant) compareSquares(a, b Square) int { return int(v.numbers[a]) - int(v.numbers[b]) }

// SquareName writes a square as the variant's players do: "11" or "c3".
func (v *Variant) SquareName(s Square) string { return string(v.appendSquare(nil, s)) }

func (v *Variant) appendSquare(text []byte, s Square) []byte {
	if v.algebraic {
		return strconv.AppendInt(append(text, byte('a'+v.mirror(s.Column()))), int64(v.size-s.Row()), 10)
	}
	return strconv.AppendInt(text, int64(v.numbers[s&63]), 10)
}

// ParseSquare reads a square by number ("6", "06") or by file and rank ("c3", "C3"),
// whichever the variant itself writes.
func (v *Variant) ParseSquare(name string) (Square, error) {
	if number, err := strconv.ParseUint(name, 10, 8); err == nil {
		if index := int(number) - 1; index >= 0 && index < len(v.numbered) {
			return v.numbered[index], nil
		}
	} else if name != "" {
		rank, err := strconv.ParseUint(name[1:], 10, 8)
		row, column := v.size-int(rank), v.mirror(int(unicode.ToLower(rune(name[0]))-'a'))
		if err == nil && v.isDark(row, column) {
			return squareAt(row, column), nil
		}
	}
	return 0, flawAt("square_unknown", name, fmt.Errorf("%.12q is %w of the %d×%[3]d board", name, errNoSquare, v.size))
}

func (v *Variant) isDark(row, column int) bool {
	return min(row, column) >= 0 && max(row, column) < v.size && (row+column)%2 == 1
}
