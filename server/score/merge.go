package score

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
)

// resultsPerMerge take about as long to store as the ends of as many games.
const resultsPerMerge = 20

// merge gives an account a guest's results, apart from those of matches in which it has one of its own.
// A guest's games are unrated, so no rating moves.
func merge(ctx context.Context, guest, to account.ID, write account.Write) (err error) {
	for more := true; more && err == nil; {
		err = write(ctx, func(tx *gorm.DB) error {
			if err := account.Lock(tx, guest, to); err != nil {
				return err
			}
			var results []Result
			err := tx.Where("account_id = ? AND match_id NOT IN (SELECT match_id FROM results WHERE account_id = ?)", guest, to).
				Order("id").Limit(resultsPerMerge).Find(&results).Error
			for i := 0; err == nil && i < len(results); i++ {
				err = moveResult(tx, results[i], to)
			}
			more = len(results) == resultsPerMerge
			return err
		})
	}
	if err != nil {
		return err
	}
	return write(ctx, func(tx *gorm.DB) error { return mergeExtremes(tx, guest, to) })
}

func moveResult(tx *gorm.DB, result Result, to account.ID) error {
	guest := result.AccountID
	result.AccountID = to
	if err := tx.Model(&Result{ID: result.ID}).Update("account_id", to).Error; err != nil {
		return err
	}
	if err := addToTotals(tx, result, 0); err != nil {
		return err
	}
	if err := addToLevelTotals(tx, result); err != nil {
		return err
	}
	if err := addToRivals(tx, result); err != nil || result.OpponentID == nil {
		return err
	}
	var theirs Result
	err := tx.Where("account_id = ? AND opponent_id = ? AND match_id = ?", *result.OpponentID, guest, result.MatchID).Find(&theirs).Error
	if err != nil || theirs.ID == 0 {
		return err
	}
	theirs.OpponentID = &to
	// The opponent is not locked, and may have been erased since.
	if moved := tx.Model(&Result{ID: theirs.ID}).Update("opponent_id", to); moved.RowsAffected == 0 {
		return moved.Error
	}
	if err := tx.Exec("DELETE FROM rivals WHERE account_id = ? AND rival_id = ?", theirs.AccountID, guest).Error; err != nil {
		return err
	}
	return addToRivals(tx, theirs)
}

// mergeExtremes takes over the best times and the days of play, which no single result gives.
func mergeExtremes(tx *gorm.DB, guest, to account.ID) error {
	if err := account.Lock(tx, guest, to); err != nil {
		return err
	}
	err := tx.Exec(`
		UPDATE totals SET best_ms = (SELECT MIN(best_ms) FROM totals AS either
			WHERE either.account_id IN ? AND either.game = totals.game AND either.category = totals.category)
		WHERE account_id = ?`, []account.ID{guest, to}, to).Error
	if err != nil {
		return err
	}
	return tx.Exec(`
		INSERT INTO visits (account_id, game, day, first_at, last_at)
		SELECT ?, game, day, MIN(first_at), MAX(last_at) FROM visits
		WHERE account_id IN ? AND day IN (SELECT day FROM visits WHERE account_id = ?) GROUP BY game, day
		ON CONFLICT (account_id, game, day) DO UPDATE SET first_at = excluded.first_at, last_at = excluded.last_at`,
		to, []account.ID{guest, to}, guest).Error
}
