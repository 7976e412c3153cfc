// Package bus tells the rest of the site what has just been committed.
//
// The bus is a hint, never an authority: it may lose a message, so every
// subscriber also has a way to catch up from the database.
package bus

import "sync"

// Topic is a kind of message.
type Topic string

const (
	// MatchChanged has the match's id as Key, its JSON as Body, its Version and its Players.
	MatchChanged Topic = "match"
	// Reacted has a match's id as Key, and what to push to its watchers as Body.
	Reacted Topic = "reaction"
	// LobbyChanged says that the list of public matches is different.
	LobbyChanged Topic = "lobby"
	// NoticeStored says that there is a new notice to read.
	NoticeStored Topic = "notice"
	// LoginsEnded has an account's id as Key. Some of its logins are over.
	LoginsEnded Topic = "logins"
	// Attended has a server's name as Key, and the players who have matches open there as Body.
	Attended Topic = "presence"
)

// Message is one event. Its topic says what the fields hold.
type Message struct {
	Key     string
	Version int
	Players []int64
	Body    []byte
}

// Bus delivers messages. The zero value is ready, and reaches only this process.
type Bus struct {
	mu       sync.RWMutex
	handlers map[Topic][]func(Message)
	link     *link
}

// Shared reports whether other servers may be part of this site.
func (b *Bus) Shared() bool { return b.link != nil }

// Subscribe calls handle with every later message on the topic. It runs on the
// publisher's goroutine or the one that reads NATS, so it must not block or change the message.
func (b *Bus) Subscribe(topic Topic, handle func(Message)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.handlers == nil {
		b.handlers = map[Topic][]func(Message){}
	}
	b.handlers[topic] = append(b.handlers[topic], handle)
}

// Publish hands the message to the topic's subscribers: at once in this process, and soon at the other servers.
func (b *Bus) Publish(topic Topic, message Message) {
	b.TellOthers(topic, message)
	b.deliver(topic, message)
}

// TellOthers is [Bus.Publish] for the other servers alone. It never waits.
func (b *Bus) TellOthers(topic Topic, message Message) {
	if !b.Shared() {
		return
	}
	select {
	case b.link.unsent <- letter{topic, message}:
	default:
	}
}

func (b *Bus) deliver(topic Topic, message Message) {
	b.mu.RLock()
	handlers := b.handlers[topic]
	b.mu.RUnlock()
	for _, handle := range handlers {
		handle(message)
	}
}
