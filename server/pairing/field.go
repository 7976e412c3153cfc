// Package pairing decides who plays whom in a round robin, a Swiss or an arena. It knows no database or clock: a player
// is their index in the order of seeding, and the same input always gives the same pairs.
// docs/reference/pairing.md states the rules.
package pairing

import (
	"cmp"
	"slices"

	"parlor/server/standings"
)

// MaxPlayers is the most that Swiss and Arena may be given at once. With more, their costs could overflow.
const MaxPlayers = 1000

// Pair is one board, with the player who moves first at index 0. A bye has standings.Nobody at index 1.
type Pair = [2]int

// Field is what a Swiss round, or an arena's next games, are paired from.
type Field struct {
	// Present lists the players to pair, each once. In an arena they are those who are free, longest waiting first.
	Present []int
	// Games holds every game and bye so far, oldest first, with those that are still being played.
	Games []standings.Game
	// Apart lists the pairs who must not meet, in either order.
	Apart [][2]int
}

// halves scores in half wins, so that a gap between two scores is a whole number in every variant.
var halves = standings.Scoring{Win: 2, Draw: 1}

// player is what pairing needs to know of someone who is present.
type player struct {
	seed  int
	score int
	sides sides
	// met counts the games against each other player, by seed, with forfeits.
	met          map[int]int
	lastOpponent int
	apart        []int
	hadBye       bool
	wonByForfeit bool
}

// players returns those who are present, in the order given.
func (f Field) players() []*player {
	players := make([]*player, len(f.Present))
	bySeed := make(map[int]*player, len(f.Present))
	for i, seed := range f.Present {
		players[i] = &player{seed: seed, met: map[int]int{}, lastOpponent: standings.Nobody}
		bySeed[seed] = players[i]
	}
	for _, g := range f.Games {
		for side, seed := range g.Players {
			if p := bySeed[seed]; p != nil {
				p.add(g, side)
			}
		}
	}
	for _, pair := range f.Apart {
		for i, seed := range pair {
			if p := bySeed[seed]; p != nil {
				p.apart = append(p.apart, pair[1-i])
			}
		}
	}
	return players
}

func (p *player) add(g standings.Game, side int) {
	points := halves.Points(g, side)
	p.score += int(points)
	if g.IsBye() {
		p.hadBye = true
		return
	}
	p.lastOpponent = g.Players[1-side]
	p.met[p.lastOpponent]++
	if !g.Forfeit {
		p.sides = p.sides.after(side)
	} else if points == halves.Win {
		p.wonByForfeit = true
	}
}

func (p *player) isKeptFrom(other *player) bool { return slices.Contains(p.apart, other.seed) }

// byRank puts the higher score first, and then the better seed.
func byRank(a, b *player) int { return cmp.Or(b.score-a.score, a.seed-b.seed) }

// scoreGap is squared, so that two small gaps cost less than one large one. Gaps beyond ten wins all cost the same.
func scoreGap(a, b *player) int {
	gap := min(abs(a.score-b.score), 20)
	return gap * gap
}

// boards orders the couples from the top board down, and gives each player a side.
func boards(couples [][2]*player) []Pair {
	for i := range couples {
		slices.SortFunc(couples[i][:], byRank)
	}
	slices.SortFunc(couples, func(a, b [2]*player) int {
		return cmp.Or(b[0].score-a[0].score, b[1].score-a[1].score, a[0].seed-b[0].seed)
	})
	pairs := make([]Pair, len(couples))
	for board, couple := range couples {
		side := sideOfHigher(couple[0].sides, couple[1].sides, board)
		pairs[board][side], pairs[board][1-side] = couple[0].seed, couple[1].seed
	}
	return pairs
}

func abs(n int) int { return max(n, -n) }
