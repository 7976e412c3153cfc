// Package bus tells the rest of the site what has just been committed.
//
// The bus is a hint, never an authority: it may lose a message, so every
// subscriber also has a way to catch up from the database.
package bus

import (
	"encoding/json"
	"sync"

	"parlor/server/person"
)

// Kind is a kind of message. These three reach another server only while it follows their topic: see [Bus.Follow].
// A subject may name kinds of its own beside them, which reach every server.
type Kind string

const (
	// Changed has a topic as Key, and its new Version. If the topic is a document,
	// Body is what to push to its followers and Members are the people in it.
	Changed Kind = "changed"
	// Transient has a topic as Key, and as Body what to push to those who follow it now. It is not stored.
	Transient Kind = "transient"
	// LoginsEnded has an account's topic as Key. Some of its logins are over.
	LoginsEnded Kind = "logins"
)

func (k Kind) hasTopic() bool { return k == Changed || k == Transient || k == LoginsEnded }

// Message is one event. Its kind says what the fields hold.
type Message struct {
	Key     string
	Version int
	Members []person.ID
	Body    []byte
	// Except, in a transient message, is a topic whose followers know the news already and are left out.
	Except string
	// Step, unless nil, is JSON for the other servers: what turns their copy of the version before into this one.
	Step json.RawMessage
	// Remote is set on a message that another server published.
	Remote bool
}

// Bus delivers messages. The zero value is ready, and reaches only this process.
type Bus struct {
	mu       sync.RWMutex
	handlers map[Kind][]func(Message)
	link     *link
}

// Shared reports whether other servers may be part of this site.
func (b *Bus) Shared() bool { return b.link != nil }

// Subscribe calls handle with every later message of a kind. It runs on the
// publisher's goroutine or the one that reads NATS, so it must not block or change the message.
func (b *Bus) Subscribe(kind Kind, handle func(Message)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.handlers == nil {
		b.handlers = map[Kind][]func(Message){}
	}
	b.handlers[kind] = append(b.handlers[kind], handle)
}

// Publish hands the message to its kind's subscribers: at once in this process, and soon at the other servers.
func (b *Bus) Publish(kind Kind, message Message) {
	b.TellOthers(kind, message)
	b.tellHere(kind, message)
}

// TellOthers is [Bus.Publish] for the other servers alone. It never waits.
func (b *Bus) TellOthers(kind Kind, message Message) {
	if !b.Shared() {
		return
	}
	select {
	case b.link.unsent <- outgoing{kind, message}:
	default:
	}
}

func (b *Bus) tellHere(kind Kind, message Message) {
	b.mu.RLock()
	handlers := b.handlers[kind]
	b.mu.RUnlock()
	for _, handle := range handlers {
		handle(message)
	}
}
