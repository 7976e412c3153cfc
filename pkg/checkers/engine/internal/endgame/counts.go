package endgame

import "parlor/pkg/checkers"

// shortestCount is the fewest plies that any variant counts to a draw.
const shortestCount = 10

// RunsOut reports whether a count towards a draw reaches its limit before a
// hurrying winner wins. The outcome is that of p, and is not a [Draw].
func (t *Table) RunsOut(p checkers.Position, outcome Outcome, count checkers.DrawCount) bool {
	return t.longestLineRunsOut(p, outcome, count) || t.canStall(p, outcome, count)
}

func (t *Table) longestLineRunsOut(p checkers.Position, outcome Outcome, count checkers.DrawCount) bool {
	var room [64]checkers.Move
	for ; outcome.Plies() > count.Room(t.variant); outcome-- {
		for _, m := range p.AppendMoves(room[:0]) {
			if next := p.Play(m); t.Probe(next) == outcome-1 {
				p, count = next, count.After(p, m)
				break
			}
		}
		if count.Drawn() {
			return true
		}
	}
	return false
}

// canStall reports whether the loser can keep a count that is near its limit going until it
// gets there. That may not be the longest defence: a lone king stays on the long diagonal, say.
func (t *Table) canStall(p checkers.Position, outcome Outcome, count checkers.DrawCount) bool {
	if outcome.Plies() <= count.Room(t.variant) {
		return false
	}
	var room [32]checkers.Move
	for _, m := range p.AppendMoves(room[:0]) {
		next, after := p.Play(m), count.After(p, m)
		if outcome.Wins() && t.Probe(next) != outcome-1 {
			continue
		}
		stalls := after.Drawn() || after.Room(t.variant) < shortestCount && t.canStall(next, t.Probe(next), after)
		if stalls != outcome.Wins() {
			return stalls
		}
	}
	return outcome.Wins()
}
