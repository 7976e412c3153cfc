package learn

import (
	"math"
	"math/rand/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/network"
)

const (
	batch = 1024
	// rate is about the most that one batch moves a weight.
	rate = 0.003
	// decay pulls each weight towards zero, so that what was seldom seen counts for little.
	decay = 0.02
)

// sample is a position and how it turned out for the side to move, from -1 to 1.
type sample struct {
	view     network.View
	chances  float32
	fullness uint8
}

func (s *sample) phase() int { return network.Phase(int(s.fullness)) }

// fitter improves a model by gradient descent, with the method called AdamW.
type fitter struct {
	model  *model
	shapes *shapes
	// slopes are the current batch's. means and squares are running averages over batches.
	slopes, means, squares *model
	inputs                 []uint8
	batches                int
}

func newFitter(v *checkers.Variant, rng *rand.Rand) *fitter {
	board := uint64(v.Board())
	inputs := appendInputs(nil, network.View{board, board, board, board})
	return &fitter{
		model: newModel(inputs, rng), shapes: &shapes{corners: network.WindowsOf(v)},
		slopes: new(model), means: new(model), squares: new(model), inputs: inputs,
	}
}

// fit shows the model so many samples, drawn at random, in ever smaller steps.
// It returns the root of the mean squared miss.
func (f *fitter) fit(samples []sample, shown int, rng *rand.Rand) float64 {
	p, drawn, batches, squared := new(pass), make([]sample, batch), shown/batch+1, 0.0
	for b := range batches {
		// Drawing them all first lets the processor wait for several at once.
		for i := range drawn {
			drawn[i] = samples[rng.IntN(len(samples))]
		}
		pace := 1 - float32(b)/float32(batches)
		for i := range drawn {
			s := &drawn[i]
			miss := float32(math.Tanh(float64(p.forward(f.model, s)+f.shapes.forward(s)))) - s.chances
			p.backward(f.model, f.slopes, s.phase(), miss)
			f.shapes.backward(s, miss, pace)
			squared += float64(miss * miss)
		}
		f.step(rate * pace)
	}
	f.shapes.refresh()
	return math.Sqrt(squared / float64(batches*batch))
}

// weights returns what has been learned, in the form that the engine plays with.
func (f *fitter) weights() *network.Weights {
	w := f.model.rounded()
	f.shapes.roundInto(w)
	return w
}

// step moves each weight against its slope, and clears the slopes.
func (f *fitter) step(size float32) {
	const meanKept, squareKept = 0.9, 0.999
	f.batches++
	// The averages start from zero, which would make the first steps too long.
	unbiased := size * float32(math.Sqrt(1-math.Pow(squareKept, float64(f.batches)))/(1-math.Pow(meanKept, float64(f.batches))))
	kept := 1 - size*decay
	slopes, means, squares := f.slopes.vectors(f.inputs), f.means.vectors(f.inputs), f.squares.vectors(f.inputs)
	for v, weights := range f.model.vectors(f.inputs) {
		slopes, means, squares := slopes[v][:len(weights)], means[v][:len(weights)], squares[v][:len(weights)]
		for i, weight := range weights {
			// tiny keeps an unused weight's numbers from shrinking into the range where floats are slow.
			const tiny = 1e-12
			slope := slopes[i] + tiny
			mean, square := meanKept*means[i]+(1-meanKept)*slope, squareKept*squares[i]+(1-squareKept)*slope*slope
			slopes[i], means[i], squares[i] = 0, mean, square
			weight = kept*weight - unbiased*mean/(float32(math.Sqrt(float64(square)))+1e-4)
			if weight < mostWeight && weight > -mostWeight {
				weights[i] = weight
			}
		}
	}
}
