package search

import (
	"math/bits"

	"parlor/pkg/checkers"
)

// A bucket is 32 bytes. The table starts at 8 kB and doubles as a search goes
// on, up to 8 MB. It grows more slowly once it would leave the processor's cache.
const (
	fewestBuckets = 1 << 8
	cachedBuckets = 1 << 14
	mostBuckets   = 1 << 18
)

// table remembers positions that one search has been through.
type table struct{ buckets []bucket }

type bucket [4]entry

type entry struct {
	// check is the half of the key that does not choose the bucket.
	check uint32
	score int16
	// move is an index into the position's moves.
	move uint8
	// draft is the depth that was searched, above two bits that say what the score is.
	draft uint8
}

// The true score is at least the stored one, at most that, or both.
const (
	atLeast = 1
	atMost  = 2
)

func hash(p checkers.Position) uint64 {
	mix := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a, b)
		return high ^ low
	}
	turn := p.Turn()
	sides := mix(uint64(p.Pieces(turn))^0x9e3779b97f4a7c15, uint64(p.Pieces(turn.Other()))^0xc2b2ae3d27d4eb4f)
	return mix(sides^uint64(p.Kings())<<1^uint64(turn), 0xd6e8feb86659fd93)
}

// reset empties the table.
func (t *table) reset() {
	t.buckets = append(t.buckets[:0], make([]bucket, fewestBuckets)...)
}

// growFor makes room for a search of so many nodes. An entry belongs in one
// half or the other of a doubled table, so it is put in both.
func (t *table) growFor(nodes int) {
	for len(t.buckets) < min(max(min(nodes/2, cachedBuckets), nodes/10), mostBuckets) {
		t.buckets = append(t.buckets, t.buckets...)
	}
}

func (t *table) bucket(key uint64) *bucket { return &t.buckets[key&uint64(len(t.buckets)-1)] }

// find returns an entry that settles nothing and has no move, if there is none.
func (t *table) find(key uint64) entry {
	for _, e := range t.bucket(key) {
		if e.check == uint32(key>>32) {
			return e
		}
	}
	return entry{move: noMove}
}

// store replaces the position's own entry, or else the shallowest.
func (t *table) store(key uint64, e entry) {
	e.check = uint32(key >> 32)
	b := t.bucket(key)
	old := &b[0]
	for i := range b {
		if b[i].check == e.check {
			old = &b[i]
			break
		}
		if b[i].draft < old.draft {
			old = &b[i]
		}
	}
	*old = e
}

// newEntry records a score found between alpha and beta. A proved result is
// counted from the position itself, which may be met again at another ply.
func newEntry(score, alpha, beta, depth, ply int, move uint8) entry {
	e := entry{score: int16(hasten(score, ply)), move: move, draft: uint8(depth) << 2}
	if score > alpha {
		e.draft |= atLeast
	}
	if score < beta {
		e.draft |= atMost
	}
	return e
}

func (e entry) depth() int { return int(e.draft >> 2) }

func (e entry) scoreAt(ply int) int { return hasten(int(e.score), -ply) }

// settles reports whether the entry, whose score is given, shows which side of beta the truth lies on.
func (e entry) settles(score, beta int) bool {
	if score >= beta {
		return e.draft&atLeast != 0
	}
	return e.draft&atMost != 0
}

// hasten brings a proved result some plies nearer.
func hasten(score, plies int) int {
	switch {
	case score > proved:
		return score + plies
	case score < -proved:
		return score - plies
	}
	return score
}
