package live

import (
	"context"
	"slices"

	"parlor/server/account"
	"parlor/server/fault"
)

const maxWatched = 16

func (h *Hub) watch(ctx context.Context, c *client, topic string) error {
	if guard, id, found := h.guardOf(topic); found {
		if err := guard(ctx, id, c.Account); err != nil {
			return err
		}
		return h.watchSignals(ctx, c, topic)
	}
	if !c.loggedIn() {
		return account.ErrLoggedOut
	}
	err := h.watchDocument(ctx, c, topic)
	if refused(err) {
		h.unwatch(c, topic)
	}
	return err
}

func (h *Hub) watchSignals(ctx context.Context, c *client, topic string) error {
	h.mu.Lock()
	err := h.follow(c, topic)
	h.mu.Unlock()
	if err != nil {
		return err
	}
	h.Bus.AwaitFollows(ctx)
	err = h.readVersion(ctx, topic)
	c.send(signalOf(topic))
	return err
}

// watchDocument reads a document once, which also says whether the client may see it.
// Its room listens from before that read, so that no version falls between the read and the first push.
func (h *Hub) watchDocument(ctx context.Context, c *client, topic string) error {
	r := h.beginArrival(topic)
	defer h.endArrival(r)
	h.Bus.AwaitFollows(ctx)
	push, err := h.Documents.FindPush(ctx, topic, c.Account)
	if err != nil {
		return err
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.follow(c, topic); err != nil {
		return err
	}
	if r.newest != nil && r.newest.Version > push.Version {
		push = *r.newest
	}
	c.send(push.Body)
	r.noteMembers(push)
	if !h.updatePresence(r) {
		c.send(h.presenceOf(r))
	}
	return nil
}

func (h *Hub) beginArrival(topic string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.openRoom(topic)
	r.arriving++
	return r
}

func (h *Hub) endArrival(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.arriving--; r.arriving == 0 {
		r.newest = nil
	}
	h.closeIfEmpty(r)
}

// follow puts a client in a topic's room, unless it is there. It needs the hub's lock.
func (h *Hub) follow(c *client, topic string) error {
	if slices.Contains(c.watched(), h.rooms[topic]) {
		return nil
	}
	if len(c.watched()) >= maxWatched {
		return fault.New(fault.TooManyMatches, "Stop watching another match first.")
	}
	h.openRoom(topic).enter(c)
	return nil
}

func (h *Hub) unwatch(c *client, topic string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[topic]; slices.Contains(c.watched(), r) {
		h.leave(r, c)
	}
}
