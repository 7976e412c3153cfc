package bot

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/fault"
)

// urgency orders the kinds of thinking.
type urgency int

const (
	forMove urgency = iota
	forHint
	forStudy
	forReview
	forAnalysis
	urgencies
)

const (
	// A lesser kind of job that has been passed over for this long gets one turn.
	maxPassedOver = time.Second
	minThinking   = time.Millisecond
)

// maxQueued holds the limit of each kind of job, in all and for one person.
var maxQueued = [urgencies]struct{ all, each int }{
	forMove: {4096, 4096}, forHint: {64, 2}, forStudy: {64, 8}, forReview: {maxReviews, maxReviews}, forAnalysis: {64, 4},
}

var errBusy = fault.New(fault.Busy, "The computer has a lot to think about. Try again in a moment.")

type job struct {
	urgency urgency
	owner   account.ID
	game    string
	// budget is the time that it gets when nobody else is waiting.
	budget time.Duration
	think  func(context.Context, game.Engine)

	ctx     context.Context
	done    chan error
	started time.Time
	hurry   *time.Timer
}

// pool is the only place where engines run. When moves queue up, each gets
// less time, so the wait stays about the same however many games there are.
type pool struct {
	clock   *clock.Clock
	engines map[string]func() game.Engine
	arrived chan struct{}

	mu       sync.Mutex
	queues   [urgencies]queue
	servedAt [urgencies]time.Time
	running  map[*job]struct{}
}

func newPool(clock *clock.Clock, engines map[string]func() game.Engine, workers int) *pool {
	return &pool{clock: clock, engines: engines, arrived: make(chan struct{}, workers), running: map[*job]struct{}{}}
}

// run works until ctx ends.
func (p *pool) run(ctx context.Context) {
	var workers sync.WaitGroup
	for range cap(p.arrived) {
		workers.Go(func() { p.work(ctx) })
	}
	workers.Wait()
}

// do queues a job and waits for it. After an error, think may still be running, so its results must not be read.
func (p *pool) do(ctx context.Context, j job) error {
	j.ctx, j.done = ctx, make(chan error, 1)
	if err := p.enqueue(&j); err != nil {
		return err
	}
	select {
	case err := <-j.done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *pool) enqueue(j *job) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	q, limit := &p.queues[j.urgency], maxQueued[j.urgency]
	if q.length >= limit.all || len(q.jobs[j.owner]) >= limit.each {
		return errBusy
	}
	if q.length == 0 {
		p.servedAt[j.urgency] = p.clock.Now()
	}
	q.push(j)
	if len(p.running) == cap(p.arrived) {
		for busy := range p.running {
			busy.hurry.Reset(p.share(busy) - p.clock.Since(busy.started))
		}
	}
	select {
	case p.arrived <- struct{}{}:
	default:
	}
	return nil
}

// share is the time that a job may take, given the moves that wait behind it.
// A review keeps its small budget, since what it finds is stored, and a study gets no less.
func (p *pool) share(j *job) time.Duration {
	switch j.urgency {
	case forReview:
		return j.budget
	case forStudy:
		if p.queues[forMove].length+p.queues[forHint].length+p.queues[forStudy].length > 0 {
			return min(j.budget, stepBudget)
		}
		return j.budget
	case forAnalysis:
		return p.timeForAnalysis(j.budget)
	}
	behind := (p.queues[forMove].length + cap(p.arrived) - 1) / cap(p.arrived)
	return max(minThinking, j.budget/time.Duration(1+behind))
}

// timeForAnalysis makes an analysis yield to whatever waits, and most of all to people's games.
func (p *pool) timeForAnalysis(budget time.Duration) time.Duration {
	switch others := p.queues[forStudy].length + p.queues[forReview].length + p.queues[forAnalysis].length; {
	case p.queues[forMove].length+p.queues[forHint].length > 0:
		return analysisBeforeMoves
	case others > 0:
		return min(budget, max(analysisBeforeMoves, analysisAmongOthers/time.Duration(1+others)))
	}
	return budget
}

func (p *pool) work(ctx context.Context) {
	engines := map[string]game.Engine{}
	for ctx.Err() == nil {
		j, thinking, stop := p.take()
		if j == nil {
			select {
			case <-p.arrived:
			case <-ctx.Done():
			}
			continue
		}
		err := p.think(thinking, j, engines)
		stop()
		p.mu.Lock()
		j.hurry.Stop()
		delete(p.running, j)
		p.mu.Unlock()
		j.done <- err
	}
}

// take starts the clock of the next job that is still wanted. It returns nil if there is none.
func (p *pool) take() (*job, context.Context, context.CancelFunc) {
	p.mu.Lock()
	defer p.mu.Unlock()
	j := p.next(p.clock.Now())
	for j != nil && j.ctx.Err() != nil {
		j = p.next(p.clock.Now())
	}
	if j == nil {
		return nil, nil, nil
	}
	thinking, stop := context.WithTimeout(j.ctx, p.share(j))
	j.started, j.hurry = p.clock.Now(), time.AfterFunc(j.budget, stop)
	p.running[j] = struct{}{}
	return j, thinking, stop
}

func (p *pool) next(now time.Time) *job {
	chosen := urgencies
	for u := range urgencies {
		if p.queues[u].length > 0 && (chosen == urgencies || now.Sub(p.servedAt[u]) > maxPassedOver) {
			chosen = u
		}
	}
	if chosen == urgencies {
		return nil
	}
	p.servedAt[chosen] = now
	return p.queues[chosen].pop()
}

// think makes a worker's engines as they are needed, and replaces one that panics.
func (p *pool) think(ctx context.Context, j *job, engines map[string]game.Engine) (err error) {
	defer func() {
		if r := recover(); r != nil {
			delete(engines, j.game)
			err = fmt.Errorf("panic in the %s engine: %v\n%s", j.game, r, debug.Stack())
		}
	}()
	if engines[j.game] == nil {
		engines[j.game] = p.engines[j.game]()
	}
	j.think(ctx, engines[j.game])
	return nil
}
