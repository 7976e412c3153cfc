package live

import (
	"context"
	"maps"
	"slices"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/fault"
)

const maxWatched = 16

// room is the sockets that follow one topic. The hub's lock guards it.
type room struct {
	topic    string
	document bool
	watchers map[*client]struct{}
	// version is the newest that the room has heard of, or -1 before the first is read.
	version int
	// members are those whose presence matters: the players of a match, or the owner of an account's topic.
	members []account.ID
	// here are the members who are watching at this server, and anywhere those at any.
	here, anywhere []account.ID
}

func (r *room) send(message []byte) {
	for c := range r.watchers {
		c.send(message)
	}
}

// list returns the room's sockets. A nil room has none.
func (r *room) list() []*client {
	if r == nil {
		return nil
	}
	return slices.Collect(maps.Keys(r.watchers))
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

// watch subscribes between two reads: the first lets in only those who may see
// a document, and the second makes sure that no version falls in the gap.
func (h *Hub) watch(ctx context.Context, c *client, topic string) error {
	document, err := h.checkTopic(ctx, topic, c.Account)
	if err == nil {
		err = h.follow(topic, c, document)
	}
	if err != nil {
		return err
	}
	h.Bus.AwaitFollows(ctx)
	if !document {
		err = h.readVersion(ctx, topic)
		c.send(signalOf(topic))
		return err
	}
	push, err := h.Documents.FindPush(ctx, topic, c.Account)
	if refused(err) {
		h.unwatch(c, topic)
	}
	if err != nil {
		return err
	}
	c.send(push.Body)

	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[topic]
	if r == nil {
		return nil // the viewer has lost the right meanwhile, and is told so
	}
	r.noteMembers(push)
	if !h.updatePresence(r) {
		c.send(h.presenceOf(r))
	}
	return nil
}

func (h *Hub) follow(topic string, c *client, document bool) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if slices.Contains(c.watching, topic) {
		return nil
	}
	if len(c.watching) >= maxWatched {
		return fault.New(fault.TooManyMatches, "Stop watching another match first.")
	}
	h.enter(topic, c).document = document
	c.watching = append(c.watching, topic)
	return nil
}

func (h *Hub) unwatch(c *client, topic string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if i := slices.Index(c.watching, topic); i >= 0 {
		c.watching = slices.Delete(c.watching, i, i+1)
		h.leave(topic, c)
	}
}

// enter adds a client to a topic's room. It needs the hub's lock.
func (h *Hub) enter(topic string, c *client) *room {
	if h.rooms[topic] == nil {
		h.rooms[topic] = &room{topic: topic, watchers: map[*client]struct{}{}, version: -1}
		h.Bus.Follow(topic)
	}
	h.rooms[topic].watchers[c] = struct{}{}
	return h.rooms[topic]
}

// leave takes a client out of a topic's room. It needs the hub's lock.
func (h *Hub) leave(topic string, c *client) {
	r := h.rooms[topic]
	delete(r.watchers, c)
	h.updatePresence(r)
	if len(r.watchers) == 0 {
		delete(h.rooms, topic)
		h.Bus.Unfollow(topic)
	}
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
		for c := range r.watchers {
			c.push(change)
		}
		if r.noteMembers(change) {
			h.updatePresence(r)
		}
	}
}

func (h *Hub) pushTransient(message bus.Message) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if r := h.rooms[message.Key]; r != nil {
		r.send(message.Body)
	}
}
