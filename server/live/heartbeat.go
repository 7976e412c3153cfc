package live

import (
	"context"
	"slices"
	"time"

	"parlor/server/account"
	"parlor/server/bus"
)

const (
	heartbeatEvery = 4 * time.Second
	// The sockets take turns in slots, which spreads the work over the whole period.
	heartbeatSlots = 40
	slotLength     = heartbeatEvery / heartbeatSlots
)

// AddToHeartbeat puts a counter in every heartbeat, by which a page notices a broadcast that it missed.
func (h *Hub) AddToHeartbeat(name string, counter func() int64) { h.counters[name] = counter }

// beat tells the sockets whose turn has come what the database holds, which mends whatever the bus has lost.
// Without the database there is no heartbeat, so no screen looks connected while it may be wrong.
func (h *Hub) beat(ctx context.Context) error {
	clients, watching, documents, signalled := h.pingDue()
	if len(clients) == 0 {
		return nil
	}
	h.recheckPresence(slices.Concat(documents, signalled))
	if err := h.closeLoggedOut(ctx, clients); err != nil {
		return err
	}
	if err := h.repairSignals(ctx, signalled); err != nil {
		return err
	}
	stored, err := h.Documents.FindVersions(ctx, documents)
	if err != nil {
		return err
	}
	h.repairMembers(ctx, stored)

	message := map[string]any{"type": "heartbeat", "versions": struct{}{}}
	for name, counter := range h.counters {
		message[name] = counter()
	}
	plain := encode(message)
	for _, c := range clients {
		if watching[c] == nil {
			c.send(plain)
			continue
		}
		versions := map[string]int{}
		for _, id := range watching[c] {
			if version, found := stored[id]; found {
				versions[id] = version
			}
		}
		message["versions"] = versions
		c.send(encode(message))
	}
	return nil
}

// pingDue pings the sockets of the slots that have come due, or drops those that are long silent.
// It returns them with what they follow.
func (h *Hub) pingDue() (clients []*client, watching map[*client][]string, documents, signalled []string) {
	// On a busy server the job runs late, and then takes several slots at once.
	now, first := h.Clock.Now().Truncate(slotLength), h.lastSlot+1
	due := min(max(0, int(now.Sub(h.lastSlotAt)/slotLength)), heartbeatSlots)
	h.lastSlot, h.lastSlotAt = (h.lastSlot+due)%heartbeatSlots, now

	watching = map[*client][]string{}
	h.mu.RLock()
	defer h.mu.RUnlock()
	for turn := range due {
		clients = append(clients, h.slots[(first+turn)%heartbeatSlots]...)
	}
	for _, c := range clients {
		for _, r := range c.rooms {
			if r.document {
				documents, watching[c] = append(documents, r.topic), append(watching[c], r.topic)
			} else {
				signalled = append(signalled, r.topic)
			}
		}
		if silence := c.silence(); silence > silenceTimeout {
			c.close(finished)
		} else if len(c.watched()) > 0 || silence > idlePingAfter {
			c.ping()
		}
	}
	return clients, watching, documents, signalled
}

// repairSignals signals the topics whose stored version is newer than the last one that the bus told of.
func (h *Hub) repairSignals(ctx context.Context, topics []string) error {
	stored, err := bus.FindVersions(h.DB.Read(ctx), topics)
	h.mu.Lock()
	defer h.mu.Unlock()
	for topic, version := range stored {
		if r := h.rooms[topic]; r != nil {
			h.signal(r, version)
		}
	}
	return err
}

// repairMembers reads each document whose news was lost. Someone who has joined it would otherwise count as away.
func (h *Hub) repairMembers(ctx context.Context, stored map[string]int) {
	viewers := map[string]account.ID{}
	h.mu.RLock()
	for id, version := range stored {
		if r := h.rooms[id]; r != nil && r.version < version && len(r.watchers) > 0 {
			viewers[id] = r.watchers[0].Account
		}
	}
	h.mu.RUnlock()
	for id, viewer := range viewers {
		news, err := h.Documents.FindPush(ctx, id, viewer)
		if err == nil { // after a failure, the next heartbeat tries again
			h.noteNews(news)
		}
	}
}

func (h *Hub) noteNews(news bus.Message) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[news.Key]; r != nil && r.noteMembers(news) {
		h.updatePresence(r)
	}
}

func (h *Hub) closeLoggedOut(ctx context.Context, clients []*client) error {
	var logins []account.LoginID
	for _, c := range clients {
		if c.loggedIn() {
			logins = append(logins, c.Login)
		}
	}
	if logins == nil {
		return nil
	}
	alive, err := h.Accounts.StillLoggedIn(ctx, logins)
	if err != nil {
		return err
	}
	slices.Sort(alive)
	for _, c := range clients {
		if _, found := slices.BinarySearch(alive, c.Login); c.loggedIn() && !found {
			c.close(loggedOut)
		}
	}
	return nil
}
