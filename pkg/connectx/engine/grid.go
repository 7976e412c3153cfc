package engine

import (
	"cmp"
	"slices"

	"parlor/pkg/connectx"
)

// The largest table and board that the rules allow.
const (
	maxPlayers = 5
	maxColumns = 16
	maxCells   = 12 * maxColumns
)

// What a player's prospects are worth, in the units of a search's scores.
const (
	threatWorth = 24
	// parityWorth is added for a threat in a row that falls to its owner when the board fills up.
	parityWorth = 48
)

// window is a stretch of cells as long as a winning run.
type window struct {
	held  [maxPlayers]uint8
	total uint8
	// first owns the first token to land here, and is the only one who may still fill it.
	first uint8
	// free is the exclusive or of the empty cells, which names the last of them.
	free uint8
}

// grid is a board that is changed in place and keeps its evaluation up to date.
// Players are numbered in turn order from the one who is thinking, and those
// who have left come last. A cell is column*rows + row, from the lower left.
type grid struct {
	rows, columns, connect, players int
	// order lists the columns from the middle outwards.
	order   []int
	heights [maxColumns]int
	empty   int
	key     uint64

	windows []window
	through [maxCells][]uint16
	// threats counts the runs that a player would complete in a cell.
	threats [maxCells][maxPlayers]uint8
	// prize is what a threat in a cell is worth to a player.
	prize  [maxCells][maxPlayers]int32
	scores [maxPlayers]int32
	// before holds the scores from before each cell was filled.
	before [maxCells][maxPlayers]int32
}

func newGrid(p connectx.Position) *grid {
	g := &grid{rows: p.Rows, columns: p.Columns, connect: p.Connect, players: len(p.Order), empty: len(p.Cells)}
	for column := range g.columns {
		g.order = append(g.order, column)
	}
	offCentre := func(column int) int { return max(2*column+1-g.columns, g.columns-1-2*column) }
	slices.SortStableFunc(g.order, func(a, b int) int { return cmp.Compare(offCentre(a), offCentre(b)) })

	free := 0
	for cell, seat := range p.Cells {
		g.addWindows(cell)
		if seat == connectx.Empty {
			free++
		}
	}
	g.setPrizes(len(p.Cells) - free)
	seats := slices.Clone(p.Order)
	for cell, seat := range slices.Backward(p.Cells) {
		if seat == connectx.Empty {
			continue
		}
		if !slices.Contains(seats, seat) {
			seats = append(seats, seat)
		}
		g.drop(cell%g.columns, slices.Index(seats, seat))
	}
	return g
}

// addWindows adds the windows that start in a cell.
func (g *grid) addWindows(start int) {
	for _, step := range [...]struct{ right, up int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		column, row := start/g.rows+(g.connect-1)*step.right, start%g.rows+(g.connect-1)*step.up
		if column >= g.columns || row < 0 || row >= g.rows {
			continue
		}
		var w window
		for i := range g.connect {
			cell := start + i*(step.right*g.rows+step.up)
			w.free ^= uint8(cell)
			g.through[cell] = append(g.through[cell], uint16(len(g.windows)))
		}
		g.windows = append(g.windows, w)
	}
}

// setPrizes favours low threats and, for two, those that the opponent must open
// once every other column is full.
func (g *grid) setPrizes(dropped int) {
	for cell := range g.rows * g.columns {
		row := cell % g.rows
		for player := range g.players {
			g.prize[cell][player] = int32(threatWorth + 2*(g.rows-row))
		}
		if g.players == 2 && row > 0 {
			g.prize[cell][((g.columns-1)*g.rows+row+dropped)%2] += parityWorth
		}
	}
}

func (g *grid) landing(column int) int { return column*g.rows + g.heights[column] }

func (g *grid) after(player int) int {
	if player+1 == g.players {
		return 0
	}
	return player + 1
}

// drop plays in an open column. A window that only one player is in is worth
// the square of its tokens.
func (g *grid) drop(column, player int) {
	cell := g.landing(column)
	g.before[cell] = g.scores
	g.heights[column]++
	g.empty--
	g.key ^= cellKeys[cell][player]
	for owner, runs := range g.threats[cell] {
		if runs > 0 {
			g.scores[owner] -= g.prize[cell][owner]
		}
	}
	for _, index := range g.through[cell] {
		w := &g.windows[index]
		tokens := int32(w.total)
		w.free ^= uint8(cell)
		switch w.total {
		case w.held[player]:
			w.first = uint8(player)
			g.scores[player] += 2*tokens + 1
			if int(tokens)+2 == g.connect {
				g.addThreat(w.free, player)
			}
		case w.held[w.first]:
			g.scores[w.first] -= tokens * tokens
		}
		w.held[player]++
		w.total++
	}
}

func (g *grid) addThreat(cell uint8, player int) {
	if g.threats[cell][player]++; g.threats[cell][player] == 1 {
		g.scores[player] += g.prize[cell][player]
	}
}

// lift takes back the last drop.
func (g *grid) lift(column, player int) {
	g.heights[column]--
	g.empty++
	cell := g.landing(column)
	g.scores = g.before[cell]
	g.key ^= cellKeys[cell][player]
	for _, index := range g.through[cell] {
		w := &g.windows[index]
		if w.held[player] == w.total && int(w.total)+1 == g.connect {
			g.threats[w.free][player]--
		}
		w.free ^= uint8(cell)
		w.held[player]--
		w.total--
	}
}

// lead is how far player 0's prospects are ahead of the others' average.
func (g *grid) lead() int {
	var others int32
	for _, score := range g.scores[1:g.players] {
		others += score
	}
	return int(g.scores[0] - others/int32(g.players-1))
}
