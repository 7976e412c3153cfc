package standings

// TieBreak is a way to order players who have the same points. Row describes each.
type TieBreak string

// The tie-breaks, by their names in the API.
const (
	Buchholz        TieBreak = "buchholz"
	SonnebornBerger TieBreak = "sonnebornBerger"
	Direct          TieBreak = "direct"
)

// TieBreaks returns the format's tie-breaks in the order in which they apply. Only a Swiss uses Buchholz: in a round
// robin everyone has the same opponents, and in an arena it would reward losing many games quickly.
func (f Format) TieBreaks() []TieBreak {
	switch f {
	case Swiss:
		return []TieBreak{Buchholz, SonnebornBerger, Direct}
	case RoundRobin:
		return []TieBreak{Direct, SonnebornBerger}
	default:
		return []TieBreak{SonnebornBerger, Direct}
	}
}

func (t TieBreak) of(r Row) float64 {
	switch t {
	case Buchholz:
		return r.Buchholz
	case SonnebornBerger:
		return r.SonnebornBerger
	default:
		return r.Direct
	}
}

// met reports whether tie-breaks take the cell as a game against its opponent. In a round robin they take a forfeit
// so, because the two have no other chance to meet.
func (e Event) met(c Cell) bool {
	return c.Played || e.Format == RoundRobin && c.Opponent != Nobody
}

// addOpponentsPoints fills in Buchholz and Sonneborn-Berger. The rows are still in the order of seeding.
//
// In a Swiss, a round that a player did not play counts as a game against someone with the player's own points. To
// their opponents, someone who has left is worth a draw more for each round since.
func (e Event) addOpponentsPoints(rows []Row, table [][]Cell) {
	absences := e.absences()
	for player, cells := range table {
		row := &rows[player]
		opponents := float64(absences[player].rounds) * row.Points
		for _, cell := range cells {
			var worth float64
			if e.met(cell) {
				worth = rows[cell.Opponent].Points + float64(absences[cell.Opponent].sinceLast)*e.Scoring.Draw
			} else if e.Format == Swiss {
				worth = row.Points
			}
			opponents += worth
			row.SonnebornBerger += worth * cell.Points / e.Scoring.Win
		}
		if e.Format == Swiss {
			row.Buchholz = opponents
		}
	}
}

// absence counts the rounds in which a player was not paired, and those of them since they last were.
type absence struct{ rounds, sinceLast int }

// absences returns each player's absence from a Swiss. A round is not missed until all its games have ended.
func (e Event) absences() []absence {
	absences := make([]absence, e.Players)
	if e.Format != Swiss {
		return absences
	}
	var rounds [][]Game
	for _, g := range e.Games {
		for len(rounds) < g.Round {
			rounds = append(rounds, nil)
		}
		rounds[g.Round-1] = append(rounds[g.Round-1], g)
	}
	underWay := e.roundsUnderWay()
	for i, games := range rounds {
		paired, over := map[int]bool{}, len(games) > 0 && !underWay[i+1]
		for _, g := range games {
			paired[g.Players[0]], paired[g.Players[1]] = true, true
		}
		for player := range absences {
			if paired[player] {
				absences[player].sinceLast = 0
			} else if over {
				absences[player].rounds++
				absences[player].sinceLast++
			}
		}
	}
	return absences
}

// addDirect gives each of the tied players their points against the others, if all have met equally often.
func (e Event) addDirect(tied []Row, table [][]Cell) {
	among := make(map[int]bool, len(tied))
	for _, row := range tied {
		among[row.Player] = true
	}
	points := make([]float64, len(tied))
	meetings := map[[2]int]int{}
	most, total := 0, 0
	for i, row := range tied {
		for _, cell := range table[row.Player] {
			if e.met(cell) && among[cell.Opponent] {
				pair := [2]int{row.Player, cell.Opponent}
				points[i] += cell.Points
				meetings[pair]++
				most, total = max(most, meetings[pair]), total+1
			}
		}
	}
	if total != most*len(tied)*(len(tied)-1) {
		return
	}
	for i := range tied {
		tied[i].Direct = points[i]
	}
}
