package search

import (
	"math/bits"

	"parlor/pkg/checkers"
)

const (
	// A bucket is 32 bytes, so the table is 16 MB.
	tableBuckets = 1 << 19
	// A short search keeps to a part of the table that fits the processor's cache.
	shortBuckets = 1 << 13
	shortNodes   = 100_000
	shortDepth   = 9
)

// table remembers positions that one search has been through.
type table struct {
	buckets []bucket
	// age numbers the searches. An entry of another age counts as empty, which saves clearing.
	age uint16
}

// bucket holds the deepest entry that fell into it, and the latest of the others.
type bucket [2]entry

type entry struct {
	key   uint64
	score int16
	age   uint16
	depth uint8
	// move is an index into the position's moves.
	move uint8
	// The true score may be higher or lower than the one stored.
	mayBeHigher, mayBeLower bool
}

func hash(p checkers.Position) uint64 {
	mix := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a, b)
		return high ^ low
	}
	turn := p.Turn()
	sides := mix(uint64(p.Pieces(turn))^0x9e3779b97f4a7c15, uint64(p.Pieces(turn.Other()))^0xc2b2ae3d27d4eb4f)
	return mix(sides^uint64(p.Kings())<<1^uint64(turn), 0xd6e8feb86659fd93)
}

// reset empties the table, and sizes it for a search within limits.
func (t *table) reset(limits Limits) {
	size := tableBuckets
	if limits.Nodes > 0 && limits.Nodes <= shortNodes || limits.Depth > 0 && limits.Depth <= shortDepth {
		size = shortBuckets
	}
	if cap(t.buckets) < size {
		t.buckets = make([]bucket, size)
	}
	t.buckets = t.buckets[:size]
	if t.age++; t.age == 0 {
		clear(t.buckets[:cap(t.buckets)])
		t.age++
	}
}

func (t *table) bucket(key uint64) *bucket { return &t.buckets[key&uint64(len(t.buckets)-1)] }

func (t *table) find(key uint64) (entry, bool) {
	b := t.bucket(key)
	for i := range b {
		if b[i].key == key && b[i].age == t.age {
			return b[i], true
		}
	}
	return entry{move: noMove}, false
}

func (t *table) store(e entry) {
	e.age = t.age
	if b := t.bucket(e.key); b[0].age != t.age || b[0].key == e.key || b[0].depth <= e.depth {
		b[0] = e
	} else {
		b[1] = e
	}
}

// newEntry records a score found between alpha and beta. A proved result is
// counted from the position itself, which may be met again at another ply.
func newEntry(key uint64, score, alpha, beta, depth, ply int, move uint8) entry {
	return entry{
		key: key, score: int16(hasten(score, ply)), depth: uint8(depth), move: move,
		mayBeHigher: score >= beta, mayBeLower: score <= alpha,
	}
}

func (e entry) scoreAt(ply int) int { return hasten(int(e.score), -ply) }

// settles reports whether the entry, whose score is given, shows which side of beta the truth lies on.
func (e entry) settles(score, beta int) bool {
	if score >= beta {
		return !e.mayBeLower
	}
	return !e.mayBeHigher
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
