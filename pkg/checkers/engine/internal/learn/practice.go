package learn

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/endgame"
	"parlor/pkg/checkers/engine/internal/network"
	"parlor/pkg/checkers/engine/internal/search"
)

const (
	// hindsight is how much of a position's worth is taken from the next one, rather than from its own search.
	hindsight = 0.75
	// One move in blunderOdds is random, so that bad positions are seen too.
	blunderOdds = 30
	whim        = 4
	// patience is the share of a result that is left a ply earlier, so that a quick win is worth more than a slow one.
	patience = 0.998
	// One game in scatteredOdds starts from pieces put down at random, as set positions may be.
	scatteredOdds = 8
	// Most games are cut short once they are hopeless, and all once only kings have moved for mostIdle plies.
	hopeless      = 0.95
	playedOutOdds = 5
	mostIdle      = 24
)

// practice plays one variant against itself.
type practice struct {
	variant *checkers.Variant
	engine  *search.Engine
	limits  search.Limits
	rng     *rand.Rand
}

// turn is a position of a game and its search's opinion.
type turn struct {
	position checkers.Position
	chances  float32
}

// play appends the samples of one game.
func (pr practice) play(samples []sample) []sample {
	h, playedOut := checkers.NewHistory(pr.start()), pr.rng.IntN(playedOutOdds) == 0
	var line []turn
	for idle := 0; h.Ending() == ""; {
		p := h.Position()
		routes := p.Routes()
		route := routes[pr.rng.IntN(len(routes))]
		if len(routes) == 1 && p.Jumpers() != 0 {
			// The next search will speak for this position too.
			line, h, idle = append(line, turn{p, unsearched}), h.Play(route), 0
			continue
		}
		result := pr.engine.Search(context.Background(), h, pr.limits, pr.rng)
		chances := float32(math.Tanh(float64(result.Score) / network.Scale))
		line = append(line, turn{p, chances})
		inTable := (p.Pieces(checkers.White) | p.Pieces(checkers.Black)).Count() <= endgame.Pieces
		if inTable || idle >= mostIdle || !playedOut && max(chances, -chances) > hopeless {
			return appendLine(samples, line)
		}
		if pr.rng.IntN(blunderOdds) == 0 && route.Move != result.Route.Move {
			// What follows says nothing about what came before.
			samples, line = appendLine(samples, line), line[:0]
		} else {
			route = result.Route
		}
		if idle++; route.Captured != 0 || !p.Kings().Has(route.From) {
			idle = 0
		}
		h = h.Play(route)
	}
	end := turn{h.Position(), -1}
	if h.Ending().IsDraw() {
		end.chances = 0
	}
	return appendLine(samples, append(line, end))
}

// unsearched stands for the chances of a position whose capture was forced.
const unsearched = 2

// appendLine corrects each position of a line by how the line went on, and
// appends those that the network may be asked about.
func appendLine(samples []sample, line []turn) []sample {
	chances := -line[len(line)-1].chances
	for _, t := range slices.Backward(line) {
		if chances *= -patience; t.chances != unsearched {
			chances = hindsight*chances + (1-hindsight)*t.chances
		}
		if p := t.position; p.Jumpers() == 0 && p.CanMove() {
			samples = append(samples, sample{network.ViewOf(p), chances, uint8(network.Fullness(p))})
		}
	}
	return samples
}

// start returns a position a few random moves into a game, or a scattered one.
func (pr practice) start() checkers.Position {
	if pr.rng.IntN(scatteredOdds) == 0 {
		return pr.scattered()
	}
	p := pr.variant.Start()
	for range pr.rng.IntN(pr.variant.Size()) {
		if moves := p.AppendMoves(nil); len(moves) > 0 {
			p = p.Play(moves[pr.rng.IntN(len(moves))])
		}
	}
	return p
}

// scattered returns a position with about as many pieces for each side, on any squares.
func (pr practice) scattered() checkers.Position {
	squares := slices.Collect(pr.variant.Board().Squares())
	pr.rng.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	count, kingOdds := 5+pr.rng.IntN(1+pr.rng.IntN(len(squares)/2)), 2+pr.rng.IntN(12)
	crownRows := [...]int{checkers.White: 0, checkers.Black: pr.variant.Size() - 1}
	var sides [2]checkers.Bitboard
	var kings checkers.Bitboard
	for i, s := range squares[:count] {
		color := i % 2
		if pr.rng.IntN(10) == 0 {
			color = 1 - color
		}
		sides[color] |= s.Bitboard()
		if s.Row() == crownRows[color] || pr.rng.IntN(kingOdds) == 0 {
			kings |= s.Bitboard()
		}
	}
	// Every man is off its crowning row, so the position is sound.
	p, _ := pr.variant.Setup(checkers.Color(pr.rng.IntN(2)), sides[checkers.White], sides[checkers.Black], kings)
	return p
}
