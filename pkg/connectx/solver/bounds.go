package solver

// unbounded is beyond every score.
const unbounded = area / 2

// followUpBound is the most that the side to move can score if the opponent,
// who has these threats, does nothing but answer on top of each move. Cells
// that are playable now and left over by that pairing are answered with one
// another, and all of them are counted for the side to move.
func (p Position) followUpBound(threats cells) int {
	free := board &^ p.taken
	reach := p.own | p.playable() | free&oddRows
	if p.taken.count()%2 == 0 {
		// The second player gets the even rows, and play never passes a threat there.
		switch {
		case (reach &^ (threats &^ reach).above()).hasRun():
			return unbounded
		case (board &^ reach).hasRun():
			return -1
		}
		return 0
	}
	// The first player needs a threat in an odd row. In its column the rows change hands.
	for odd := threats & oddRows; odd != 0; odd &= odd - 1 {
		threat := odd.first()
		swapped := inColumn(threat.column()) & free &^ p.playable()
		if !((reach ^ swapped) &^ threat.above()).hasRun() {
			return -1
		}
	}
	return unbounded
}
