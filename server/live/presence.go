package live

import (
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"parlor/server/account"
)

// maxDepartures bounds what is remembered of who left when. Those forgotten left long ago.
const maxDepartures = 20_000

type place struct {
	matchID string
	account account.ID
}

// Presence knows which players have a match open, and since when the others have not. It is never stored.
type Presence struct {
	mu         sync.Mutex
	started    time.Time
	here       map[place]bool
	departures *simplelru.LRU[place, time.Time]
}

// NewPresence counts everyone as away from now, so that an outage is nobody's absence.
func NewPresence() *Presence {
	departures, _ := simplelru.NewLRU[place, time.Time](maxDepartures, nil) // fails only for a size of 0
	return &Presence{started: time.Now(), here: map[place]bool{}, departures: departures}
}

// Away returns how long a player has had no screen open on a match.
func (p *Presence) Away(matchID string, id account.ID) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.here[place{matchID, id}] {
		return 0
	}
	if left, ok := p.departures.Get(place{matchID, id}); ok {
		return time.Since(left)
	}
	return time.Since(p.started)
}

func (p *Presence) update(matchID string, before, now []account.ID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, id := range before {
		if !slices.Contains(now, id) {
			delete(p.here, place{matchID, id})
			p.departures.Add(place{matchID, id}, time.Now())
		}
	}
	for _, id := range now {
		p.here[place{matchID, id}] = true
	}
}

// updatePresence tells a room if its players have come or gone, and reports whether it did. It needs the hub's lock.
func (h *Hub) updatePresence(id string, r *room) bool {
	var here []account.ID
	for _, player := range r.players {
		for c := range h.byAccount[player.String()] {
			if _, watching := r.watchers[c]; watching && !c.quiet() {
				here = append(here, player)
				break
			}
		}
	}
	if slices.Equal(here, r.here) {
		return false
	}
	h.Presence.update(id, r.here, here)
	r.here = here
	r.send(r.presence(id))
	return true
}

// recheckPresence notices the players in these rooms whose sockets have gone quiet or come back.
func (h *Hub) recheckPresence(ids []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, id := range ids {
		if r := h.rooms[id]; r != nil {
			h.updatePresence(id, r)
		}
	}
}

func (r *room) presence(id string) []byte {
	return encode(presenceMessage{Type: "presence", ID: id, Players: append([]account.ID{}, r.here...)})
}
