package live

import (
	"runtime"
	"slices"
	"time"
)

const (
	broadcastBatch = 16
	// After each push of a match, a broadcast rests between this many batches, which leaves room for the next moves.
	restsPerPush  = 12
	broadcastRest = time.Millisecond
)

// Broadcast sends to every socket of this server, a few at a time. All at once, a move would wait behind thousands of writers.
func (h *Hub) Broadcast(news any) {
	message := encode(news)
	h.mu.RLock()
	clients := slices.Concat(h.slots[:]...)
	h.mu.RUnlock()
	rests := 0
	h.pushed.Store(false) // the winning move is no sign of more to come
	for batch := range slices.Chunk(clients, broadcastBatch) {
		for _, c := range batch {
			c.announce(message)
		}
		if h.pushed.Swap(false) {
			rests = restsPerPush
		}
		if rests--; rests >= 0 {
			time.Sleep(broadcastRest) //nolint:forbidigo // It is the time itself that is given up.
		} else {
			runtime.Gosched()
		}
	}
}
