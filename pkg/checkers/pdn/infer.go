package pdn

import (
	"fmt"
	"regexp"
	"slices"

	"parlor/pkg/checkers"
)

// The survey of a file stops at whichever of these comes first.
const (
	surveyGames = 100
	surveyBytes = 256 << 10
)

// notation is how a game names its squares.
type notation uint8

const (
	numeric notation = iota
	largeNumeric
	algebraic
)

// preferences lists the variants to try, likeliest first.
var preferences = [...][]*checkers.Variant{
	numeric:      {checkers.English, checkers.International, checkers.Pool, checkers.Russian, checkers.Brazilian},
	largeNumeric: {checkers.International},
	algebraic:    {checkers.Russian, checkers.Brazilian, checkers.English, checkers.Pool, checkers.International},
}

var (
	algebraicSquare = regexp.MustCompile(`[a-j]\d`)
	largeSquare     = regexp.MustCompile(`3[3-9]|4\d|50`)
)

func (r *record) notation() notation {
	fen, _ := r.tag(fenTag)
	switch {
	case len(r.moves) > 0 && isLetter(r.moves[0].text[0]), algebraicSquare.MatchString(fen):
		return algebraic
	case largeSquare.MatchString(fen):
		return largeNumeric
	}
	return numeric
}

// referee decides under which rules each game of a file is read.
type referee struct {
	chosen  *checkers.Variant
	text    string
	surveys map[bool]*survey // by whether the games are algebraic; made when first needed
}

func (f *referee) judge(r *record) (*Game, *Refusal) {
	v, refusal := r.declared()
	if refusal != nil {
		return nil, refusal
	}
	if r.refusal != nil {
		return nil, r.refusal
	}
	if v == nil {
		v = f.chosen
	}
	var game *Game
	var failed *failure
	if v != nil {
		game, failed = r.play(v)
	} else {
		game, failed = f.infer(r)
	}
	if failed != nil {
		return nil, failed.Refusal
	}
	if refusal := r.describe(game); refusal != nil {
		return nil, refusal
	}
	return game, nil
}

// infer takes the first variant that fits, or else the failure that got furthest.
func (f *referee) infer(r *record) (*Game, *failure) {
	if f.surveys == nil {
		f.surveys = takeSurveys(f.text)
	}
	style := r.notation()
	others := f.surveys[style == algebraic]
	var furthest *failure
	for _, v := range others.order(preferences[style]) {
		game, failed := r.play(v)
		switch {
		case furthest != nil && others.overrules(r, v):
			if failed.fits() {
				furthest.Message += fmt.Sprintf("; it would be legal under %s rules, but the file's other games are %s",
					v.Name(), others.usual.Name())
				return nil, furthest
			}
		case failed == nil:
			game.Inferred = true
			return game, nil
		case failed.fits():
			return nil, failed
		case furthest == nil || failed.reached > furthest.reached:
			furthest = failed
		}
	}
	return nil, furthest
}

// survey is what the first games of a file, in one notation, say about its rules.
type survey struct {
	games [][]*checkers.Variant // for each game, the variants that fit it
	usual *checkers.Variant
	leads map[*checkers.Variant]bool // the variants that the usual one clearly outnumbers
}

func takeSurveys(text string) map[bool]*survey {
	surveys := map[bool]*survey{false: {}, true: {}}
	count := 0
	for r := range records(text) {
		if v, refusal := r.declared(); refusal == nil && r.refusal == nil {
			s := surveys[r.notation() == algebraic]
			s.games = append(s.games, r.fitting(v))
		}
		if count++; count == surveyGames || r.end > surveyBytes {
			break
		}
	}
	surveys[false].conclude(preferences[numeric])
	surveys[true].conclude(preferences[algebraic])
	return surveys
}

// fitting lists the variants under which a game is legal. One that names its
// own says nothing of the games that do not.
func (r *record) fitting(declared *checkers.Variant) (variants []*checkers.Variant) {
	if declared != nil {
		return nil
	}
	for _, v := range preferences[r.notation()] {
		if _, failed := r.play(v); failed.fits() {
			variants = append(variants, v)
		}
	}
	return variants
}

// only counts the games that fit a and not b.
func (s *survey) only(a, b *checkers.Variant) (count int) {
	for _, fitting := range s.games {
		if slices.Contains(fitting, a) && !slices.Contains(fitting, b) {
			count++
		}
	}
	return count
}

func (s *survey) conclude(variants []*checkers.Variant) {
	s.usual = variants[0]
	for _, v := range variants[1:] {
		// One game, which may be damaged, does not change the rules of others on its board.
		margin := 0
		if v.Size() == s.usual.Size() {
			margin = 1
		}
		if s.only(v, s.usual) > s.only(s.usual, v)+margin {
			s.usual = v
		}
	}
	s.leads = map[*checkers.Variant]bool{}
	for _, v := range variants {
		s.leads[v] = s.only(s.usual, v) > s.only(v, s.usual)
	}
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
	return s.leads[v] && (v.Size() == s.usual.Size() || fen != "" && s.only(v, s.usual) < 2)
}
