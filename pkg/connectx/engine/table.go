package engine

import "math/rand/v2"

// tableSize makes a table of 2 MB.
const tableSize = 1 << 17

// cellKeys holds the Zobrist key of each token.
var cellKeys = func() (keys [maxCells][maxPlayers]uint64) {
	source := rand.NewPCG(1, 1)
	for cell := range keys {
		for player := range keys[cell] {
			keys[cell][player] = source.Uint64()
		}
	}
	return keys
}()

// entry is what a search to some depth learnt about a position.
type entry struct {
	key           uint64
	least, most   int16
	depth, column int8
}

// table is a transposition table in which the newest entry always wins.
type table [tableSize]entry

func (t *table) slot(key uint64) *entry { return &t[key%tableSize] }
