// Package network judges checkers positions with a small neural network, whose
// weights were learned from the engine's games against itself.
//
// Each piece adds its row of weights to a row of sums. The sums are clipped and
// multiplied in pairs, so that a product can stand for "this shape and that
// one". The products feed a few neurons, chosen by the phase of the game, and
// those give the output. Tables add to it for the shapes that the men make, which
// so small a network cannot tell apart. It is all in integers, and the same on every processor.
package network

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/binary"
	"errors"
	"math/bits"
	"sync"

	"parlor/pkg/checkers"
)

// The network's shape. The assembly is written for these numbers.
const (
	// Inputs has a place for each bit of the mover's men and kings, and of the other side's.
	Inputs   = 4 * 64
	Sums     = 256
	Products = Sums / 2
	Neurons  = 32
	Phases   = 4
)

// The integers that stand for 1.0.
const (
	SumUnit = 255
	// ProductUnit makes a product fit seven bits.
	ProductUnit = SumUnit * SumUnit >> 9
	// LinkUnit is for the weights from products to neurons.
	LinkUnit = 64
	// NeuronUnit is what is left once three bits are dropped, so that the last sum fits 32.
	NeuronUnit = ProductUnit * LinkUnit / 8
	OutputUnit = 512
	// MostNeuron is where a neuron is clipped.
	MostNeuron = 4095
)

// Scale is the score at which the output is 1.0. A man is worth about 50.
const Scale = 80

// Weights are one variant's network.
type Weights struct {
	Rows   [Inputs][Sums]int16
	Biases [Sums]int16
	Heads  [Phases]Head
	Shapes [Windows][Shapes]Blend
}

// Head turns the products into a score, in one phase of the game.
type Head struct {
	// Links holds, for each four products, each neuron's four weights.
	Links      [Products / 4][Neurons][4]int8
	Biases     [Neurons]int32
	Outputs    [Neurons]int32
	OutputBias int32
	_          [7]int32
}

//go:generate go run ../selfplay -variant english -positions 15000000 -practice 450 learn weights/english.gz
//go:generate go run ../selfplay -variant international -positions 24000000 learn weights/international.gz
//go:generate go run ../selfplay -variant russian -positions 4000000 learn weights/russian.gz
//go:generate go run ../selfplay -variant brazilian -positions 4000000 learn weights/brazilian.gz
//go:generate go run ../selfplay -variant pool -positions 4000000 learn weights/pool.gz
//go:generate go run ../selfplay -variant italian -positions 4000000 learn weights/italian.gz
//go:generate go run ../selfplay -variant spanish -positions 4000000 learn weights/spanish.gz
//go:generate go run ../selfplay -variant czech -positions 4000000 learn weights/czech.gz

//go:embed weights
var files embed.FS

var shipped = func() map[*checkers.Variant]func() *Weights {
	byVariant := map[*checkers.Variant]func() *Weights{}
	for _, v := range checkers.Variants() {
		byVariant[v] = sync.OnceValue(func() *Weights { return read(v) })
	}
	return byVariant
}()

// Of returns the weights that a variant is played with, or nil under the house rule. They must not be changed.
func Of(v *checkers.Variant) *Weights {
	if weights, ok := shipped[v]; ok {
		return weights()
	}
	return nil
}

func read(v *checkers.Variant) *Weights {
	w := new(Weights)
	data, err := files.ReadFile("weights/" + v.Name() + ".gz")
	if err == nil {
		err = w.UnmarshalBinary(data)
	}
	if err != nil {
		panic(err)
	}
	return w
}

// MarshalBinary packs the weights.
func (w *Weights) MarshalBinary() ([]byte, error) {
	var packed bytes.Buffer
	out := gzip.NewWriter(&packed)
	err := errors.Join(binary.Write(out, binary.LittleEndian, w), out.Close())
	return packed.Bytes(), err
}

// UnmarshalBinary is the inverse of MarshalBinary.
func (w *Weights) UnmarshalBinary(data []byte) error {
	in, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return binary.Read(in, binary.LittleEndian, w)
}

// View is a position as the side to move sees it, with its men moving down:
// its men and kings, and then the other side's. Bit b of board i is input 64i + b.
type View [4]uint64

// ViewOf returns what the network is shown of a position.
func ViewOf(p checkers.Position) View {
	own, foe, kings := uint64(p.Pieces(p.Turn())), uint64(p.Pieces(p.Turn().Other())), uint64(p.Kings())
	if p.Turn() == checkers.White {
		unused := bits.LeadingZeros64(uint64(p.Variant().Board())) & 63
		own, foe, kings = bits.Reverse64(own)>>unused, bits.Reverse64(foe)>>unused, bits.Reverse64(kings)>>unused
	}
	return View{own &^ kings, own & kings, foe &^ kings, foe & kings}
}

// Full is the fullness of the board at the start.
const Full = 64

// Fullness says how many pieces are left, from 0 to [Full].
func Fullness(p checkers.Position) int {
	perPiece := 683 // 256ths, for 24 pieces
	if p.Variant().Size() > 8 {
		perPiece = 410 // and for 40
	}
	return min((p.Pieces(checkers.White)|p.Pieces(checkers.Black)).Count()*perPiece>>8, Full)
}

// Phase returns the index of the [Head] that judges a board so full. The emptiest are left to the endgame table.
func Phase(fullness int) int { return min(max(fullness-6, 0)/13, Phases-1) }
