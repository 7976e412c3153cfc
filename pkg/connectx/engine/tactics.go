package engine

import (
	"cmp"
	"math/bits"
)

// columns is a set, with a bit for each column.
type columns uint16

func only(column int) columns { return 1 << column }

func (c columns) has(column int) bool { return c&only(column) != 0 }

func (c columns) count() int { return bits.OnesCount16(uint16(c)) }

// outlook is what a player can see without searching.
type outlook struct {
	open, wins columns
	// blocks are where the next player would win.
	blocks columns
	// gifts let the next player win on top.
	gifts columns
}

func (g *grid) look(player int) outlook {
	var o outlook
	next := g.after(player)
	for column, height := range g.heights[:g.columns] {
		if height == g.rows {
			continue
		}
		cell := g.landing(column)
		o.open |= only(column)
		if g.threats[cell][player] > 0 {
			o.wins |= only(column)
		}
		if g.threats[cell][next] > 0 {
			o.blocks |= only(column)
		}
		if height+1 < g.rows && g.threats[cell+1][next] > 0 {
			o.gifts |= only(column)
		}
	}
	return o
}

// safe returns the moves after which the next player cannot win at once.
func (o outlook) safe() columns {
	if o.blocks.count() > 1 {
		return 0
	}
	return cmp.Or(o.blocks, o.open) &^ o.gifts
}

// dangers returns the columns in which any of player 0's opponents would win.
func (g *grid) dangers() columns {
	var found columns
	for player := 1; player < g.players; player++ {
		found |= g.look(player).wins
	}
	return found
}

// sensible returns the moves that player 0 need consider. It blocks a later
// player too, rather than trust those in between to notice.
func (g *grid) sensible() columns {
	o := g.look(0)
	return cmp.Or(o.wins, o.blocks, o.safe()&g.dangers(), o.safe(), o.open)
}

// reason returns the code for why player 0's move is good, if there is a simple one.
func (g *grid) reason(column int) string {
	switch o := g.look(0); {
	case o.wins.has(column):
		return "wins"
	case g.dangers().has(column):
		return "blocks"
	case o.open.count() == 1:
		return "only_move"
	case o.safe().has(column) && g.forks(column):
		return "double_threat"
	}
	return ""
}

// forks reports whether a move gives player 0 two ways to win, side by side or one above the other.
func (g *grid) forks(column int) bool {
	g.drop(column, 0)
	defer g.lift(column, 0)
	last := g.look(g.players - 1)
	return last.blocks.count() > 1 || last.blocks&last.gifts != 0
}
