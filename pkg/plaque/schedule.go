package plaque

import (
	"time"

	"parlor/pkg/game"
)

const (
	holes      = 9
	adultTeeth = 32

	// riseMs is how long a tooth takes to come within reach. No hand is
	// quicker, and the browser ignores a press until then.
	riseMs = 50
	// forever is longer than any match is kept.
	forever = int64(7 * 24 * time.Hour / time.Millisecond)
)

// timing is a pace: how long the holes stay empty, and a tooth stays up.
type timing struct{ gapMs, upMs int64 }

var paces = map[string]timing{
	"gentle": {gapMs: 450, upMs: forever},
	"normal": {gapMs: 300, upMs: 800},
	"quick":  {gapMs: 100, upMs: 600},
}

// Hit is one tooth brushed.
type Hit struct {
	// Hole is from 0 to 8, in reading order.
	Hole int `json:"hole"`
	// At is the milliseconds of play since the start, less any pauses.
	At int64 `json:"at"`
}

// Log is the data of the game's only action.
type Log struct {
	Hits []Hit `json:"hits"`
}

// Run is the log of a player who hits every tooth that long after it appears.
// Its last hit gives its time. The quickest legal run, at the pace "quick" with
// a reaction of 50 ms, takes 4.8 s.
func Run(seed uint32, pace string, reaction time.Duration) Log {
	hits := make([]Hit, adultTeeth)
	t := firstTooth(seed, paces[pace])
	for i := range hits {
		hits[i] = Hit{Hole: t.hole, At: t.appears + reaction.Milliseconds()}
		t = t.next(hits[i].At)
	}
	return Log{Hits: hits}
}

// tooth is one appearance, and all that is needed to find the following one.
type tooth struct {
	timing
	random  uint32
	hole    int
	appears int64
}

func firstTooth(seed uint32, pace timing) tooth {
	return tooth{timing: pace, random: seed, hole: int(seed % holes)}.next(0)
}

func (t tooth) leaves() int64 { return t.appears + t.upMs }

// next is the tooth that follows when this one goes down, in any other hole.
// The draw is a 32-bit linear congruential generator, read by its top three
// bits, which JavaScript can repeat exactly.
func (t tooth) next(down int64) tooth {
	t.random = t.random*1664525 + 1013904223
	t.hole = (t.hole + 1 + int(t.random>>29)) % holes
	t.appears = down + t.gapMs
	return t
}

// replay refuses hits that no player could have made within elapsed.
func replay(t tooth, hits []Hit, elapsed time.Duration) error {
	if len(hits) != adultTeeth {
		return game.Illegalf("A run has exactly %d hits.", adultTeeth)
	}
	for i, hit := range hits {
		// Checked first, since it also bounds the walk past missed teeth.
		if hit.At > elapsed.Milliseconds() {
			return game.Illegal("The run is longer than the time that has passed.")
		}
		for t.leaves() <= hit.At {
			t = t.next(t.leaves())
		}
		switch {
		case hit.At < t.appears:
			return game.Illegalf("Hit %d is impossible: no tooth was up.", i+1)
		case hit.Hole != t.hole:
			return game.Illegalf("Hit %d is impossible: the tooth was in another hole.", i+1)
		case hit.At < t.appears+riseMs:
			return game.Illegalf("Hit %d is impossible: no hand is that quick.", i+1)
		}
		t = t.next(hit.At)
	}
	return nil
}
