package bot

import (
	"context"
	"errors"
	"time"

	"parlor/pkg/game"
	"parlor/server/account"
)

// A study is given up after this long, which includes its waiting.
const studyPatience = 10 * time.Second

// Study lends an analyst to work that puts several questions, such as finding a puzzle's solution. Each is a job of its
// own, so games get their turn in between. The first has the given time and the rest a review's. If one cannot be
// answered, the work's context ends. The caller sees to fair play.
func (b *Bot) Study(ctx context.Context, gameName string, asker account.ID, first time.Duration, work func(context.Context, game.Analyst) error) error {
	if !b.Plays(gameName) {
		return errNoAnalysis
	}
	ctx, cancel := context.WithTimeoutCause(ctx, studyPatience, errBusy)
	defer cancel()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	err := work(ctx, &pooledAnalyst{b.pool, job{urgency: forStudy, owner: asker, game: gameName, budget: first}, fail})
	if err != nil && errors.Is(err, ctx.Err()) {
		return context.Cause(ctx)
	}
	return err
}

// pooledAnalyst is a [game.Analyst] that thinks in the pool.
type pooledAnalyst struct {
	pool *pool
	next job
	fail context.CancelCauseFunc
}

func (a *pooledAnalyst) Analyse(ctx context.Context, state game.State, question game.Question, _ func(game.Analysis)) game.Analysis {
	j := a.next
	a.next.budget = stepBudget
	found, err := a.pool.analyse(ctx, j, state, question)
	if err != nil {
		a.fail(err)
	}
	return found
}
