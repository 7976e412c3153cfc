package learn

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"parlor/pkg/checkers/engine/internal/network"
)

const (
	// mostWeight fits a link in a byte, and keeps the sums of the fullest board within 16 bits.
	mostWeight = 127.0 / network.LinkUnit
	mostNeuron = 1.0 * network.MostNeuron / network.NeuronUnit
)

// model is a [network.Weights] in real numbers, or a number for each of them.
type model struct {
	rows   [network.Inputs][network.Sums]float32
	biases [network.Sums]float32
	heads  [network.Phases]head
}

type head struct {
	links           [network.Neurons][network.Products]float32
	biases, outputs [network.Neurons]float32
	outputBias      [1]float32
}

// vectors lists all of a model's numbers, with the rows of the inputs that are in use.
func (m *model) vectors(inputs []uint8) [][]float32 {
	vectors := [][]float32{m.biases[:]}
	for _, input := range inputs {
		vectors = append(vectors, m.rows[input][:])
	}
	for i := range m.heads {
		h := &m.heads[i]
		vectors = append(vectors, h.biases[:], h.outputs[:], h.outputBias[:])
		for n := range h.links {
			vectors = append(vectors, h.links[n][:])
		}
	}
	return vectors
}

// newModel starts every phase alike, so that they learn to read the same products.
func newModel(inputs []uint8, rng *rand.Rand) *model {
	m := new(model)
	scatter := func(vector []float32, mean, spread float64) {
		for i := range vector {
			vector[i] = float32(mean + spread*rng.NormFloat64())
		}
	}
	scatter(m.biases[:], 0.25, 0)
	for _, input := range inputs {
		scatter(m.rows[input][:], 0, 0.05)
	}
	first := &m.heads[0]
	for n := range first.links {
		scatter(first.links[n][:], 0, 0.12)
	}
	scatter(first.biases[:], 0.1, 0)
	scatter(first.outputs[:], 0, 0.2)
	for i := range m.heads {
		m.heads[i] = *first
	}
	return m
}

// pass is the working of one position through a model.
type pass struct {
	inputs        []uint8
	sums, clipped [network.Sums]float32
	products      [network.Products]float32
	neurons       [network.Neurons]float32
	// The slopes say how the error changes with each product and sum.
	productSlopes [network.Products]float32
	sumSlopes     [network.Sums]float32
}

// forward returns the model's output, whose hyperbolic tangent is the chances.
func (p *pass) forward(m *model, s *sample) float32 {
	p.inputs, p.sums = appendInputs(p.inputs[:0], s.view), m.biases
	for _, input := range p.inputs {
		addScaled(p.sums[:], m.rows[input][:], 1)
	}
	for i := range p.products {
		a, b := clip(p.sums[i], 1), clip(p.sums[network.Products+i], 1)
		p.clipped[i], p.clipped[network.Products+i], p.products[i] = a, b, a*b
	}
	h := &m.heads[s.phase()]
	for n := range p.neurons {
		p.neurons[n] = clip(h.biases[n]+dot(h.links[n][:], p.products[:]), mostNeuron)
	}
	return h.outputBias[0] + dot(h.outputs[:], p.neurons[:])
}

// backward adds to slopes how the error of the last forward pass changes with each weight.
func (p *pass) backward(m, slopes *model, phase int, miss float32) {
	h, headSlopes := &m.heads[phase], &slopes.heads[phase]
	headSlopes.outputBias[0] += miss
	addScaled(headSlopes.outputs[:], p.neurons[:], miss)
	clear(p.productSlopes[:])
	for n, neuron := range &p.neurons {
		if neuron > 0 && neuron < mostNeuron {
			slope := miss * h.outputs[n]
			headSlopes.biases[n] += slope
			addScaled(headSlopes.links[n][:], p.products[:], slope)
			addScaled(p.productSlopes[:], h.links[n][:], slope)
		}
	}
	for i, slope := range &p.productSlopes {
		j := network.Products + i
		p.sumSlopes[i] = unlessClipped(slope*p.clipped[j], p.sums[i])
		p.sumSlopes[j] = unlessClipped(slope*p.clipped[i], p.sums[j])
	}
	addScaled(slopes.biases[:], p.sumSlopes[:], 1)
	for _, input := range p.inputs {
		addScaled(slopes.rows[input][:], p.sumSlopes[:], 1)
	}
}

// clip keeps x between 0 and most. Floats that are not negative are ordered as
// their bits are, and comparing those needs no branch.
func clip(x, most float32) float32 {
	return math.Float32frombits(uint32(min(max(int32(math.Float32bits(x)), 0), int32(math.Float32bits(most)))))
}

// unlessClipped returns slope if sum is between 0 and 1, and otherwise 0.
func unlessClipped(slope, sum float32) float32 {
	kept := math.Float32bits(slope)
	if math.Float32bits(sum) >= math.Float32bits(1) {
		kept = 0
	}
	return math.Float32frombits(kept)
}

func appendInputs(inputs []uint8, view network.View) []uint8 {
	for i, board := range view {
		for ; board != 0; board &= board - 1 {
			inputs = append(inputs, uint8(64*i+bits.TrailingZeros64(board)))
		}
	}
	return inputs
}

// rounded returns the model in the integers that the engine plays with.
func (m *model) rounded() *network.Weights {
	round := func(x float32, unit float64) int32 { return int32(math.Round(float64(x) * unit)) }
	w := new(network.Weights)
	for i := range network.Sums {
		w.Biases[i] = int16(round(m.biases[i], network.SumUnit))
		for input := range m.rows {
			w.Rows[input][i] = int16(round(m.rows[input][i], network.SumUnit))
		}
	}
	for phase := range m.heads {
		from, to := &m.heads[phase], &w.Heads[phase]
		to.OutputBias = round(from.outputBias[0], network.NeuronUnit*network.OutputUnit)
		for n := range network.Neurons {
			to.Biases[n] = round(from.biases[n], network.ProductUnit*network.LinkUnit)
			to.Outputs[n] = round(from.outputs[n], network.OutputUnit)
			for i, link := range &from.links[n] {
				to.Links[i/4][n][i%4] = int8(round(link, network.LinkUnit))
			}
		}
	}
	return w
}
