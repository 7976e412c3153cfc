package score

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

const maxRivals = 50

// Rival is an account's record in its duels with one other, in all games together.
type Rival struct {
	ID account.ID `json:"id"`
	// Name is empty once the rival's account is deleted.
	Name  string `json:"name"`
	Won   int    `json:"won"`
	Drawn int    `json:"drawn"`
	Lost  int    `json:"lost"`
}

// FindRivals returns the people that an account has played most, most first.
func (s *Store) FindRivals(ctx context.Context, id account.ID) ([]Rival, error) {
	rivals := []Rival{}
	err := s.db.Read(ctx).Raw(`
		SELECT rival_id AS id, COALESCE(`+s.Naming.Column()+`, '') AS name, won, drawn, lost
		FROM rivals LEFT JOIN accounts ON accounts.id = rival_id
		WHERE account_id = ? ORDER BY played DESC, rival_id LIMIT ?`, id, maxRivals).Scan(&rivals).Error
	return rivals, err
}

func addToRivals(tx *gorm.DB, result Result) error {
	if result.OpponentID == nil {
		return nil
	}
	add := map[Outcome]int{result.Outcome: 1}
	return db.Queue(tx, `
		INSERT INTO rivals (account_id, rival_id, played, won, drawn, lost) VALUES (?, ?, 1, ?, ?, ?)
		ON CONFLICT (account_id, rival_id) DO UPDATE SET played = rivals.played + 1,
			won = rivals.won + excluded.won, drawn = rivals.drawn + excluded.drawn, lost = rivals.lost + excluded.lost`,
		result.AccountID, *result.OpponentID, add[Won], add[Drawn], add[Lost])
}
