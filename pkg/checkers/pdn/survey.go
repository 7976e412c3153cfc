package pdn

import (
	"slices"

	"parlor/pkg/checkers"
)

// The survey of a file stops at whichever of these comes first.
const (
	surveyGames = 100
	surveyBytes = 256 << 10
)

// survey is what a file's first games say about its rules. It counts those in
// one notation that do not name their variant.
type survey struct {
	games   [][]*checkers.Variant // for each game, the variants that fit it
	usual   *checkers.Variant
	foreign bool // most games fit no variant
}

// takeSurveys returns a survey of the algebraic games under true, and one of the rest.
func takeSurveys(text string) map[bool]*survey {
	surveys := map[bool]*survey{false: {}, true: {}}
	count := 0
	for r := range records(text) {
		if v, refusal := r.declared(); v == nil && refusal == nil && r.refusal == nil && !r.blank() {
			s := surveys[r.notation() == algebraic]
			s.games = append(s.games, r.fitting())
		}
		if count++; count == surveyGames || r.end > surveyBytes {
			break
		}
	}
	surveys[false].conclude(preferences[numeric])
	surveys[true].conclude(preferences[algebraic])
	return surveys
}

// fitting lists the variants under which a game is legal.
func (r *record) fitting() (variants []*checkers.Variant) {
	for _, v := range preferences[r.notation()] {
		if _, failed := r.play(v); failed.fits() {
			variants = append(variants, v)
		}
	}
	return variants
}

// support counts the games that speak for a against b. A position that fits both
// boards speaks for 8×8, since few on 10×10 keep to the first 32 squares.
func (s *survey) support(a, b *checkers.Variant) (count int) {
	for _, fitting := range s.games {
		if slices.Contains(fitting, a) && (a.Size() < b.Size() || !slices.Contains(fitting, b)) {
			count++
		}
	}
	return count
}

func (s *survey) conclude(variants []*checkers.Variant) {
	s.usual = variants[0]
	for _, v := range variants[1:] {
		// One game, which may be damaged, does not change the rules of the others.
		if s.support(v, s.usual) > s.support(s.usual, v)+1 {
			s.usual = v
		}
	}
	unfit := 0
	for _, fitting := range s.games {
		if len(fitting) == 0 {
			unfit++
		}
	}
	s.foreign = unfit > 2 && 2*unfit > len(s.games)
}

// order moves the file's usual variant to the front.
func (s *survey) order(variants []*checkers.Variant) []*checkers.Variant {
	i := slices.Index(variants, s.usual)
	if i <= 0 {
		return variants
	}
	return slices.Concat(variants[i:i+1], variants[:i], variants[i+1:])
}

// overrules reports whether a game that fails under the usual variant is likelier
// to be damaged than to be a game of v. An opening on another board is no accident.
func (s *survey) overrules(r *record, v *checkers.Variant) bool {
	fen, _ := r.tag(fenTag)
	rivals := s.support(v, s.usual)
	return s.support(s.usual, v) > max(rivals, 1) && (v.Size() == s.usual.Size() || fen != "" && rivals < 2)
}
