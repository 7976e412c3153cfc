package pdn

import (
	"fmt"
	"regexp"

	"parlor/pkg/checkers"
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
	// It takes two squares past 32, or a range, since one may be a slip on 8×8.
	largeSquares = regexp.MustCompile(`(-|(3[3-9]|4\d|50).*)(3[3-9]|4\d|50)`)
)

func (r *record) notation() notation {
	fen, _ := r.tag(fenTag)
	switch {
	case len(r.moves) > 0 && isLetter(r.moves[0].text[0]), algebraicSquare.MatchString(fen):
		return algebraic
	case largeSquares.MatchString(fen):
		return largeNumeric
	}
	return numeric
}

// blank reports whether the game has nothing to infer its rules from.
func (r *record) blank() bool {
	fen, _ := r.tag(fenTag)
	return fen == "" && len(r.moves) == 0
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
	if r.blank() && len(f.surveys[true].games) > len(f.surveys[false].games) {
		style = algebraic
	}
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
	if others.foreign {
		furthest.Message += "; most games in this file fit no rules that Parlor plays, so it may hold another variant"
	}
	return nil, furthest
}
