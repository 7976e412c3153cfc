package bot

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/checkers/engine"
	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/clock"
)

func oneWorker() *pool {
	return newPool(new(clock.Clock), map[string]func() game.Engine{"checkers": func() game.Engine { return engine.New() }}, 1)
}

func waiting(t *testing.T, p *pool, u urgency, owners ...account.ID) {
	for _, owner := range owners {
		require.NoError(t, p.enqueue(&job{urgency: u, owner: owner, ctx: t.Context()}))
	}
}

func TestMovesGoBeforeHintsBeforeStudiesBeforeReviewsAndPeopleTakeTurns(t *testing.T) {
	p, start := oneWorker(), time.Now()
	waiting(t, p, forReview, 1)
	waiting(t, p, forStudy, 1)
	waiting(t, p, forHint, 1, 2)
	waiting(t, p, forMove, 1, 1, 1, 2, 3)
	var order []string
	for j := p.next(start); j != nil; j = p.next(start) {
		order = append(order, fmt.Sprintf("%c%d", "MHSR"[j.urgency], j.owner))
	}
	assert.Equal(t, []string{"M1", "M2", "M3", "M1", "M1", "H1", "H2", "S1", "R1"}, order)
}

func TestAStreamOfMovesDoesNotStarveAHint(t *testing.T) {
	p := oneWorker()
	waiting(t, p, forHint, 1, 2)
	waiting(t, p, forMove, 3, 3)
	later := time.Now().Add(2 * maxPassedOver)
	assert.Equal(t, forHint, p.next(later).urgency)
	assert.Equal(t, forMove, p.next(later).urgency)
}

func TestEachMoveThinksLessAsMoreWait(t *testing.T) {
	p := oneWorker()
	move, review := &job{urgency: forMove, budget: time.Second}, &job{urgency: forReview, budget: time.Second}
	assert.Equal(t, time.Second, p.share(move))
	waiting(t, p, forMove, make([]account.ID, 199)...)
	assert.Equal(t, 5*time.Millisecond, p.share(move))
	assert.Equal(t, time.Second, p.share(review))
}

func TestAnAnalysisThinksLessForWhateverWaitsAndLeastForAMove(t *testing.T) {
	p, analysis := oneWorker(), &job{urgency: forAnalysis, budget: time.Minute}
	assert.Equal(t, time.Minute, p.share(analysis))
	waiting(t, p, forAnalysis, 1)
	assert.Equal(t, analysisAmongOthers/2, p.share(analysis))
	waiting(t, p, forMove, 2)
	assert.Equal(t, analysisBeforeMoves, p.share(analysis))
	assert.Equal(t, forMove, p.next(time.Now()).urgency)
}

func TestAStudyWaitsForMovesAndThinksLessForThem(t *testing.T) {
	p, study := oneWorker(), &job{urgency: forStudy, budget: time.Minute}
	waiting(t, p, forAnalysis, 1)
	assert.Equal(t, time.Minute, p.share(study))
	waiting(t, p, forStudy, 1)
	waiting(t, p, forMove, 2)
	assert.Equal(t, stepBudget, p.share(study))
	assert.Equal(t, forMove, p.next(time.Now()).urgency)
}

func TestAMoveCutsShortAnAnalysisThatIsUnderWay(t *testing.T) {
	p, begun, analysed := oneWorker(), make(chan struct{}), make(chan error)
	go p.run(t.Context())
	go func() {
		analysed <- p.do(t.Context(), job{urgency: forAnalysis, game: "checkers", budget: time.Hour,
			think: func(ctx context.Context, _ game.Engine) { close(begun); <-ctx.Done() }})
	}()
	<-begun
	assert.NoError(t, p.do(t.Context(), job{game: "checkers", budget: time.Second, think: func(context.Context, game.Engine) {}}))
	assert.NoError(t, <-analysed)
}

func TestOnePersonCannotFillTheQueueOfHints(t *testing.T) {
	p := oneWorker()
	waiting(t, p, forHint, 1, 1, 2)
	assert.ErrorIs(t, p.enqueue(&job{urgency: forHint, owner: 1}), errBusy)
}

func TestThinkingStopsWhenItIsNoLongerWantedAndAPanicStopsNothingElse(t *testing.T) {
	p := oneWorker()
	go p.run(t.Context())
	run := func(ctx context.Context, think func(context.Context, game.Engine)) error {
		return p.do(ctx, job{game: "checkers", budget: time.Hour, think: think})
	}
	wanted, cancel := context.WithCancel(t.Context())
	_ = run(wanted, func(ctx context.Context, _ game.Engine) { cancel(); <-ctx.Done() })
	assert.ErrorContains(t, run(t.Context(), func(context.Context, game.Engine) { panic("lost") }), "lost")
	assert.NoError(t, run(t.Context(), func(context.Context, game.Engine) {}))
}
