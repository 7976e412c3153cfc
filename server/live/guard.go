package live

import (
	"context"
	"slices"
	"strings"

	"parlor/server/account"
	"parlor/server/fault"
)

// Guard refuses a viewer a topic that they may not follow. The id is what follows the colon, if there is one.
// It is asked when a socket starts to follow, and again every few seconds, so it must be cheap.
type Guard func(ctx context.Context, id string, viewer account.ID) error

// AddTopic lets logged-in sockets follow the topic that is named kind, and those named kind:id. Whenever
// [bus.Bus.Touch] changes one, they get {"type": kind, "id": id}. A nil guard admits every login.
func (h *Hub) AddTopic(kind string, guard Guard) {
	h.AddOpenTopic(kind, func(ctx context.Context, id string, viewer account.ID) error {
		if viewer == 0 {
			return account.ErrLoggedOut
		}
		if guard == nil {
			return nil
		}
		return guard(ctx, id, viewer)
	})
}

// AddOpenTopic is [Hub.AddTopic] for a guard that also judges sockets with no login, whose viewer is zero.
// It may admit them by a secret in the id.
func (h *Hub) AddOpenTopic(kind string, guard Guard) { h.guards[kind] = guard }

// guardOf returns the guard of a topic that was added, with the id to ask it about.
func (h *Hub) guardOf(topic string) (guard Guard, id string, found bool) {
	kind, id, _ := strings.Cut(topic, ":")
	guard, found = h.guards[kind]
	return guard, id, found
}

// isDocument goes by a topic's name, since a room is made before its topic is known to exist. A document's id has no colon.
func (h *Hub) isDocument(topic string) bool {
	_, _, guarded := h.guardOf(topic)
	return !guarded && !strings.Contains(topic, ":")
}

// checkTopic refuses a viewer what they may no longer follow.
func (h *Hub) checkTopic(ctx context.Context, topic string, viewer account.ID) error {
	if guard, id, found := h.guardOf(topic); found {
		return guard(ctx, id, viewer)
	}
	_, err := h.Documents.FindPush(ctx, topic, viewer)
	return err
}

// recheckWatchers drops from each topic whoever has lost the right to it.
// It is a job of its own, so that no push, signal or heartbeat waits for a guard.
func (h *Hub) recheckWatchers(ctx context.Context) (failed error) {
	for c, topics := range h.listWatchers() {
		for _, topic := range topics {
			if err := h.checkTopic(ctx, topic, c.Account); refused(err) {
				h.unwatch(c, topic)
				c.send(errorPush(err, topic))
			} else if err != nil {
				failed = err
			}
		}
	}
	return failed
}

// listWatchers returns the topics that each socket watches without being one of their members.
func (h *Hub) listWatchers() map[*client][]string {
	watched := map[*client][]string{}
	h.mu.RLock()
	defer h.mu.RUnlock()
	for c := range h.clients {
		for _, r := range c.watched() {
			if !slices.Contains(r.members, c.Account) {
				watched[c] = append(watched[c], r.topic)
			}
		}
	}
	return watched
}

// refused tells an answer of no from a failure to get an answer.
func refused(err error) bool { return err != nil && fault.From(err).Cause == nil }
