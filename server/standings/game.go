// Package standings works out a tournament's points, tie-breaks and places from its games. It knows no database or
// clock: a player is their index in the order of seeding. docs/reference/pairing.md states the rules.
package standings

// Nobody is the second player of a bye.
const Nobody = -1

// Result is how a game ended.
type Result int

const (
	// Pending is a game that has no result yet.
	Pending Result = iota
	// FirstWon is a win for Players[0].
	FirstWon
	// SecondWon is a win for Players[1].
	SecondWon
	// Drawn gives each player a draw's points.
	Drawn
	// BothLost gives no points, as when neither player came.
	BothLost
)

// Game is one board of one round, or a bye. Someone who sat a round out, came late or left has no Game in it.
type Game struct {
	// Round counts from 1. An arena ignores it.
	Round int
	// Players has the one who moves first at index 0. A bye has Nobody at index 1, and its Result is ignored.
	Players [2]int
	Result  Result
	// Forfeit marks a result that was given without play.
	Forfeit bool
}

// IsBye reports whether the game's first player had no opponent.
func (g Game) IsBye() bool { return g.Players[1] == Nobody }

// Scoring is what a win and a draw are worth: 1 and ½ in most games, and 2 and 1 in international draughts.
type Scoring struct{ Win, Draw float64 }

// Points returns what the game gave the player on side 0 or 1, with a bye as a win.
func (s Scoring) Points(g Game, side int) float64 {
	switch {
	case g.IsBye(), g.Result == FirstWon && side == 0, g.Result == SecondWon && side == 1:
		return s.Win
	case g.Result == Drawn:
		return s.Draw
	}
	return 0
}

// Format is a kind of tournament. It decides the tie-breaks, and how unplayed games count.
type Format string

// The formats, by their names in the API.
const (
	RoundRobin Format = "round_robin"
	Swiss      Format = "swiss"
	Arena      Format = "arena"
)

// Event is all that standings are worked out from.
type Event struct {
	Format  Format
	Scoring Scoring
	// Players is how many have ever joined, with those who have left.
	Players int
	// Games holds the games of every round that has started, oldest first.
	Games []Game
}

// Cell is a game as one of its players saw it.
type Cell struct {
	Round int
	// Opponent is Nobody for a bye.
	Opponent int
	// Side is 0 for the player who moved first, and otherwise 1.
	Side   int
	Points float64
	// Played is false for a bye or a forfeit.
	Played bool
}

// CrossTable returns each player's byes and finished games, oldest first.
// A bye is worth a win in a Swiss. In a round robin, where everyone has one, it is worth nothing.
func (e Event) CrossTable() [][]Cell {
	table := make([][]Cell, e.Players)
	for _, g := range e.Games {
		switch {
		case g.IsBye():
			bye := Cell{Round: g.Round, Opponent: Nobody}
			if e.Format == Swiss {
				bye.Points = e.Scoring.Win
			}
			table[g.Players[0]] = append(table[g.Players[0]], bye)
		case g.Result != Pending:
			for side, player := range g.Players {
				table[player] = append(table[player], Cell{
					Round: g.Round, Opponent: g.Players[1-side], Side: side, Points: e.Scoring.Points(g, side), Played: !g.Forfeit,
				})
			}
		}
	}
	return table
}

// roundsUnderWay returns the rounds that have a game without a result.
func (e Event) roundsUnderWay() map[int]bool {
	rounds := map[int]bool{}
	for _, g := range e.Games {
		if g.Result == Pending && !g.IsBye() {
			rounds[g.Round] = true
		}
	}
	return rounds
}
