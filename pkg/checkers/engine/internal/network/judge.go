package network

import (
	"math/bits"

	"parlor/pkg/checkers"
)

// Judge scores positions with one network. It is for one goroutine at a time.
//
// It keeps the sums of the last position that each colour was to move in. The
// next one in a search differs by a few pieces, so only their rows are added or taken away.
type Judge struct {
	sums    [2][Sums]int16
	views   [2]View
	weights *Weights
	corners []uint8
	// added and removed are room for the inputs that have changed.
	added, removed [Inputs]uint8
}

// NewJudge returns a judge of a variant's positions.
func NewJudge(v *checkers.Variant, w *Weights) *Judge {
	return &Judge{weights: w, corners: WindowsOf(v), sums: [2][Sums]int16{w.Biases, w.Biases}}
}

// Score is for the side to move: see [Scale]. That side must have no capture to make.
func (j *Judge) Score(p checkers.Position) int {
	view, last, sums := ViewOf(p), &j.views[p.Turn()&1], &j.sums[p.Turn()&1]
	var added, removed uint8
	for i, board := range &view {
		for changed := board ^ last[i]; changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros64(changed)
			// Writing to both lists saves a branch that cannot be foreseen.
			input, isNew := uint8(64*i+bit), uint8(board>>(bit&63)&1)
			j.added[added], j.removed[removed] = input, input
			added, removed = added+isNew, removed+1-isNew
		}
	}
	*last = view
	fullness := Fullness(p)
	head := &j.weights.Heads[Phase(fullness)]
	output := int64(forward(sums, &j.weights.Rows, j.added[:added], j.removed[:removed], head) + head.OutputBias)

	var early, late int
	for i, corner := range j.corners {
		blend := j.weights.Shapes[i][view.Shape(corner)]
		early, late = early+int(blend.Early), late+int(blend.Late)
	}
	const unit, shapeUnit = NeuronUnit * OutputUnit, ShapeUnit * Full
	return int((output + int64(early*fullness+late*(Full-fullness))*unit/shapeUnit) * Scale / unit)
}
