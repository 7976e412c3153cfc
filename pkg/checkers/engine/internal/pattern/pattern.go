// Package pattern judges English checkers positions by the shapes that the men
// make, with weights learned from the engine's games against itself.
package pattern

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"parlor/pkg/checkers"
)

const (
	manValue  = 100
	kingValue = 130
	// grain is how many units of weight make a hundredth of a man.
	grain = 8
	// fullBoard is the number of pieces at which only the early weights count.
	fullBoard = 2 * mostPieces
	// usualTerms is room for one side's terms in any position that a game can reach.
	usualTerms = 24
)

// Weights say what each term adds to the plain count of material.
type Weights [termCount]weight

// weight is blended from Early to Late as the pieces come off.
type weight struct{ Early, Late int16 }

//go:generate go run ../selfplay -games 3000 tune english.bin

//go:embed english.bin
var english []byte

// English returns the weights that the engine plays with. They must not be changed.
var English = sync.OnceValue(func() *Weights {
	w := new(Weights)
	if _, err := binary.Decode(english, binary.LittleEndian, w[:]); err != nil {
		panic(err)
	}
	return w
})

// MarshalBinary returns the weights in the form of english.bin.
func (w *Weights) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, w[:])
}

// Score is for the side to move, in hundredths of a man.
func (w *Weights) Score(p checkers.Position) int {
	mover, waiter := sides(p)
	var room [usualTerms]uint16
	early, late := int(w[turnTerm].Early), int(w[turnTerm].Late)
	for _, term := range mover.appendTerms(room[:0]) {
		early, late = early+int(w[term].Early), late+int(w[term].Late)
	}
	for _, term := range waiter.appendTerms(room[:0]) {
		early, late = early-int(w[term].Early), late-int(w[term].Late)
	}
	left := mover.piecesLeft()
	return mover.material() + (early*left+late*(fullBoard-left))/(fullBoard*grain)
}

func (s side) piecesLeft() int { return min((s.own | s.foe).Count(), fullBoard) }

// material is the side's lead. A side that is ahead gains by every exchange.
func (s side) material() int {
	lead, kingLead := s.own.Count()-s.foe.Count(), (s.own&s.kings).Count()-(s.foe&s.kings).Count()
	return lead*(manValue+2*(fullBoard-s.piecesLeft())) + kingLead*(kingValue-manValue)
}
