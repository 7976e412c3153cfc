// Package live pushes what has been committed to browsers, over websockets, and hands their actions
// to an [Actor]. It never relays what a client sent, lets no client hold up another, and knows no subject.
//
// A socket follows topics, of two sorts. A document, which is a match, is pushed
// whole at each change. Of any other topic a socket gets only a signal to read it
// again: see [Hub.AddTopic]. Both have a stored version, by which a lost push is noticed.
package live

import (
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
)

const (
	maxSockets = 20_000
	// A school may have every pupil behind one address.
	maxSocketsPerAddress = 2000
)

// Documents is where the topics that are pushed whole are kept.
type Documents interface {
	// FindPush returns a document as it would be published, or refuses the viewer, who is logged in.
	// It is asked again every few seconds about each watcher who is not among the document's members.
	FindPush(ctx context.Context, id string, viewer account.ID) (bus.Message, error)
	FindVersions(ctx context.Context, ids []string) (map[string]int, error)
}

// Config is what a [Hub] works with.
type Config struct {
	DB        *db.DB
	Bus       *bus.Bus
	Clock     *clock.Clock
	Accounts  *account.Store
	Documents Documents
	Presence  *Presence
	// Unlimited lifts the limits on one address's sockets and one socket's commands.
	Unlimited bool
}

// Hub holds the open sockets and knows which topics each one follows.
// Its Add methods must be called before it is used.
type Hub struct {
	Config

	// name tells this server from the others, and from itself before a restart.
	name     string
	guards   map[string]Guard
	counters map[string]func() int64
	signals  *clock.Job
	serving  sync.WaitGroup
	// pushed is set by each push of a document, for a broadcast to give way.
	pushed atomic.Bool
	// Only the heartbeat uses these. They say which slot it sent last, and when.
	lastSlot   int
	lastSlotAt time.Time

	mu       sync.RWMutex
	draining bool
	// slots holds the clients by their turn in the heartbeat, and open counts them.
	slots      [heartbeatSlots][]*client
	open       int
	perAddress map[string]int
	rooms      map[string]*room
	// changed holds the topics whose signal is about to be sent.
	changed  map[string]struct{}
	arrivals int
}

// NewHub returns a hub that follows the bus, and adds its jobs to the clock.
func NewHub(config Config) *Hub {
	h := &Hub{
		Config: config, name: rand.Text(), guards: map[string]Guard{}, counters: map[string]func() int64{},
		perAddress: map[string]int{}, rooms: map[string]*room{}, changed: map[string]struct{}{},
	}
	h.signals = h.Clock.Every(heartbeatEvery, "signalling changes", h.sendSignals)
	h.Clock.Every(slotLength, "sending heartbeats", h.beat)
	h.Clock.Every(heartbeatEvery, "checking who may still watch", h.recheckWatchers)
	if h.Bus.Shared() {
		h.Clock.Every(reportEvery, "telling the other servers who is here", h.reportAll)
		h.Clock.Every(reportEvery, "looking for servers that have stopped", h.checkServers)
	}
	h.Bus.Subscribe(bus.Changed, h.pushChange)
	h.Bus.Subscribe(bus.Transient, h.pushTransient)
	h.Bus.Subscribe(bus.LoginsEnded, h.recheckLogins)
	h.Bus.Subscribe(presenceReported, h.receiveReport)
	return h
}

// Close ends every socket, and returns when they are gone.
func (h *Hub) Close() {
	h.mu.Lock()
	h.draining = true
	for c := range h.clients {
		c.close(goingAway)
	}
	h.mu.Unlock()
	h.serving.Wait()
}

// clients yields every socket. It needs the hub's lock.
func (h *Hub) clients(yield func(*client) bool) {
	for _, slot := range h.slots {
		for _, c := range slot {
			if !yield(c) {
				return
			}
		}
	}
}

func (h *Hub) add(c *client) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.draining || h.open >= maxSockets || !h.Unlimited && h.perAddress[c.Address] >= maxSocketsPerAddress {
		return false
	}
	h.serving.Add(1)
	h.arrivals++
	c.slot = h.arrivals % heartbeatSlots
	h.slots[c.slot] = append(h.slots[c.slot], c)
	h.open++
	h.perAddress[c.Address]++
	if c.loggedIn() {
		r := h.openRoom(bus.AccountTopic(c.Account))
		r.enter(c)
		r.members = []account.ID{c.Account}
		h.updatePresence(r)
	}
	return true
}

func (h *Hub) remove(c *client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.slots[c.slot] = without(h.slots[c.slot], c)
	h.open--
	if h.perAddress[c.Address]--; h.perAddress[c.Address] == 0 {
		delete(h.perAddress, c.Address)
	}
	for len(c.rooms) > 0 {
		h.leave(c.rooms[len(c.rooms)-1], c)
	}
	h.serving.Done()
}

// recheckLogins closes at once the sockets that the next heartbeat would.
func (h *Hub) recheckLogins(ended bus.Message) {
	h.mu.RLock()
	clients := h.rooms[ended.Key].list()
	h.mu.RUnlock()
	if len(clients) == 0 {
		return
	}
	go func() {
		if err := h.closeLoggedOut(context.Background(), clients); err != nil {
			slog.Warn("checking the logins of sockets", "error", err)
		}
	}()
}
