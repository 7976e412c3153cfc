package bot

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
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

// claimReview returns nil if the review is stored or under way.
func (b *Bot) claimReview(ctx context.Context, key reviewKey, asker account.ID) (claimed *claim, err error) {
	err = b.DB.Write(ctx, func(tx *gorm.DB) error {
		now := time.Now()
		if err := tx.Where("expires_at <= ?", now.UnixMilli()).Delete(&claim{}).Error; err != nil {
			return err
		}
		if review, err := findReview(tx, key, 0); err != nil || review.Status != unreviewed {
			return err
		}
		var count struct{ Total, Own int }
		err := tx.Model(&claim{}).Select("COUNT(*) AS total, COUNT(CASE WHEN owner_id = ? THEN 1 END) AS own", asker).Scan(&count).Error
		if err != nil {
			return err
		}
		if count.Total >= maxReviews || count.Own >= maxReviewsEach {
			return errReviewsBusy
		}
		claimed = &claim{Key: key, Token: rand.Text(), OwnerID: asker, Steps: []step{}, ExpiresAt: now.Add(claimLifetime).UnixMilli()}
		return tx.Create(claimed).Error
	})
	return claimed, err
}

// hold renews a claim with its progress until ctx ends or the claim is lost.
func (b *Bot) hold(ctx context.Context, c claim, progress func() []step) {
	for held := true; held; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(renewClaimEvery):
		}
		// After a failure the next renewal may still be in time.
		_ = b.DB.Write(ctx, func(tx *gorm.DB) error {
			c.Steps, c.ExpiresAt = progress(), time.Now().Add(claimLifetime).UnixMilli()
			renewed := tx.Select("steps", "expires_at").Updates(&c)
			held = renewed.Error != nil || renewed.RowsAffected > 0
			return renewed.Error
		})
	}
}
