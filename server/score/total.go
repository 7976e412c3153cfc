package score

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
)

// Total sums up one account's results in one game.
type Total struct {
	Game   string `json:"game"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
	Drawn  int    `json:"drawn"`
	Lost   int    `json:"lost"`
}

// FindTotals returns a total for each game that the account has finished.
func (s *Store) FindTotals(ctx context.Context, id account.ID) ([]Total, error) {
	totals := []Total{}
	err := s.db.Read(ctx).Raw(`
		SELECT game, SUM(won + drawn + lost) AS played, SUM(won) AS won, SUM(drawn) AS drawn, SUM(lost) AS lost
		FROM totals WHERE account_id = ? GROUP BY game ORDER BY game`, id).Scan(&totals).Error
	return totals, err
}

func addToTotals(tx *gorm.DB, result Result) error {
	add := map[Outcome]int{result.Outcome: 1}
	return tx.Exec(`
		INSERT INTO totals (account_id, game, category, won, drawn, lost) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (account_id, game, category) DO UPDATE SET
			won = totals.won + excluded.won, drawn = totals.drawn + excluded.drawn, lost = totals.lost + excluded.lost`,
		result.AccountID, result.Game, result.Category, add[Won], add[Drawn], add[Lost]).Error
}
