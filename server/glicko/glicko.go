// Package glicko rates players by Glicko-2, after Mark Glickman's "Example of the Glicko-2 system".
package glicko

import (
	"math"
	"time"
)

// The Greek names are the paper's.
const (
	// scale turns the paper's inner units into rating points.
	scale = 173.7178
	// tau limits how fast a volatility can change.
	tau       = 0.5
	tolerance = 1e-6
	// periodsPerDay is how many empty rating periods a day without a game counts as. It is lidraughts's
	// figure, which takes a deviation of 60 to 110 in a year.
	periodsPerDay = 0.21436
)

// Skill is what Glicko-2 believes about a player.
type Skill struct{ Rating, Deviation, Volatility float64 }

// Newcomer is the skill of someone who has yet to play.
var Newcomer = Skill{Rating: 1500, Deviation: 350, Volatility: 0.06}

// Game is one game of a rating period. Its points are 1, ½ or 0.
type Game struct {
	Opponent Skill
	Points   float64
}

// AfterIdling returns the skill with the doubt that time away adds.
func (s Skill) AfterIdling(idle time.Duration) Skill {
	periods := max(0, idle.Hours()/24*periodsPerDay)
	s.Deviation = min(Newcomer.Deviation, math.Hypot(s.Deviation, scale*s.Volatility*math.Sqrt(periods)))
	return s
}

// After returns the skill after a rating period of at least one game.
func (s Skill) After(period ...Game) Skill {
	var information, surprise float64
	for _, e := range period {
		g := 1 / math.Sqrt(1+3*square(e.Opponent.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-g*(s.Rating-e.Opponent.Rating)/scale))
		information += g * g * expected * (1 - expected)
		surprise += g * (e.Points - expected)
	}
	phi := s.Deviation / scale
	sigma := nextVolatility(s.Volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Skill{s.Rating + scale*phi*phi*surprise, min(Newcomer.Deviation, scale*phi), sigma}
}

// nextVolatility is the paper's step 5, which finds a root by the Illinois method.
func nextVolatility(sigma, phi, variance, delta float64) float64 {
	start, spread := math.Log(sigma*sigma), phi*phi+variance
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(delta*delta-spread-ex)/(2*square(spread+ex)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
