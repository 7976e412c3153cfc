package pattern

import (
	"math"
	"math/rand/v2"

	"parlor/pkg/checkers"
)

const (
	epochs = 3
	// rate is about the most that one sample moves a weight, in hundredths of a man.
	rate = 3
	// caution keeps a term that has seldom been seen near zero.
	caution = 0.5
	// chancesScale is the score at which the chances are about three quarters.
	chancesScale = 130

	// A square term stands for one man in one window. Every shape with that
	// man shares it, so a shape that no game showed still gets a fair weight.
	squareTerms = len(windowCorners) * windowSquares * 2
)

// Sample is a position and how it turned out for the side to move, from -1 to 1.
type Sample struct {
	Position checkers.Position
	Chances  float64
}

// Chances turns a score into the scale of [Sample].
func Chances(score float64) float64 { return math.Tanh(score / chancesScale) }

// Fit returns the weights that best foretell the samples, which it shuffles.
// It is logistic regression by AdaGrad.
func Fit(samples []Sample, rng *rand.Rand) *Weights {
	m := new(model)
	for range epochs {
		rng.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for _, sample := range samples {
			m.learn(sample)
		}
	}
	w := new(Weights)
	for term := range w {
		early, late := m.sum(withSquares([]uint16{uint16(term)}))
		w[term] = weight{int16(math.Round(early * grain)), int16(math.Round(late * grain))}
	}
	return w
}

// model is the weights while they are being learned.
type model struct {
	terms [termCount + squareTerms]struct{ early, late, squaredErrors float64 }
	// own and foe are room for a sample's terms.
	own, foe []uint16
}

func (m *model) learn(sample Sample) {
	mover, waiter := sides(sample.Position)
	m.own = withSquares(append(mover.appendTerms(m.own[:0]), uint16(turnTerm)))
	m.foe = withSquares(waiter.appendTerms(m.foe[:0]))
	ownEarly, ownLate := m.sum(m.own)
	foeEarly, foeLate := m.sum(m.foe)
	phase := float64(mover.piecesLeft()) / fullBoard
	score := float64(mover.material()) + (ownEarly-foeEarly)*phase + (ownLate-foeLate)*(1-phase)
	miss := sample.Chances - Chances(score)
	m.nudge(m.own, miss, phase)
	m.nudge(m.foe, -miss, phase)
}

func (m *model) sum(terms []uint16) (early, late float64) {
	for _, term := range terms {
		early, late = early+m.terms[term].early, late+m.terms[term].late
	}
	return early, late
}

func (m *model) nudge(terms []uint16, miss, phase float64) {
	for _, term := range terms {
		t := &m.terms[term]
		t.squaredErrors += miss * miss
		step := rate * miss / math.Sqrt(caution+t.squaredErrors)
		t.early, t.late = t.early+step*phase, t.late+step*(1-phase)
	}
}

// withSquares appends the square terms of the windows among terms.
func withSquares(terms []uint16) []uint16 {
	for _, term := range terms {
		if int(term) >= kingTerms {
			continue
		}
		square := termCount + int(term)/windowShapes*windowSquares*2
		for shape := int(term) % windowShapes; shape > 0; shape, square = shape/3, square+2 {
			if man := shape % 3; man > 0 {
				terms = append(terms, uint16(square+man-1))
			}
		}
	}
	return terms
}
