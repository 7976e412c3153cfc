package bus

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

// confirmTimeout is how long a follower waits for a NATS that is connected and says nothing.
const confirmTimeout = 250 * time.Millisecond

// Follow asks the other servers for a topic's messages, through any outage of NATS, until [Bus.Unfollow].
// For each topic the two must take turns. Neither waits, so they may be called under a lock.
func (b *Bus) Follow(topic string) {
	if b.Shared() {
		b.link.follows.toggle(topic, true)
	}
}

// Unfollow ends [Bus.Follow].
func (b *Bus) Unfollow(topic string) {
	if b.Shared() {
		b.link.follows.toggle(topic, false)
	}
}

// AwaitFollows returns once NATS has confirmed every [Bus.Follow] so far. What is published from then on
// arrives, so a read that comes next leaves no gap. If NATS fails it soon gives up, and messages may be lost as ever.
func (b *Bus) AwaitFollows(ctx context.Context) {
	if !b.Shared() || b.link.down.Load() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	select {
	case <-b.link.follows.lastConfirmation():
	case <-ctx.Done():
	}
}

// batch is changes to what is followed, which NATS is told of together.
type batch struct {
	// topics says of each whether it is now to be followed.
	topics map[string]bool
	// confirmed is closed once NATS has answered, or has failed to.
	confirmed chan struct{}
}

func newBatch() batch { return batch{map[string]bool{}, make(chan struct{})} }

// follows gathers the next batch. A change and its undoing cancel out,
// so however long NATS hangs, the batch holds only topics that are followed or subscribed to.
type follows struct {
	waiting chan struct{}

	mu   sync.Mutex
	next batch
	// last is the confirmation of the newest batch in which a topic was followed.
	last chan struct{}
}

func newFollows() *follows {
	f := &follows{waiting: make(chan struct{}, 1), next: newBatch(), last: make(chan struct{})}
	close(f.last)
	return f
}

func (f *follows) toggle(topic string, follow bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if _, undone := f.next.topics[topic]; undone {
		delete(f.next.topics, topic)
		return
	}
	if f.next.topics[topic] = follow; follow {
		f.last = f.next.confirmed
	}
	select {
	case f.waiting <- struct{}{}:
	default:
	}
}

func (f *follows) lastConfirmation() <-chan struct{} {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.last
}

// take returns the batch, and whether anyone may be waiting for its confirmation.
func (f *follows) take() (taken batch, awaited bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	taken, f.next = f.next, newBatch()
	return taken, f.last == taken.confirmed
}

// keepSubscriptions has a subscription for each topic that is followed. The client makes them again when it reconnects.
func (l *link) keepSubscriptions() {
	subscriptions := map[string]*nats.Subscription{}
	for {
		select {
		case <-l.follows.waiting:
		case <-l.closing:
			return
		}
		changes, awaited := l.follows.take()
		for topic, follow := range changes.topics {
			var err error
			if follow {
				subscriptions[topic], err = l.conn.ChanSubscribe(topicSubject(topic), l.unread)
			} else {
				err = subscriptions[topic].Unsubscribe()
				delete(subscriptions, topic)
			}
			if err != nil { // only once the connection is closed for good
				slog.Debug("a subscription to NATS was not changed", "error", err)
			}
		}
		if awaited && !l.down.Load() {
			_ = l.conn.FlushTimeout(confirmTimeout) // if it fails, the followers catch up from the database
		}
		close(changes.confirmed)
	}
}
