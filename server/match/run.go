package match

import (
	"context"
	"log/slog"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"gorm.io/gorm"

	"parlor/server/fault"
)

const (
	maxDuePerRound = 512
	// Deadlines are kept side by side, so that they share commits.
	maxDueAtOnce = 32
	// A match whose deadline could not be kept is set aside, so that it cannot crowd out the others.
	setAsideFor = time.Minute
)

// Run stores the site's heartbeat and keeps every deadline, until ctx ends.
func (r *Referee) Run(ctx context.Context) {
	var wg sync.WaitGroup
	wg.Go(func() { r.keepBeating(ctx) })
	wg.Go(func() { r.keepDeadlines(ctx) })
	wg.Wait()
}

func (r *Referee) keepBeating(ctx context.Context) {
	ticker := time.NewTicker(heartbeatEvery)
	defer ticker.Stop()
	failing := false
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		err := r.clock.beat(ctx, outageAfter)
		if err != nil && !failing && ctx.Err() == nil {
			slog.Error("the database takes no writes; game clocks stand still until it does", "error", err)
		}
		failing = err != nil
	}
}

func (r *Referee) keepDeadlines(ctx context.Context) {
	for ctx.Err() == nil {
		r.alarm.clear()
		if err := r.doDueWork(ctx); err != nil && ctx.Err() == nil {
			slog.Error("keeping deadlines", "error", err)
			r.alarm.clear()
		}
		r.alarm.wait(ctx, r.clock)
	}
}

// doDueWork acts on the matches that are due, and sets the alarm for the next one.
func (r *Referee) doDueWork(ctx context.Context) error {
	now := r.clock.now().site
	var soon []record
	err := r.DB.Read(ctx).Select("id", "due_at", "reason").Where("due_at <= ?", now+heartbeatEvery.Milliseconds()).
		Order("due_at").Limit(maxDuePerRound).Find(&soon).Error
	if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(maxDueAtOnce)
	for _, stored := range soon {
		r.alarm.noLaterThan(*stored.DueAt)
		if *stored.DueAt <= now {
			group.Go(func() error { return r.keepDeadline(ctx, stored, now) })
		}
	}
	return group.Wait()
}

func (r *Referee) keepDeadline(ctx context.Context, stored record, now int64) error {
	if stored.Reason == byAborting {
		return r.DB.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&stored).Error })
	}
	var latest *match
	_, err := r.advance(ctx, stored.ID, func(m *match, _ instant) (*entry, error) {
		latest = m
		return nil, nil
	})
	if err == nil && latest.levelOnTurn() > 0 {
		return r.remindComputer(ctx, latest, now)
	}
	if !fault.Is(err, fault.Internal) || ctx.Err() != nil {
		return err
	}
	slog.Error("a deadline could not be kept", "match", stored.ID, "error", err)
	return r.DB.Write(ctx, func(tx *gorm.DB) error {
		return tx.Model(&stored).Where("due_at <= ?", now).Update("due_at", now+setAsideFor.Milliseconds()).Error
	})
}

// alarm holds the earliest deadline that is known.
type alarm struct {
	at    atomic.Int64
	moved chan struct{}
}

func newAlarm() *alarm { return &alarm{moved: make(chan struct{}, 1)} }

func (a *alarm) clear() { a.at.Store(math.MaxInt64) }

func (a *alarm) noLaterThan(at int64) {
	for current := a.at.Load(); at < current; current = a.at.Load() {
		if a.at.CompareAndSwap(current, at) {
			select {
			case a.moved <- struct{}{}:
			default:
			}
		}
	}
}

// wait returns at the deadline, or after a heartbeat, since the database may know an earlier one.
func (a *alarm) wait(ctx context.Context, clock *siteClock) {
	poll := time.After(heartbeatEvery)
	for {
		left := min(a.at.Load()-clock.now().site, heartbeatEvery.Milliseconds())
		select {
		case <-a.moved:
			continue
		case <-time.After(time.Duration(left) * time.Millisecond):
		case <-poll:
		case <-ctx.Done():
		}
		return
	}
}
