package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/db/dbtest"
)

func TestReviewsAreClaimedOnceAndWithinLimitsUntilTheyExpire(t *testing.T) {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	defer database.Close()
	b := &Bot{Config: Config{DB: database, Clock: new(clock.Clock)}}
	try := func(game int, asker account.ID) (bool, error) {
		claimed, err := b.claimReview(t.Context(), reviewKey(fmt.Sprint(game)), asker)
		// However slowly the test runs, no claim expires until it moves the clock.
		require.NoError(t, database.Write(t.Context(), func(tx *gorm.DB) error {
			return tx.Exec("UPDATE review_claims SET expires_at = ?", b.Clock.Now().Add(time.Hour).UnixMilli()).Error
		}))
		return claimed != nil, err
	}
	mustTry := func(game int, asker account.ID) bool {
		claimed, err := try(game, asker)
		require.NoError(t, err)
		return claimed
	}

	assert.Equal(t, []bool{true, false, true}, []bool{mustTry(0, 1), mustTry(0, 2), mustTry(1, 1)})
	_, err = try(2, 1)
	assert.ErrorIs(t, err, errReviewsBusy, "one person's third")
	for game := 2; game < maxReviews; game++ {
		assert.True(t, mustTry(game, account.ID(game)))
	}
	_, err = try(maxReviews, maxReviews)
	assert.ErrorIs(t, err, errReviewsBusy, "one too many in all")

	b.Clock.Pass(t.Context(), time.Hour)
	assert.True(t, mustTry(0, 2))

	racer := func(key reviewKey) func() error {
		return func() error {
			_, err := b.claimReview(t.Context(), key, 2)
			return err
		}
	}
	errs := dbtest.Race(t, database.Read(t.Context()), "review_claims", racer("a"), racer("a"), racer("b"))
	assert.Equal(t, []error{nil, nil, errReviewsBusy}, errs, "three at once")
}
