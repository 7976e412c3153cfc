package solver

import "math/bits"

// The size of the only board that the solver knows.
const (
	Rows    = 6
	Columns = 7
	Connect = 4

	area = Rows * Columns
)

// cells is a set with a byte for each column, from the left, and a bit for each
// row, from the bottom. The two spare bits stop a run from leaving its column.
type cells uint64

const (
	bottom cells = 0x01_01_01_01_01_01_01
	board        = bottom * (1<<Rows - 1)
	// oddRows are the first, third and fifth.
	oddRows  = bottom * 0b010101
	evenRows = board &^ oddRows
)

// The distance in bits to the next cell of a run.
const (
	up      = 1
	falling = 7
	across  = 8
	rising  = 9
)

func inColumn(column int) cells { return (1<<Rows - 1) << (column * across) }

func (c cells) column() int { return bits.TrailingZeros64(uint64(c)) / across }

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

func (c cells) first() cells { return c & -c }

func (c cells) mirrored() cells { return cells(bits.ReverseBytes64(uint64(c)) >> across) }

// above returns every cell that has one of c below it.
func (c cells) above() cells {
	c |= bottom << Rows
	return board &^ (c ^ (c - bottom))
}

// threats returns the cells, taken or not, that would complete a run.
func (c cells) threats() cells {
	return (c<<1&(c<<2)&(c<<3) | c.gaps(falling) | c.gaps(across) | c.gaps(rising)) & board
}

func (c cells) gaps(step uint) cells {
	pairs := c & (c << step)
	return pairs<<step&(c<<(3*step)|c>>step) | pairs>>(2*step)&(c<<step|c>>(3*step))
}

// hasRun reports whether four of the cells are in a line.
func (c cells) hasRun() bool {
	return c.starts(up)|c.starts(falling)|c.starts(across)|c.starts(rising) != 0
}

// starts returns the first cell of each run in one direction.
func (c cells) starts(step uint) cells {
	c &= c >> step
	return c & (c >> (2 * step))
}

// inRuns returns the cells that are part of a run.
func (c cells) inRuns() cells {
	return c.along(up) | c.along(falling) | c.along(across) | c.along(rising)
}

func (c cells) along(step uint) cells {
	c = c.starts(step)
	c |= c << step
	return c | c<<(2*step)
}
