package bot

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"log/slog"
	"math"
	"slices"
	"strconv"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fairplay"
	"parlor/server/match"
)

const (
	maxReviewSteps = 2000
	// The oldest stored review makes way for a new one, and can be made again.
	maxStoredReviews = 50_000
	// edition goes up with each release whose engines or verdicts are better, so that its reviews are made afresh.
	edition = 2
)

// The statuses of a review.
const (
	unreviewed = "none"
	working    = "working"
	reviewed   = "done"
)

// Review is an engine's opinion of each position of a game, as far as it has come.
type Review struct {
	Status string `json:"status"`
	Total  int    `json:"total"`
	Steps  []step `json:"steps"`
	// Outdated marks a review of an earlier edition, which starting a review replaces.
	Outdated bool `json:"outdated,omitempty"`
}

// reviewKey comes from the moves alone, so a review names nobody and serves every copy of its game.
type reviewKey string

func (k reviewKey) inEdition(edition int) reviewKey {
	if edition == 1 {
		return k
	}
	return k + "/" + reviewKey(strconv.Itoa(edition))
}

type storedReview struct {
	ID    int64
	Key   reviewKey
	Steps []step `gorm:"serializer:json"`
}

func (storedReview) TableName() string { return "reviews" }

// FindReview returns the review of a game, which may not have begun.
func (b *Bot) FindReview(ctx context.Context, line match.Line, asker account.ID) (review Review, err error) {
	key, err := b.keyOf(line)
	if err != nil {
		return Review{}, err
	}
	for e := edition; e > 0; e-- {
		if review, err = b.findReview(b.DB.Read(ctx), key.inEdition(e), len(line.States)); err != nil || review.Status != unreviewed {
			review.Outdated = e < edition
			break
		}
	}
	if err == nil && len(review.Steps) > 0 {
		err = b.checkFair(ctx, line, asker)
	}
	return review, err
}

// StartReview begins a review in the background, unless it is stored or under way.
func (b *Bot) StartReview(ctx context.Context, line match.Line, asker account.ID) (Review, error) {
	key, err := b.keyOf(line)
	if err == nil {
		err = b.checkFair(ctx, line, asker)
	}
	if err != nil {
		return Review{}, err
	}
	key = key.inEdition(edition)
	review, err := b.findReview(b.DB.Read(ctx), key, len(line.States))
	if err == nil && review.Status == reviewed {
		// Other people may have played the very same game.
		err = b.DB.Write(ctx, func(tx *gorm.DB) error { return b.tellOfReview(tx, line, review.Steps) })
	}
	if err != nil || review.Status != unreviewed {
		return review, err
	}
	review.Status = working
	claimed, err := b.claimReview(ctx, key, asker)
	if err != nil || claimed == nil {
		return review, err
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	if b.life.Err() != nil {
		return Review{}, errReviewsBusy
	}
	b.tasks.Go(func() {
		if err := b.review(b.life, *claimed, line); err != nil && b.life.Err() == nil {
			slog.Warn("a review could not be finished", "game", line.Game, "error", err)
		}
	})
	return review, nil
}

func (b *Bot) checkFair(ctx context.Context, line match.Line, asker account.ID) error {
	return b.FairPlay.Check(ctx, fairplay.Question{Asker: asker, Game: line.Game, Around: line.States})
}

// findReview looks for a claim first, since the commit that ends one stores its review.
func (b *Bot) findReview(tx *gorm.DB, key reviewKey, total int) (Review, error) {
	var claimed claim
	err := tx.Where("key = ? AND expires_at > ?", key, b.Clock.Now().UnixMilli()).Find(&claimed).Error
	if err != nil || claimed.Token != "" {
		return Review{Status: working, Total: total, Steps: claimed.Steps}, err
	}
	var stored storedReview
	if err := tx.Where("key = ?", key).Find(&stored).Error; err != nil || stored.ID == 0 {
		return Review{Status: unreviewed, Total: total, Steps: []step{}}, err
	}
	return Review{Status: reviewed, Total: total, Steps: stored.Steps}, nil
}

// review gives its claim up however it ends, so that one that was cut short can be started again at once.
func (b *Bot) review(ctx context.Context, c claim, line match.Line) error {
	steps, failure := b.evaluateAll(ctx, c, line)
	return errors.Join(failure, b.DB.Write(context.WithoutCancel(ctx), func(tx *gorm.DB) error {
		if err := tx.Delete(&c).Error; err != nil || failure != nil {
			return err
		}
		stored := storedReview{Key: c.Key, Steps: steps}
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&stored).Error; err != nil {
			return err
		}
		if err := tx.Where("id <= ?", stored.ID-maxStoredReviews).Delete(&storedReview{}).Error; err != nil {
			return err
		}
		return b.tellOfReview(tx, line, steps)
	}))
}

// OnReview adds a subscriber that runs inside the commit that stores a review, and again whenever a stored one is
// started. It gets the numbers of the moves that were mistakes or blunders, worst first. Call it before the bot is used.
func (b *Bot) OnReview(subscriber func(tx *gorm.DB, line match.Line, mistakes []int) error) {
	b.onReview = append(b.onReview, subscriber)
}

func (b *Bot) tellOfReview(tx *gorm.DB, line match.Line, steps []step) error {
	var mistakes []int
	for i, s := range steps {
		if s.Verdict == mistake || s.Verdict == blunder {
			mistakes = append(mistakes, i)
		}
	}
	fall := func(i int) float64 { return math.Abs(steps[i+1].Chances - steps[i].Chances) }
	slices.SortStableFunc(mistakes, func(a, b int) int { return cmp.Compare(fall(b), fall(a)) })
	for _, subscriber := range b.onReview {
		if err := subscriber(tx, line, mistakes); err != nil {
			return err
		}
	}
	return nil
}

// evaluateAll goes through a game's positions for as long as its claim holds.
func (b *Bot) evaluateAll(ctx context.Context, c claim, line match.Line) (steps []step, err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	running := &runningReview{claim: c, stop: stop}
	running.steps.Store(&[]step{})
	b.mu.Lock()
	b.reviews[running] = struct{}{}
	b.mu.Unlock()
	defer func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.reviews, running)
	}()
	advise := b.reviewAdviser(ctx, line, c.OwnerID)
	for range line.States {
		if steps, err = advise.addStep(line, steps); err != nil {
			return nil, err
		}
		running.steps.Store(new(slices.Clone(steps)))
	}
	return steps, nil
}

// keyOf returns the key of a game's review in the first edition, or refuses a game that cannot be reviewed.
func (b *Bot) keyOf(line match.Line) (reviewKey, error) {
	switch {
	case !b.Plays(line.Game):
		return "", game.Illegal("This game has no review.")
	case len(line.States) > maxReviewSteps:
		return "", game.Illegalf("A game of more than %d moves is too long to review.", maxReviewSteps)
	}
	turns := make([]int, len(line.States))
	for i, state := range line.States {
		turns[i] = state.Turn()
	}
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode([]any{line.Game, line.Options, line.Moves, turns})
	return reviewKey(hex.EncodeToString(hash.Sum(nil))), err
}
