package learn

import (
	"math"

	"parlor/pkg/checkers/engine/internal/network"
)

const (
	// shapeRate is about the most that one sample moves a shape's weight.
	shapeRate = 0.025
	// mostShape fits a shape's weight in a byte.
	mostShape = 127.0 / network.ShapeUnit
)

// shapes are the tables of a [network.Weights] while they are being learned. Each sample
// touches few entries, so they learn a sample at a time, with the method called AdaGrad.
type shapes struct {
	corners []uint8
	blends  [network.Windows][network.Shapes]blend
	// seen holds the entries of the last sample.
	seen [network.Windows]*blend
}

type blend struct {
	early, late float32
	// squaredMisses slows the learning of a shape that has often been seen.
	squaredMisses float32
}

// forward returns what the shapes add to the model's output.
func (t *shapes) forward(s *sample) float32 {
	var early, late float32
	for i, corner := range t.corners {
		b := &t.blends[i][s.view.Shape(corner)]
		t.seen[i], early, late = b, early+b.early, late+b.late
	}
	fullness := float32(s.fullness) / network.Full
	return early*fullness + late*(1-fullness)
}

// backward corrects the entries of the last sample.
func (t *shapes) backward(s *sample, miss, pace float32) {
	fullness := float32(s.fullness) / network.Full
	for _, b := range t.seen[:len(t.corners)] {
		b.squaredMisses += miss * miss
		step := shapeRate * pace * miss / float32(math.Sqrt(float64(1+b.squaredMisses)))
		b.early, b.late = b.early-step*fullness, b.late-step*(1-fullness)
	}
}

// refresh readies the tables for new samples, and keeps their weights in range.
func (t *shapes) refresh() {
	for i := range t.corners {
		for shape := range t.blends[i] {
			b := &t.blends[i][shape]
			*b = blend{min(max(b.early, -mostShape), mostShape), min(max(b.late, -mostShape), mostShape), b.squaredMisses / 2}
		}
	}
}

func (t *shapes) roundInto(w *network.Weights) {
	round := func(x float32) int8 { return int8(math.Round(float64(x) * network.ShapeUnit)) }
	for i := range t.corners {
		for shape, b := range &t.blends[i] {
			w.Shapes[i][shape] = network.Blend{Early: round(b.early), Late: round(b.late)}
		}
	}
}
