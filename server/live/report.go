package live

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"gorm.io/gorm"

	"parlor/server/bus"
)

// maxMatchesPerReport keeps a report far below the megabyte that NATS allows a message.
const maxMatchesPerReport = 2000

// keepReporting keeps this server and the others informed of who is where, until ctx ends.
func (h *Hub) keepReporting(ctx context.Context) {
	for {
		h.reportAll()
		select {
		case <-ctx.Done():
			return
		case <-time.After(reportEvery):
		}
	}
}

// reportAll sends a report even of nobody, to show that this server can be heard.
func (h *Hub) reportAll() {
	h.mu.RLock()
	defer h.mu.RUnlock()
	some := attendance{}
	for id, r := range h.rooms {
		if len(r.here) > 0 {
			some[id] = r.here
		}
		if len(some) == maxMatchesPerReport {
			h.report(some)
			clear(some)
		}
	}
	h.report(some)
}

// report needs the hub's lock, so that reports leave in the order of the changes.
func (h *Hub) report(some attendance) {
	h.Bus.TellOthers(bus.Attended, bus.Message{Key: h.name, Body: encode(some)})
}

func (h *Hub) hearReport(message bus.Message) {
	var some attendance
	if err := json.Unmarshal(message.Body, &some); err != nil {
		slog.Warn("another server's report cannot be read", "error", err)
		return
	}
	h.recheckPresence(h.Presence.hear(message.Key, some, time.Now()))
}

// keepRoll tells a dead server from one that the bus cannot reach, until ctx
// ends: both are silent, but only the second still signs in to the database.
func (h *Hub) keepRoll(ctx context.Context) {
	for {
		if running, err := h.signIn(ctx); err != nil {
			h.Presence.doubt(time.Now())
		} else {
			h.recheckPresence(h.Presence.expire(running, time.Now()))
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(reportEvery):
		}
	}
}

// signIn stores that this server runs, and returns the others that do.
func (h *Hub) signIn(ctx context.Context) (others []string, err error) {
	err = h.DB.Write(ctx, func(tx *gorm.DB) error {
		now := time.Now()
		err := tx.Exec("DELETE FROM servers WHERE name = ? OR seen_at < ?", h.name, now.Add(-reportLifetime).UnixMilli()).Error
		if err != nil {
			return err
		}
		if err := tx.Table("servers").Pluck("name", &others).Error; err != nil {
			return err
		}
		return tx.Exec("INSERT INTO servers (name, seen_at) VALUES (?, ?)", h.name, now.UnixMilli()).Error
	})
	return others, err
}
