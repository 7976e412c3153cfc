// Package match is the referee. A match is a setup and a numbered log of
// actions; the database is its only authority, and memory only a cache of it.
// Nothing here knows any one game.
package match

import (
	"encoding/json"
	"slices"
	"time"

	"parlor/pkg/game"
	"parlor/server/account"
)

// The actions that the referee itself understands. Any other belongs to the game.
const (
	actJoin   = "join"
	actResign = "resign"
	actAbort  = "abort"
)

// The reasons for which the referee ends a match.
const (
	byResignation = "resignation"
	// An aborted match counts for nobody.
	byAborting = "aborted"
)

// record is a row of matches: the setup, and a summary of the log.
type record struct {
	ID        string
	Game      string
	Options   string
	Seed      uint32
	Category  string
	Unranked  bool
	HandedIn  bool
	HostID    account.ID
	CreatedAt int64
	// OpenedAt is CreatedAt in site time.
	OpenedAt int64

	Version  int
	ActiveAt int64
	DueAt    *int64
	Winner   *int
	Reason   string
}

func (record) TableName() string { return "matches" }

// entry is one action in the log, complete enough to replay unchecked.
type entry struct {
	MatchID  string
	Version  int
	Type     string
	Seat     int
	Move     string
	Data     string
	ActorID  account.ID
	Digest   int64
	WallTime int64
	SiteTime int64
}

func (entry) TableName() string { return "actions" }

// match is the log folded up to one version. It is shared, so it never
// changes: an action gives a new one.
type match struct {
	record
	seats []seat
	state game.State
	// changedAt is the last version that changed the position or the turn.
	changedAt int
	// turnSince is the site time at which the turn began.
	turnSince int64
	moves     int
	// startedAt is the wall time at which the last seat was taken.
	startedAt int64
}

func (m *match) finished() bool { return m.Reason != "" }

func (m *match) waiting() bool { return !m.finished() && slices.ContainsFunc(m.seats, seat.free) }

// after returns the match with one more entry folded in. It does not decide
// whether the match has ended, since a stored result is never recomputed.
func (m *match) after(e entry) (*match, error) {
	next := *m
	next.Version, next.ActiveAt = e.Version, e.SiteTime
	switch e.Type {
	case actJoin:
		next.seats = slices.Clone(m.seats)
		next.seats[e.Seat].PlayerID = e.ActorID
		next.startedAt, next.turnSince = e.WallTime, e.SiteTime
	case actAbort:
		next.changedAt = e.Version
	case actResign:
		next.leave(e)
	default:
		state, err := m.state.Apply(m.action(e))
		if err != nil {
			return nil, err
		}
		next.state, next.changedAt, next.turnSince = state, e.Version, e.SiteTime
		if e.Type == game.Move {
			next.moves++
		}
	}
	return &next, nil
}

// leave takes a seat out of play. The others' turn goes on undisturbed.
func (m *match) leave(e entry) {
	m.seats = slices.Clone(m.seats)
	m.seats[e.Seat].left = true
	state, ok := m.state.(game.Leavable)
	if !ok || len(m.remaining()) < 2 {
		return
	}
	turn := m.state.Turn()
	if m.state = state.Without(e.Seat); m.state.Turn() != turn {
		m.changedAt, m.turnSince = e.Version, e.SiteTime
	}
}

// action is an entry as the game sees it.
func (m *match) action(e entry) game.Action {
	return game.Action{
		Type: e.Type, Seat: e.Seat, Move: e.Move, Data: json.RawMessage(e.Data),
		Elapsed: time.Duration(e.WallTime-m.CreatedAt) * time.Millisecond,
	}
}
