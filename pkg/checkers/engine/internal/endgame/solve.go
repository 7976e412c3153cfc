package endgame

import (
	"archive/zip"
	"compress/flate"
	"io"
	"iter"
	"math"
	"strconv"

	"parlor/pkg/checkers"
)

// Generate works a variant's table out from the rules, and writes the archive that [Of] reads.
func Generate(w io.Writer, v *checkers.Variant) error {
	out := zip.NewWriter(w)
	out.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestCompression)
	})
	for group, outcomes := range solve(v, Pieces) {
		if outcomes == nil {
			continue
		}
		file, err := out.Create(strconv.Itoa(group))
		if err != nil {
			return err
		}
		if _, err := file.Write(outcomes); err != nil {
			return err
		}
	}
	return out.Close()
}

// solver works back from the positions with no move, a ply at a time. A
// position is won once one move wins, and lost once every move loses. Whatever
// is never reached is drawn.
type solver struct {
	// Table reads outcomes as they are filled in.
	Table
	outcomes [mostGroups][]byte
	// open counts each position's moves that are not yet known to lose. It is 0 where nothing is stored.
	open [mostGroups][]uint8
	// settled lists the positions by their outcomes.
	settled [math.MaxUint8 + 1][]place
}

// solve returns each group's outcomes.
func solve(v *checkers.Variant, pieces int) [][]byte {
	s := &solver{Table: Table{index: newIndex(v)}}
	for group := range s.groups {
		s.groups[group] = func() []byte { return s.outcomes[group] }
	}
	// A capture leads to fewer pieces, so those are solved first.
	for count := 2; count <= pieces; count++ {
		for group, end := groupsOf(count); group < end; group++ {
			s.begin(group, s.placings(count))
		}
		for outcome := stuck; outcome < math.MaxUint8; outcome++ {
			for _, at := range s.settled[outcome] {
				s.tellParents(at, outcome)
			}
			s.settled[outcome] = nil
		}
	}
	s.smooth()
	return s.outcomes[:]
}

// begin settles a group's positions that have a capture or no move, and counts the moves of the others.
func (s *solver) begin(group, placings int32) {
	s.outcomes[group], s.open[group] = make([]byte, placings), make([]uint8, placings)
	var moves []checkers.Move
	for placing := range placings {
		at := place{group, placing}
		p, ok := s.position(at)
		if !ok || p.Pieces(checkers.White) == 0 || p.Pieces(checkers.Black) == 0 {
			continue
		}
		if p.Jumpers() == 0 && p.CanMove() {
			moves = p.AppendMoves(moves[:0])
			s.open[group][placing] = uint8(len(moves))
		} else if outcome := s.Probe(p); outcome != Draw {
			s.settled[outcome] = append(s.settled[outcome], at)
		}
	}
}

// tellParents passes a position's outcome on to those a step before it.
func (s *solver) tellParents(child place, outcome Outcome) {
	p, _ := s.position(child)
	for parent := range parents(p) {
		at := s.locate(parent)
		entry, open := &s.outcomes[at.group][at.placing], &s.open[at.group][at.placing]
		if Outcome(*entry) != Draw {
			continue
		}
		if outcome.Wins() {
			if *open--; *open > 0 {
				continue
			}
		}
		// The line is followed as it is filed, so that moves of equal worth come in one order.
		if filed, _ := s.position(at); !s.RunsOut(filed, outcome+1, checkers.DrawCount{}) {
			*entry = byte(outcome + 1)
			s.settled[outcome+1] = append(s.settled[outcome+1], at)
		}
	}
}

// smooth gives each entry that is never read the value before it, which packs best.
func (s *solver) smooth() {
	for group, outcomes := range s.outcomes {
		for placing := 1; placing < len(outcomes); placing++ {
			p, ok := s.position(place{int32(group), int32(placing)})
			if !ok || p.Jumpers() != 0 || !p.CanMove() {
				outcomes[placing] = outcomes[placing-1]
			}
		}
	}
}

// parents yields the positions from which White can have reached p without a capture.
func parents(p checkers.Position) iter.Seq[checkers.Position] {
	v, white, black := p.Variant(), p.Pieces(checkers.White), p.Pieces(checkers.Black)
	return func(yield func(checkers.Position) bool) {
		for to := range white.Squares() {
			others, kings := white&^to.Bitboard(), p.Kings()&^to.Bitboard()
			asMan, asKing := origins(p, to)
			for i, origins := range [...]checkers.Bitboard{asMan, asKing} {
				for from := range origins.Squares() {
					parent, _ := v.Setup(checkers.White, others|from.Bitboard(), black, kings|checkers.Bitboard(i)<<from)
					if parent.Jumpers() == 0 && !yield(parent) {
						return
					}
				}
			}
		}
	}
}

// origins returns the squares from which a white man, and a white king, can have stepped to become the piece on a square.
func origins(p checkers.Position, to checkers.Square) (asMan, asKing checkers.Bitboard) {
	v, piece := p.Variant(), to.Bitboard()
	empty := v.Board() &^ (p.Pieces(checkers.White) | p.Pieces(checkers.Black))
	if !p.Kings().Has(to) || to.Row() == 0 {
		asMan = (piece<<5 | piece<<6) & empty
	}
	if !p.Kings().Has(to) {
		return asMan, 0
	}
	for _, step := range [...]int{-6, -5, 5, 6} {
		for from := int(to) + step; from >= 0 && empty.Has(checkers.Square(from)); from += step {
			if asKing |= checkers.Square(from).Bitboard(); !v.FlyingKings() {
				break
			}
		}
	}
	return asMan, asKing
}
