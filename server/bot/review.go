package bot

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"log/slog"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/match"
)

const (
	// How many reviews may be under way, in all and for one person.
	maxReviews, maxReviewsEach = 32, 2
	maxReviewSteps             = 2000
	// The oldest stored review makes way for a new one, and can be made again.
	maxStoredReviews = 50_000
)

// Review is an engine's opinion of each position of a game, as far as it has come.
type Review struct {
	Status string `json:"status"`
	Total  int    `json:"total"`
	Steps  []step `json:"steps"`
}

// reviewKey comes from the moves alone, so a review names nobody and serves every copy of its game.
type reviewKey string

type storedReview struct {
	ID    int64
	Key   reviewKey
	Steps []step `gorm:"serializer:json"`
}

func (storedReview) TableName() string { return "reviews" }

type pendingReview struct {
	owner account.ID
	steps []step
}

// FindReview returns the review of a game, which may not have begun.
func (b *Bot) FindReview(ctx context.Context, course match.Course) (Review, error) {
	key, err := b.keyOf(course)
	if err != nil {
		return Review{}, err
	}
	return b.findReview(ctx, key, len(course.States))
}

// StartReview begins a review in the background, unless it is stored or under way.
func (b *Bot) StartReview(ctx context.Context, course match.Course, asker account.ID) (Review, error) {
	key, err := b.keyOf(course)
	if err != nil {
		return Review{}, err
	}
	review, err := b.findReview(ctx, key, len(course.States))
	if err != nil || review.Status != "none" {
		return review, err
	}
	review.Status = "working"

	b.mu.Lock()
	defer b.mu.Unlock()
	if b.reviews[key] != nil {
		return review, nil
	}
	own := 0
	for _, pending := range b.reviews {
		if pending.owner == asker {
			own++
		}
	}
	if len(b.reviews) >= maxReviews || own >= maxReviewsEach || b.life.Err() != nil {
		return Review{}, fault.New(fault.Busy, "Other reviews are under way. Try again when one is done.")
	}
	pending := &pendingReview{owner: asker, steps: []step{}}
	b.reviews[key] = pending
	b.tasks.Go(func() {
		if err := b.review(b.life, key, course, pending); err != nil && b.life.Err() == nil {
			slog.Warn("a review could not be finished", "game", course.Game, "error", err)
		}
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.reviews, key)
	})
	return review, nil
}

// findReview looks at the work under way first, since that is stored before it is forgotten.
func (b *Bot) findReview(ctx context.Context, key reviewKey, total int) (Review, error) {
	b.mu.Lock()
	if pending := b.reviews[key]; pending != nil {
		defer b.mu.Unlock()
		return Review{"working", total, pending.steps}, nil
	}
	b.mu.Unlock()
	var stored storedReview
	if err := b.DB.Read(ctx).Where("key = ?", key).Find(&stored).Error; err != nil || stored.ID == 0 {
		return Review{"none", total, []step{}}, err
	}
	return Review{"done", total, stored.Steps}, nil
}

func (b *Bot) review(ctx context.Context, key reviewKey, course match.Course, pending *pendingReview) error {
	var steps []step
	for range course.States {
		var err error
		if steps, err = b.addStep(ctx, course, steps, pending.owner); err != nil {
			return err
		}
		b.mu.Lock()
		pending.steps = slices.Clone(steps)
		b.mu.Unlock()
	}
	return b.DB.Write(ctx, func(tx *gorm.DB) error {
		stored := storedReview{Key: key, Steps: steps}
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&stored).Error; err != nil {
			return err
		}
		return tx.Where("id <= ?", stored.ID-maxStoredReviews).Delete(&storedReview{}).Error
	})
}

// keyOf also refuses a game that cannot be reviewed.
func (b *Bot) keyOf(course match.Course) (reviewKey, error) {
	switch {
	case b.Engines[course.Game] == nil:
		return "", game.Illegal("This game has no review.")
	case len(course.States) > maxReviewSteps:
		return "", game.Illegalf("A game of more than %d moves is too long to review.", maxReviewSteps)
	}
	turns := make([]int, len(course.States))
	for i, state := range course.States {
		turns[i] = state.Turn()
	}
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode([]any{course.Game, course.Options, course.Moves, turns})
	return reviewKey(hex.EncodeToString(hash.Sum(nil))), err
}
