package match

import (
	"time"

	"parlor/pkg/game"
)

const (
	day = 24 * time.Hour

	// How long a match may stand still before it is aborted.
	waitingLifetime  = day
	handedInLifetime = day + 2*time.Hour // a day to hand in, after the time spent playing
	playingLifetime  = 30 * day
	// How long an aborted match can still be opened before it is deleted.
	abortedLifetime = 7 * day
)

// due returns the site time at which the server must act, or nil for never.
func (m *match) due() *int64 {
	if end := m.turnEnd(); end != nil {
		return end
	}
	wait := playingLifetime
	switch {
	case m.Reason == byAborting:
		wait = abortedLifetime
	case m.finished():
		return nil
	case m.waiting():
		wait = waitingLifetime
	case m.HandedIn:
		wait = handedInLifetime
	}
	return new(m.ActiveAt + wait.Milliseconds())
}

// turnEnd returns the site time at which the turn runs out, or nil if it cannot.
func (m *match) turnEnd() *int64 {
	state, ok := m.state.(game.Timed)
	if !ok || m.finished() || m.waiting() || state.TurnLimit() == 0 {
		return nil
	}
	return new(m.turnSince + state.TurnLimit().Milliseconds())
}

// overdue returns the entry that the server owes the match, if any.
func (m *match) overdue(now instant) *entry {
	if m.finished() || now.site < *m.DueAt {
		return nil
	}
	if m.turnEnd() != nil {
		return &entry{Type: game.Timeout, Seat: m.state.Turn()}
	}
	return &entry{Type: actAbort, Seat: game.Nobody}
}
