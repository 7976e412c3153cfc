package score

import (
	"context"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

// Total sums up one account's results in one game.
type Total struct {
	Game   string `json:"game"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
	Drawn  int    `json:"drawn"`
	Lost   int    `json:"lost"`
	// BestMs holds the best time in each category that is played against the clock.
	BestMs   map[string]int64 `json:"bestMs"`
	Computer []LevelTotal     `json:"computer"`
}

// categoryTotal is a row of totals.
type categoryTotal struct {
	Game, Category   string
	Won, Drawn, Lost int
	BestMs           *int64
}

// FindTotals returns a total for each game that the account has finished.
func (s *Store) FindTotals(ctx context.Context, id account.ID) ([]Total, error) {
	var rows []categoryTotal
	if err := s.db.Read(ctx).Table("totals").Where("account_id = ?", id).Order("game").Find(&rows).Error; err != nil {
		return nil, err
	}
	levels, err := s.findLevelTotals(ctx, id)
	if err != nil {
		return nil, err
	}
	totals := []Total{}
	for i, row := range rows {
		if i == 0 || rows[i-1].Game != row.Game {
			totals = append(totals, Total{Game: row.Game, BestMs: map[string]int64{}, Computer: append([]LevelTotal{}, levels[row.Game]...)})
		}
		t := &totals[len(totals)-1]
		t.Won, t.Drawn, t.Lost = t.Won+row.Won, t.Drawn+row.Drawn, t.Lost+row.Lost
		t.Played = t.Won + t.Drawn + t.Lost
		if row.BestMs != nil {
			t.BestMs[row.Category] = *row.BestMs
		}
	}
	return totals, nil
}

// addToTotals counts a result. winningTime is 0 unless the game is played against the clock.
func addToTotals(tx *gorm.DB, result Result, winningTime time.Duration) error {
	add := map[Outcome]int{result.Outcome: 1}
	var bestMs *int64
	if result.Outcome == Won && winningTime > 0 {
		bestMs = new(winningTime.Milliseconds())
	}
	return db.Queue(tx, `
		INSERT INTO totals (account_id, game, category, won, drawn, lost, best_ms) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (account_id, game, category) DO UPDATE SET
			won = totals.won + excluded.won, drawn = totals.drawn + excluded.drawn, lost = totals.lost + excluded.lost,
			best_ms = CASE WHEN excluded.best_ms < totals.best_ms THEN excluded.best_ms
				ELSE COALESCE(totals.best_ms, excluded.best_ms) END`,
		result.AccountID, result.Game, result.Category, add[Won], add[Drawn], add[Lost], bestMs)
}
