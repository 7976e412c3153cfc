// Package teeth adds up the teeth that are cleaned in Whack-a-Plaque, for each
// player and for the whole site, and cheers every thousandth.
package teeth

import (
	"context"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/table"
)

const (
	perMilestone = 1000
	// Any more wait for the next round, so that they cannot overflow a socket's queue.
	maxMilestonesAtOnce = 8
	// The job also runs at once when teeth are counted. This is in case that news is lost.
	cheerEvery = time.Second

	counter               = "teeth"
	teethCounted bus.Kind = "teeth"
)

// Config is what a [Tally] works with.
type Config struct {
	DB    *db.DB
	Bus   *bus.Bus
	Clock *clock.Clock
	// Broadcast sends a message to every socket of this server.
	Broadcast func(message any)
}

// Tally counts teeth.
type Tally struct {
	Config

	cheered atomic.Int64
}

type milestone struct {
	Type  string `json:"type"`
	Teeth int64  `json:"teeth"`
}

// NewTally returns a tally that cheers the milestones from now on, and adds its job to the clock.
func NewTally(ctx context.Context, config Config) (*Tally, error) {
	t := &Tally{Config: config}
	total, err := t.FindTotal(ctx)
	t.cheered.Store(total)
	job := t.Clock.Every(cheerEvery, "cheering the teeth cleaned", t.cheer).AlsoAtStop()
	t.Bus.Subscribe(teethCounted, func(bus.Message) { job.RunWithin(0) })
	return t, err
}

// Record counts the teeth of a match, within the commit that ends it.
func (t *Tally) Record(tx *gorm.DB, ending table.Ending) error {
	cleaned := int64(ending.Outcome.Teeth)
	if cleaned == 0 {
		return nil
	}
	for _, id := range ending.Players() {
		err := db.Queue(tx, `
			INSERT INTO teeth (account_id, game, teeth) SELECT id, ?, ? FROM accounts WHERE id = ?
			ON CONFLICT (account_id, game) DO UPDATE SET teeth = teeth.teeth + excluded.teeth`, ending.Game, cleaned, id)
		if err != nil {
			return err
		}
	}
	db.AfterCommit(tx, func() { t.Bus.Publish(teethCounted, bus.Message{}) })
	return db.AddToCounterLast(tx, counter, cleaned)
}

// FindTotal returns how many teeth the whole site has cleaned.
func (t *Tally) FindTotal(ctx context.Context) (int64, error) {
	return db.FindCounter(t.DB.Read(ctx), counter)
}

// LastTotal is [Tally.FindTotal] as of a moment ago, without asking the database.
func (t *Tally) LastTotal() int64 { return t.cheered.Load() }

// FindOwn returns how many teeth an account has cleaned in a game.
func (t *Tally) FindOwn(ctx context.Context, id account.ID, game string) (cleaned int64, err error) {
	err = t.DB.Read(ctx).Raw("SELECT teeth FROM teeth WHERE account_id = ? AND game = ?", id, game).Scan(&cleaned).Error
	return cleaned, err
}

// Holder erases a deleted account's own teeth, which stay in the site's total, and lets a guest take theirs into an account.
func (*Tally) Holder() account.Holder {
	return account.Holder{
		Tables: map[string]account.Eraser{"teeth": account.ByForeignKey},
		Merge: account.InOneWrite(`
			INSERT INTO teeth (account_id, game, teeth) SELECT @to, game, teeth FROM teeth WHERE account_id = @guest
			ON CONFLICT (account_id, game) DO UPDATE SET teeth = teeth.teeth + excluded.teeth`,
			"DELETE FROM teeth WHERE account_id = @guest"),
	}
}

// cheer broadcasts each milestone that has been passed since its last run.
func (t *Tally) cheer(ctx context.Context) error {
	total, err := t.FindTotal(ctx)
	if err != nil {
		return err
	}
	total = min(total, t.cheered.Load()+maxMilestonesAtOnce*perMilestone)
	for n := t.cheered.Swap(total)/perMilestone + 1; n <= total/perMilestone; n++ {
		t.Broadcast(milestone{Type: "milestone", Teeth: n * perMilestone})
	}
	return nil
}
