package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/fault"
)

const (
	// How many reviews may be under way, in all and for one person.
	maxReviews, maxReviewsEach = 32, 2

	renewClaimEvery = 500 * time.Millisecond
	// A claim that is not renewed for this long was a dead server's.
	claimLifetime = 5 * time.Second
)

var errReviewsBusy = fault.New(fault.Busy, "Other reviews are under way. Try again when one is done.")

// claim is a review under way. It is stored, so that every server shows its progress and none starts it again.
type claim struct {
	Key reviewKey
	// Token tells this attempt at the review from any other.
	Token     string `gorm:"primaryKey"`
	OwnerID   account.ID
	Steps     []step `gorm:"serializer:json"`
	ExpiresAt int64
}

func (claim) TableName() string { return "review_claims" }

// Holder leaves a deleted account's claims, which go as their reviews end.
func (*Bot) Holder() account.Holder {
	return account.Holder{Tables: map[string]account.Eraser{claim{}.TableName(): account.KeepID}}
}

// claimReview returns nil if the review is stored or under way.
func (b *Bot) claimReview(ctx context.Context, key reviewKey, asker account.ID) (claimed *claim, err error) {
	err = b.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := db.Lock(tx, "review claims"); err != nil {
			return err
		}
		if review, err := b.findReview(tx, key, 0); err != nil || review.Status != unreviewed {
			return err
		}
		now := b.Clock.Now()
		var count struct{ Total, Own int }
		err := tx.Model(&claim{}).Where("expires_at > ?", now.UnixMilli()).
			Select("COUNT(*) AS total, COUNT(CASE WHEN owner_id = ? THEN 1 END) AS own", asker).Scan(&count).Error
		if err != nil {
			return err
		}
		if count.Total >= maxReviews || count.Own >= maxReviewsEach {
			return errReviewsBusy
		}
		if err := tx.Where("expires_at <= ?", now.UnixMilli()).Delete(&claim{}).Error; err != nil {
			return err
		}
		claimed = &claim{Key: key, Token: rand.Text(), OwnerID: asker, Steps: []step{}, ExpiresAt: now.Add(claimLifetime).UnixMilli()}
		return tx.Create(claimed).Error
	})
	return claimed, err
}

// runningReview is a review that this server is working on.
type runningReview struct {
	claim claim
	// steps is how far it has come.
	steps atomic.Pointer[[]step]
	stop  context.CancelFunc
}

// renewClaims stores the progress of this server's reviews, and stops any whose claim has been lost.
func (b *Bot) renewClaims(ctx context.Context) (err error) {
	b.mu.Lock()
	running := slices.Collect(maps.Keys(b.reviews))
	b.mu.Unlock()
	for _, r := range running {
		err = errors.Join(err, b.DB.Write(ctx, func(tx *gorm.DB) error {
			c := r.claim
			c.Steps, c.ExpiresAt = *r.steps.Load(), b.Clock.Now().Add(claimLifetime).UnixMilli()
			renewed := tx.Select("steps", "expires_at").Updates(&c)
			if renewed.Error == nil && renewed.RowsAffected == 0 {
				r.stop()
			}
			return renewed.Error
		}))
	}
	return err
}
