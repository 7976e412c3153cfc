package live

import (
	"context"
	"strings"
	"time"

	"parlor/server/bus"
)

// Each signal makes its followers read again, so the changes of this long are gathered into one.
const gatherSignalsFor = 200 * time.Millisecond

// readVersion gives a new room the stored version, so that the next heartbeat does not take it for a change.
func (h *Hub) readVersion(ctx context.Context, topic string) error {
	stored, err := bus.FindVersions(h.DB.Read(ctx), []string{topic})
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[topic]; err == nil && r != nil && r.version < 0 {
		r.version = stored[topic]
	}
	return err
}

// readAccountVersion is [Hub.readVersion] for the topic that a socket follows unasked, and so with no first signal.
// What another server changes before its messages begin to arrive must therefore be looked for.
func (h *Hub) readAccountVersion(ctx context.Context, topic string) error {
	if err := h.readVersion(ctx, topic); err != nil || !h.Bus.Shared() {
		return err
	}
	h.Bus.AwaitFollows(ctx)
	return h.repairSignals(ctx, []string{topic})
}

// signal queues a signal for a room's sockets, unless they have been told of this version already. It needs the hub's lock.
func (h *Hub) signal(r *room, version int) {
	if version > r.version {
		r.version, h.changed[r.topic] = version, struct{}{}
		h.signals.RunWithin(gatherSignalsFor)
	}
}

func (h *Hub) sendSignals(context.Context) error {
	for topic, clients := range h.takeChanged() {
		signal := signalOf(topic)
		for _, c := range clients {
			c.send(signal)
		}
	}
	return nil
}

// takeChanged empties the queue of signals, and returns the followers of each topic in it.
func (h *Hub) takeChanged() map[string][]*client {
	followers := map[string][]*client{}
	h.mu.Lock()
	defer h.mu.Unlock()
	for topic := range h.changed {
		followers[topic] = h.rooms[topic].list()
	}
	clear(h.changed)
	return followers
}

func signalOf(topic string) []byte {
	kind, id, _ := strings.Cut(topic, ":")
	return encode(signalMessage{Type: kind, ID: id})
}
