package live

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
)

// maxDepartures bounds what is remembered of who left when. Those forgotten left long ago.
const maxDepartures = 20_000

type place struct {
	topic   string
	account account.ID
}

// Presence knows which members of a topic follow it, at any server, and since when the others have not.
// Someone who follows their own account's topic is on the site. It is never stored.
type Presence struct {
	clock *clock.Clock

	mu sync.Mutex
	// sureSince is when this server began to know of everyone. No absence counts from before it.
	sureSince time.Time
	// here counts the servers at which a member follows a topic.
	here       map[place]int
	departures *simplelru.LRU[place, time.Time]
	peers      map[string]*peer
}

// NewPresence counts everyone as away from now, so that an outage is nobody's absence.
func NewPresence(clock *clock.Clock) *Presence {
	departures, _ := simplelru.NewLRU[place, time.Time](maxDepartures, nil) // fails only for a size of 0
	return &Presence{clock: clock, sureSince: clock.Now(), here: map[place]int{}, departures: departures, peers: map[string]*peer{}}
}

// Away returns how long a member of a topic is known to have had no page open on it.
func (p *Presence) Away(topic string, id account.ID) time.Duration {
	return p.away(place{topic, id}, p.clock.Now())
}

// SeenWithin reports whether a member of a topic is known to have had a page open on it that lately.
func (p *Presence) SeenWithin(topic string, id account.ID, span time.Duration) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	left, hasLeft := p.departures.Get(place{topic, id})
	return p.here[place{topic, id}] > 0 || hasLeft && p.clock.Since(left) < span
}

// OnSite reports whether an account has any page open.
func (p *Presence) OnSite(id account.ID) bool { return p.SeenWithin(bus.AccountTopic(id), id, 0) }

// Visitors returns the accounts that have any page open, or had one that lately.
func (p *Presence) Visitors(span time.Duration) []account.ID {
	p.mu.Lock()
	defer p.mu.Unlock()
	places := slices.Collect(maps.Keys(p.here))
	for _, at := range p.departures.Keys() {
		if left, _ := p.departures.Peek(at); p.clock.Since(left) < span {
			places = append(places, at)
		}
	}
	ids := make([]account.ID, len(places))
	for i, at := range places {
		ids[i] = at.account
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (p *Presence) away(at place, now time.Time) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.here[at] > 0 || p.cutOff(now) {
		return 0
	}
	if left, ok := p.departures.Get(at); ok && left.After(p.sureSince) {
		return now.Sub(left)
	}
	return now.Sub(p.sureSince)
}

// update records a change at this server, and returns those of the players who are at any.
func (p *Presence) update(topic string, before, after, players []account.ID) []account.ID {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.move(topic, before, after, p.clock.Now())
	return slices.DeleteFunc(slices.Clone(players), func(id account.ID) bool { return p.here[place{topic, id}] == 0 })
}

// move records a change at one server. It needs the lock.
func (p *Presence) move(topic string, before, after []account.ID, now time.Time) {
	for _, id := range after {
		p.here[place{topic, id}]++
	}
	for _, id := range before {
		at := place{topic, id}
		if p.here[at]--; p.here[at] == 0 {
			delete(p.here, at)
			p.departures.Add(at, now)
		}
	}
}

// updatePresence notes which of a room's members have come or gone. It tells
// those who watch a document, and reports whether it did. It needs the hub's lock.
func (h *Hub) updatePresence(r *room) bool {
	var here []account.ID
	for _, member := range r.members {
		own := h.rooms[bus.AccountTopic(member)]
		if own != nil && slices.ContainsFunc(own.watchers, func(c *client) bool { return slices.Contains(c.rooms, r) && !c.quiet(r.document) }) {
			here = append(here, member)
		}
	}
	if !r.document && slices.Equal(here, r.here) {
		return false
	}
	if h.Bus.Shared() && !slices.Equal(here, r.here) {
		h.report(presenceReport{r.topic: here})
	}
	anywhere := h.Presence.update(r.topic, r.here, here, r.members)
	r.here = here
	if !r.document || slices.Equal(anywhere, r.anywhere) {
		return false
	}
	r.anywhere = anywhere
	r.send(h.presenceOf(r))
	return true
}

// recheckPresence notices the members of these rooms who have come or gone, as when a socket goes quiet.
func (h *Hub) recheckPresence(topics []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		if r := h.rooms[topic]; r != nil {
			h.updatePresence(r)
		}
	}
}

func (h *Hub) presenceOf(r *room) []byte {
	awayMs := map[account.ID]int64{}
	for _, member := range r.members {
		if !slices.Contains(r.anywhere, member) {
			awayMs[member] = h.Presence.Away(r.topic, member).Milliseconds()
		}
	}
	return encode(presenceMessage{Type: "presence", ID: r.topic, Players: append([]account.ID{}, r.anywhere...), AwayMs: awayMs})
}
