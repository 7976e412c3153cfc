package score

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

// LevelTotal sums up one account's games against one level of the computer.
type LevelTotal struct {
	Game   string `json:"-"`
	Level  int    `json:"level"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
}

// findLevelTotals returns an account's totals against the computer, by game.
func (s *Store) findLevelTotals(ctx context.Context, id account.ID) (map[string][]LevelTotal, error) {
	var rows []LevelTotal
	err := s.db.Read(ctx).Table("computer_totals").Where("account_id = ?", id).Order("game, level").Find(&rows).Error
	byGame := map[string][]LevelTotal{}
	for _, row := range rows {
		byGame[row.Game] = append(byGame[row.Game], row)
	}
	return byGame, err
}

// addToLevelTotals leaves out a game from a set position, which anyone can arrange to win.
func addToLevelTotals(tx *gorm.DB, result Result) error {
	if result.Level == 0 || result.Unranked {
		return nil
	}
	return db.Queue(tx, `
		INSERT INTO computer_totals (account_id, game, level, played, won) VALUES (?, ?, ?, 1, ?)
		ON CONFLICT (account_id, game, level) DO UPDATE SET
			played = computer_totals.played + 1, won = computer_totals.won + excluded.won`,
		result.AccountID, result.Game, result.Level, map[Outcome]int{result.Outcome: 1}[Won])
}
