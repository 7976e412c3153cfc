package search

import (
	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/endgame"
)

const (
	// likelyWin scores a win from the table that is so long that a counted draw might
	// spoil it. Each ply costs likelyPly, which is too much for a whim to outweigh.
	likelyWin = 8000
	likelyPly = 16
	// drawnPiece is what an extra piece is worth in a drawn ending. It keeps
	// a side from giving them away while its opponent can still go wrong.
	drawnPiece = 2
)

func (s *search) inTable(p checkers.Position) bool {
	return s.endings != nil && pieces(p).Count() <= endgame.Pieces
}

// lookUp scores a position from the endgame table.
func (s *search) lookUp(p checkers.Position, ply int) int {
	outcome, count := s.endings.Probe(p), s.frames[ply].count
	// The table has allowed for counts that begin here, but not for those under way.
	if outcome == endgame.Draw || count != (checkers.DrawCount{}) && s.endings.RunsOut(p, outcome, count) {
		return drawnPiece * lead(p)
	}
	score := win - (ply + outcome.Plies())
	if outcome.Plies() > count.Room(p.Variant()) {
		score = likelyWin - likelyPly*(ply+outcome.Plies())
	}
	if outcome.Wins() {
		return score
	}
	return -score
}

// lead is how many more pieces the side to move has.
func lead(p checkers.Position) int {
	return p.Pieces(p.Turn()).Count() - p.Pieces(p.Turn().Other()).Count()
}
