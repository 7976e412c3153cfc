// Package tournament runs round robins, Swiss tournaments and arenas: their players, rounds, results and timers.
//
// Each change locks and reads the whole tournament, decides and stores in one write, so two organisers or servers cannot
// double anything. Standings are never stored, but worked out from the results. Who plays whom is for package pairing to say.
package tournament

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/group"
	"parlor/server/match"
	"parlor/server/report"
)

const (
	// Origin is that of a tournament's matches.
	Origin = "tournament"
	// TopicKind is the part of a tournament's topic before the colon and its id.
	TopicKind = "tournament"

	maxCachedTournaments = 64
)

func topic(id string) string { return TopicKind + ":" + id }

var (
	// errNoTournament is also what a stranger is told of a group's tournament.
	errNoTournament = fault.New(fault.NotFound, "There is no such tournament, or it is not open to you.")
	errNoPlayer     = fault.New(fault.NotFound, "That player is not in this tournament.")
	errNoPairing    = fault.New(fault.NotFound, "There is no such pairing in this tournament.")
	errNotOrganiser = fault.New(fault.OrganiserRequired, "Only the tournament's organiser can do that.")
	errOver         = fault.New(fault.TournamentOver, "This tournament is over.")
	errStale        = fault.New(fault.Stale, "The tournament has moved on. Look at it again.")
)

// Config is what a [Store] works with.
type Config struct {
	DB       *db.DB
	Bus      *bus.Bus
	Clock    *clock.Clock
	Accounts *account.Store
	Referee  *match.Referee
	Groups   *group.Store
	Reports  *report.Report
	// Engines screen the drawn openings, for each game that has one.
	Engines map[string]func() game.Engine
	// Offered reports whether new matches of a game can be started.
	Offered func(game string) bool
}

// Store finds and changes tournaments.
type Store struct {
	Config

	timers, sweeper *clock.Job
	snapshots       *lru.Cache[string, *snapshot]
	loading         singleflight.Group
	// screening keeps the drawing of openings to one core and one engine's memory.
	screening sync.Mutex
}

// NewStore returns the tournaments of a database, subscribes to what concerns them, and adds their jobs to the clock.
func NewStore(config Config) *Store {
	snapshots, _ := lru.New[string, *snapshot](maxCachedTournaments) // fails only for a size of 0
	s := &Store{Config: config, snapshots: snapshots}
	s.Referee.BeforeEnd(lockForEnding)
	s.Referee.OnEnd(s.recordEnding)
	s.Referee.AddGuard(Origin, s.guardMatch)
	s.Referee.AddField("tournament", showOrigin)
	s.Groups.BeforeMemberLeft(lockForLeaving)
	s.Groups.OnMemberLeft(s.removeMember)
	s.timers = s.Clock.Every(time.Second, "keeping the timers of tournaments", s.keepTimers)
	s.sweeper = s.Clock.Every(time.Minute, "deleting the tournaments that have lost their owner", s.sweep)
	return s
}
