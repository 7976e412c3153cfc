package search

import (
	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/endgame"
)

const (
	// idleLimit is the English 40-move rule, in plies.
	idleLimit = 80
	// likelyWin scores a win from the table that the 40-move rule might yet
	// spoil. Each ply costs likelyPly, which is too much for a whim to outweigh.
	likelyWin = 8000
	likelyPly = 16
	// drawnShare is the part of its lead that a side keeps in a drawn ending,
	// so that it does not give pieces away while its opponent can still go wrong.
	drawnShare = 16
)

// lookUp scores a position from the endgame table.
func (s *search) lookUp(p checkers.Position, ply int) int {
	plies, drawn := endgame.Probe(p)
	if drawn {
		return s.evaluate(p, ply) / drawnShare
	}
	score := win - (ply + plies)
	if s.frames[ply].idle+plies > idleLimit {
		score = likelyWin - likelyPly*(ply+plies)
	}
	if plies%2 == 0 {
		return -score
	}
	return score
}
