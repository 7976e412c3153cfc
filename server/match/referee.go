// Package match keeps the logs of matches. The database is their only authority,
// and memory only a cache of it. What an entry means is for package table to say.
//
// Other subjects start a match with [Referee.Arrange] and hear of its end through [Referee.OnEnd].
package match

import (
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/table"
)

const maxCachedMatches = 4096

// Config is what a [Referee] works with.
type Config struct {
	DB       *db.DB
	Bus      *bus.Bus
	Clock    *clock.Clock
	Accounts *account.Store
	Games    []game.Game
	// Away says how long an account has had no screen open on a match.
	Away func(matchID string, id account.ID) time.Duration
	// SeenWithin says whether it is known to have had one open that lately.
	SeenWithin func(matchID string, id account.ID, span time.Duration) bool
}

// Referee stores what happens in matches, and only then tells anyone.
// Its On and Add methods must be called before it is used.
type Referee struct {
	Config

	cache     *lru.Cache[string, *table.Table]
	deadlines *clock.Job
	stored    atomic.Uint64

	onSeating  []func(*gorm.DB, *table.Table) error
	beforeEnd  []func(*gorm.DB, *table.Table) error
	onEnd      []func(*gorm.DB, table.Ending) error
	onHandOver []func(*gorm.DB, HandOver) error
	fields     []field
	guards     map[string]Guard
	computer   Computer
	seatRules  []func(*gorm.DB, *table.Table) error
}

// NewReferee returns a referee, and adds the job that keeps deadlines to the clock.
func NewReferee(config Config) *Referee {
	cache, _ := lru.New[string, *table.Table](maxCachedMatches) // fails only for a size of 0
	r := &Referee{Config: config, cache: cache, guards: map[string]Guard{}}
	r.deadlines = r.Clock.Every(lookForDeadlinesEvery, "keeping the deadlines of matches", r.keepDeadlines)
	r.Bus.Subscribe(bus.Changed, r.followStep)
	return r
}

// OnSeating subscribes to a match being arranged, and to each seat being taken or given back.
// The subscriber runs inside that commit, and its error undoes it. Everyone at the table is locked by [account.Lock].
func (r *Referee) OnSeating(subscriber func(tx *gorm.DB, t *table.Table) error) {
	r.onSeating = append(r.onSeating, subscriber)
}

// AddSeatRule lets a subject refuse who plays whom. The rule runs inside the commit that arranges a match, and inside
// each that takes a seat. Unlike a subscriber of [Referee.OnSeating], it cannot keep anyone from leaving.
func (r *Referee) AddSeatRule(rule func(tx *gorm.DB, t *table.Table) error) {
	r.seatRules = append(r.seatRules, rule)
}

// BeforeEnd adds the first step of each write that ends a match. It is for a subject that
// locks something of its own before acting in its matches, and so must here too.
func (r *Referee) BeforeEnd(lock func(tx *gorm.DB, t *table.Table) error) {
	r.beforeEnd = append(r.beforeEnd, lock)
}

// OnEnd subscribes to the end of every match, aborted ones too. Subscribers run in order, inside the
// commit that ends the match, so each sees it exactly once. They must change nothing but the
// database, since a commit may be tried twice, and they publish through [db.AfterCommit].
// Everyone at the table is locked by [account.Lock]. To act in a match they use [Referee.AppendWithin].
func (r *Referee) OnEnd(subscriber func(tx *gorm.DB, ending table.Ending) error) {
	r.onEnd = append(r.onEnd, subscriber)
}

// afterStoring caches a match that this server has just stored. If a computer is on turn, this server plays for it.
func (r *Referee) afterStoring(t *table.Table) {
	r.cacheTable(t)
	r.tellComputer(t)
}

// cacheTable caches a match while it goes on, and sees that its deadline is kept.
func (r *Referee) cacheTable(t *table.Table) {
	if t.Finished() {
		r.cache.Remove(t.ID)
		return
	}
	r.cache.Add(t.ID, t)
	r.deadlines.RunWithin(time.Duration(*dueAt(t)-r.now().Site) * time.Millisecond)
}

func (r *Referee) now() table.Instant { return table.Instant(r.Clock.Instant()) }

func (r *Referee) nowToStore(tx *gorm.DB) (table.Instant, error) {
	now, err := r.Clock.InstantToStore(tx)
	return table.Instant(now), err
}

// StoredActions returns the number of actions that this referee has stored.
func (r *Referee) StoredActions() uint64 { return r.stored.Load() }
