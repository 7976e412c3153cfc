// Package bot thinks for computer seats, hints, reviews, analyses and puzzles, in one bounded
// pool that leaves a core free for people's moves.
package bot

import (
	"context"
	"runtime"
	"sync"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fairplay"
	"parlor/server/match"
)

// Each worker has its own engines and their tables, so this also bounds their memory.
const maxWorkers = 4

// Config is what a [Bot] works with.
type Config struct {
	DB       *db.DB
	Clock    *clock.Clock
	Referee  *match.Referee
	FairPlay *fairplay.Guard
	// Engines makes an engine for each game that has one, by the game's name.
	Engines map[string]func() game.Engine
}

// Bot is the computer.
type Bot struct {
	Config

	pool *pool
	// life is the context of every turn and review, and is cancelled when the bot stops.
	life  context.Context
	stop  context.CancelFunc
	tasks sync.WaitGroup

	onReview []func(tx *gorm.DB, line match.Line, mistakes []int) error

	mu      sync.Mutex
	turns   map[string]*pendingTurn
	reviews map[*runningReview]struct{}
}

// New returns a bot that takes the referee's computer turns. It thinks only during [Bot.Run].
func New(config Config) *Bot {
	b := &Bot{
		Config: config, pool: newPool(config.Clock, config.Engines, min(maxWorkers, max(1, runtime.GOMAXPROCS(0)-1))),
		turns: map[string]*pendingTurn{}, reviews: map[*runningReview]struct{}{},
	}
	b.life, b.stop = context.WithCancel(context.Background())
	b.Referee.OnComputerTurn(b)
	b.Clock.Every(renewClaimEvery, "storing the progress of reviews", b.renewClaims)
	return b
}

// Plays reports whether the computer has an engine for a game.
func (b *Bot) Plays(game string) bool { return b.Engines[game] != nil }

// Run thinks until ctx ends. A turn that is cut off falls due again after the next start.
func (b *Bot) Run(ctx context.Context) {
	context.AfterFunc(ctx, func() {
		b.mu.Lock() // so that no task starts after this
		defer b.mu.Unlock()
		b.stop()
	})
	b.pool.run(b.life)
	b.tasks.Wait()
}

// Waiting returns the number of moves, hints, review steps and analyses that wait for a worker.
func (b *Bot) Waiting() int {
	b.pool.mu.Lock()
	defer b.pool.mu.Unlock()
	waiting := 0
	for _, q := range b.pool.queues {
		waiting += q.length
	}
	return waiting
}
