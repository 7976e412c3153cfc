package main

import (
	"fmt"
	"math"
)

// tally counts a match for the challenger. The two games of an opening are not
// independent, so the error is worked out from pairs.
type tally struct {
	won, drawn, lost int
	// pairs counts the openings by their half points, from none to four.
	pairs [5]int
}

// add takes the challenger's half points in both games of an opening.
func (t *tally) add(first, second int) {
	for _, halves := range [...]int{first, second} {
		*[...]*int{&t.lost, &t.drawn, &t.won}[halves]++
	}
	t.pairs[first+second]++
}

func (t tally) games() int { return t.won + t.drawn + t.lost }

// share is the part of the points that the challenger took.
func (t tally) share() float64 { return float64(2*t.won+t.drawn) / float64(2*t.games()) }

// variance is that of share.
func (t tally) variance() (sum float64) {
	for halves, count := range t.pairs {
		sum += float64(count) * math.Pow(float64(halves)/4-t.share(), 2)
	}
	return sum / math.Pow(float64(t.games()/2), 2)
}

// evidence is the log of how much likelier the games are if the challenger is
// better by gain Elo points than if it is no better.
func (t tally) evidence(gain float64) float64 {
	// Until then the variance is too rough.
	const fewestGames = 60
	if t.games() < fewestGames || t.variance() == 0 {
		return 0
	}
	better := 1 / (1 + math.Pow(10, -gain/400))
	return (better - 0.5) * (t.share() - (better+0.5)/2) / t.variance()
}

// enoughEvidence ends a sequential test so that each verdict is wrong one time in ten at most.
var enoughEvidence = math.Log(9)

// String gives the score with its 95% interval.
func (t tally) String() string {
	return fmt.Sprintf("%.1f%% ± %.1f (%d won, %d drawn, %d lost)", 100*t.share(), 196*math.Sqrt(t.variance()), t.won, t.drawn, t.lost)
}
