package solver

import "math/bits"

// key is 80 bits of hash: 32 pick a bucket and 48 are kept in it. A look-up
// takes another position for its own once in 2⁴⁷.
type key struct {
	place uint32
	check entry
}

// keyOf gives mirror images the same key.
func keyOf(own, other, taken cells) key {
	a, b, c := own.mirrored(), other.mirrored(), taken.mirrored()
	if own+3*other+8*taken < a+3*b+8*c {
		a, b, c = own, other, taken
	}
	// The constants are arbitrary, with their bits well mixed.
	high, low := bits.Mul64(
		fold(uint64(a)^0x9e3779b97f4a7c15, uint64(c)^0xbf58476d1ce4e5b9),
		fold(uint64(b)^0xd6e8feb86659fd93, 0x94d049bb133111eb),
	)
	return key{place: uint32(high), check: entry(low) & checkMask}
}

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// entry packs, from the top: 48 bits of key, 4 of effort, and 6 for each bound.
// The bounds are kept as distances from unbounded, so 0 knows nothing.
type entry uint64

const (
	boundBits  = 6
	boundMask  = 1<<boundBits - 1
	mostEffort = 15
	effortMask = mostEffort << (2 * boundBits)
	checkMask  = ^entry(0xffff)
)

func (e entry) least() int { return int(e&boundMask) - unbounded }

func (e entry) most() int { return unbounded - int(e>>boundBits&boundMask) }

// bucket holds the entry that took most effort, and the newest of the others.
type bucket struct{ dearest, newest entry }

func (b *bucket) find(k key) entry {
	var found entry
	if e := b.newest; e&checkMask == k.check {
		found = e
	}
	if e := b.dearest; e&checkMask == k.check {
		found = e
	}
	return found
}

func (b *bucket) store(k key, least, most int, nodes uint64) {
	effort := entry(min(bits.Len64(nodes), mostEffort)) << (2 * boundBits)
	e := k.check | entry(unbounded-most)<<boundBits | entry(least+unbounded)
	switch {
	case b.dearest&checkMask == k.check:
		b.dearest = e | max(effort, b.dearest&effortMask)
	case effort >= b.dearest&effortMask:
		b.dearest, b.newest = e|effort, b.dearest
	default:
		b.newest = e | effort
	}
}

// table is a transposition table.
type table []bucket

func newTable(megabytes int) table {
	const bucketsPerMegabyte = 1 << 16
	t := make(table, megabytes*bucketsPerMegabyte)
	preferHugePages(t)
	return t
}

func (t table) bucket(k key) *bucket { return &t[uint64(k.place)*uint64(len(t))>>32] }

// age lets new entries take the place of those that were dear in earlier positions.
func (t table) age() {
	for i := range t {
		t[i].dearest &^= effortMask
	}
}
