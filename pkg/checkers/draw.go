package checkers

import "math"

// maxDrawRules is the most counted draws that any variant has.
const maxDrawRules = 6

// drawRule draws a game that has stayed in some kind of position too long.
type drawRule struct {
	// moves is the limit, in moves by each side.
	moves uint8
	// restart is the progress that starts the count again.
	restart progress
	// applies picks out the positions that count. Nil means all of them.
	applies func(Position) bool
	// lasting says that a count which has begun runs on in any position.
	lasting bool
}

// progress is a set of things that a move can do and no later move can undo.
type progress uint8

const (
	capture progress = 1 << iota
	manMove
	crowning
)

var (
	englishDraws = [maxDrawRules]drawRule{
		{moves: 40, restart: capture | manMove},
	}
	// After the American Pool Checker Association's tournament rules, 26 to 28.
	poolDraws = [maxDrawRules]drawRule{
		{moves: 30, restart: capture | manMove},
		{moves: 5, applies: loneKingHoldsLongDiagonal},
		{moves: 13, applies: loneKingAgainstThreeKings},
	}
	// After the FMJD's Annex 1, article 6.
	internationalDraws = [maxDrawRules]drawRule{
		{moves: 25, restart: capture | manMove},
		{moves: 16, applies: loneKingAgainstThree, lasting: true},
		{moves: 5, applies: loneKingAloneOnLongDiagonal},
		{moves: 5, applies: loneKingAgainstOneOrTwo},
	}
	russianDraws = [maxDrawRules]drawRule{
		{moves: 15, restart: capture | manMove},
		{moves: 15, applies: loneKingAgainst(func(_, kings int) bool { return kings >= 3 })},
		{moves: 30, restart: capture | crowning, applies: kingsOnBothSides(4, 5)},
		{moves: 60, restart: capture | crowning, applies: kingsOnBothSides(6, 7)},
		{moves: 5, applies: loneKingHoldsLongDiagonal},
		{moves: 5, applies: loneKingAgainstOneOrTwo},
	}
	// After the Italian federation's technical rules, chapter I.
	italianDraws = [maxDrawRules]drawRule{
		{moves: 40, restart: capture | manMove},
	}
	// After the Portuguese federation, which plays the same game.
	spanishDraws = [maxDrawRules]drawRule{
		{moves: 20, restart: capture | manMove},
		{moves: 12, applies: threeKingsHoldLongDiagonal, lasting: true},
	}
	// After the FMJD's summary of the Czech rules.
	czechDraws = [maxDrawRules]drawRule{
		{moves: 15, restart: capture | manMove},
	}

	loneKingAgainstThreeKings = loneKingAgainst(func(pieces, kings int) bool { return pieces == 3 && kings == 3 })
	loneKingAgainstThree      = loneKingAgainst(func(pieces, kings int) bool { return pieces == 3 && kings > 0 })
	loneKingAgainstOneOrTwo   = loneKingAgainst(func(pieces, kings int) bool { return pieces <= 2 && kings > 0 })
)

// loneKingAgainst picks out the positions where one side has a king and nothing
// else, and the other's numbers of pieces and of kings among them fit.
func loneKingAgainst(fits func(pieces, kings int) bool) func(Position) bool {
	return func(p Position) bool {
		weak, strong := p.byStrength()
		return weak.Count() == 1 && weak&p.kings != 0 && fits(strong.Count(), (strong&p.kings).Count())
	}
}

func loneKingHoldsLongDiagonal(p Position) bool {
	weak, _ := p.byStrength()
	return loneKingAgainstThree(p) && weak&p.Variant().longDiagonal != 0
}

func loneKingAloneOnLongDiagonal(p Position) bool {
	_, strong := p.byStrength()
	return loneKingHoldsLongDiagonal(p) && strong&p.Variant().longDiagonal == 0
}

func threeKingsHoldLongDiagonal(p Position) bool {
	_, strong := p.byStrength()
	return loneKingAgainstThreeKings(p) && strong&p.Variant().longDiagonal != 0
}

func kingsOnBothSides(fewestPieces, mostPieces int) func(Position) bool {
	return func(p Position) bool {
		pieces := (p.own | p.foe).Count()
		return p.own&p.kings != 0 && p.foe&p.kings != 0 && pieces >= fewestPieces && pieces <= mostPieces
	}
}

// byStrength returns both sides' pieces, those of the side with fewer first.
func (p Position) byStrength() (weak, strong Bitboard) {
	if p.own.Count() < p.foe.Count() {
		return p.own, p.foe
	}
	return p.foe, p.own
}

// DrawCount is how far each of a variant's counted draws has run. The zero
// value starts a game. Repetition is left to [History].
type DrawCount struct {
	plies [maxDrawRules]uint8
	drawn bool
}

// After returns the count once m has been played in p.
func (c DrawCount) After(p Position, m Move) DrawCount {
	var made progress
	if m.Captured != 0 {
		made |= capture
	}
	if !p.kings.Has(m.From) {
		made |= manMove
	}
	if m.Crowns {
		made |= crowning
	}
	var next DrawCount
	rules := &p.Variant().draws
	for i := 0; i < maxDrawRules && rules[i].moves > 0; i++ {
		rule := &rules[i]
		if made&rule.restart != 0 {
			continue
		}
		if rule.applies == nil || rule.lasting && c.plies[i] > 0 || rule.applies(p) && (rule.lasting || rule.applies(p.Play(m))) {
			next.plies[i] = c.running(i, rule) + 1
			next.drawn = next.drawn || next.plies[i] == 2*rule.moves
		}
	}
	return next
}

// running returns the plies that count towards a rule. A game that was played
// on past the limit, under other rules, counts afresh.
func (c DrawCount) running(i int, rule *drawRule) uint8 {
	if c.plies[i] == 2*rule.moves {
		return 0
	}
	return c.plies[i]
}

// Room returns how many more plies are sure to be played before any count of v can draw the game.
func (c DrawCount) Room(v *Variant) int {
	room := math.MaxInt
	for i := 0; i < maxDrawRules && v.draws[i].moves > 0; i++ {
		room = min(room, int(2*v.draws[i].moves-c.running(i, &v.draws[i])))
	}
	return room
}

// Drawn reports whether the last move reached a limit. A side that cannot move has
// lost all the same.
func (c DrawCount) Drawn() bool { return c.drawn }
