package live

import (
	"slices"

	"parlor/server/account"
	"parlor/server/bus"
)

// room is the sockets that follow one topic. The hub's lock guards it.
type room struct {
	topic    string
	document bool
	watchers []*client
	// version is the newest that the room has heard of, or -1 before the first is read.
	version int
	// members are those whose presence matters: the players of a match, or the owner of an account's topic.
	members []account.ID
	// here are the members who are watching at this server, and anywhere those at any.
	here, anywhere []account.ID
	// arriving counts the sockets that are reading the document before they enter, and newest is the news that they may have missed.
	arriving int
	newest   *bus.Message
}

func (r *room) send(message []byte) {
	for _, c := range r.watchers {
		c.send(message)
	}
}

// list returns a copy of the room's sockets. A nil room has none.
func (r *room) list() []*client {
	if r == nil {
		return nil
	}
	return slices.Clone(r.watchers)
}

// noteMembers notes the members of a version, and reports whether they are new. News of a document may come in any order.
func (r *room) noteMembers(news bus.Message) bool {
	if news.Version <= r.version {
		return false
	}
	changed := !slices.Equal(news.Members, r.members)
	r.version, r.members = news.Version, news.Members
	return changed
}

// openRoom returns a topic's room, which it makes if there is none. It needs the hub's lock.
func (h *Hub) openRoom(topic string) *room {
	if h.rooms[topic] == nil {
		h.rooms[topic] = &room{topic: topic, document: h.isDocument(topic), version: -1}
		h.Bus.Follow(topic)
	}
	return h.rooms[topic]
}

// closeIfEmpty forgets a room that nobody needs. It needs the hub's lock.
func (h *Hub) closeIfEmpty(r *room) {
	if len(r.watchers) == 0 && r.arriving == 0 {
		delete(h.rooms, r.topic)
		h.Bus.Unfollow(r.topic)
	}
}

// enter adds a client to a room. It needs the hub's lock.
func (r *room) enter(c *client) {
	r.watchers, c.rooms = append(r.watchers, c), append(c.rooms, r)
}

// leave takes a client out of a room that it is in. It needs the hub's lock.
func (h *Hub) leave(r *room, c *client) {
	r.watchers, c.rooms = without(r.watchers, c), without(c.rooms, r)
	h.updatePresence(r)
	h.closeIfEmpty(r)
}

func without[T comparable](items []T, item T) []T {
	i := slices.Index(items, item)
	return slices.Delete(items, i, i+1)
}

func (h *Hub) pushChange(change bus.Message) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch r := h.rooms[change.Key]; {
	case r == nil:
	case !r.document:
		h.signal(r, change.Version)
	default:
		h.pushed.Store(true)
		for _, c := range r.watchers {
			c.push(change)
		}
		if r.arriving > 0 && (r.newest == nil || r.newest.Version < change.Version) {
			r.newest = new(change)
		}
		if r.noteMembers(change) {
			h.updatePresence(r)
		}
	}
}

func (h *Hub) pushTransient(message bus.Message) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	informed := h.rooms[message.Except] // nil, which nobody watches, if there is no such topic
	for _, c := range h.rooms[message.Key].list() {
		if !slices.Contains(c.watched(), informed) {
			c.send(message.Body)
		}
	}
}
