package score

import (
	"context"
	"time"

	"parlor/server/account"
)

const maxLeaders = 20

// Leader is a line of a leaderboard, with either a rating or a time.
type Leader struct {
	ID        account.ID `json:"id"`
	Name      string     `json:"name"`
	Games     int        `json:"games"`
	Rating    *int       `json:"rating,omitempty"`
	Deviation *int       `json:"deviation,omitempty"`
	TimeMs    *int64     `json:"timeMs,omitempty"`
}

// FindLeaders returns the best registered players of a category who are not disabled, best first:
// by rating if it has ratings, and otherwise by time against the clock.
func (s *Store) FindLeaders(ctx context.Context, game, category string, now time.Time) ([]Leader, error) {
	leaders, err := s.findStrongest(ctx, game, category, now)
	if err != nil || len(leaders) > 0 {
		return leaders, err
	}
	return s.findFastest(ctx, game, category)
}

// findStrongest need not look for guests, since they are never rated.
func (s *Store) findStrongest(ctx context.Context, game, category string, now time.Time) ([]Leader, error) {
	var rows []struct {
		Standing standing `gorm:"embedded"`
		Name     string
	}
	err := s.db.Read(ctx).Raw(`
		SELECT ratings.*, `+s.Naming.Column()+` AS name FROM ratings JOIN accounts ON accounts.id = account_id
		WHERE game = ? AND category = ? AND NOT disabled ORDER BY rating DESC, account_id LIMIT ?`, game, category, maxLeaders).Scan(&rows).Error
	leaders := make([]Leader, len(rows))
	for i, row := range rows {
		current := row.Standing.skillAt(now)
		leaders[i] = Leader{
			ID: row.Standing.AccountID, Name: row.Name, Games: row.Standing.Games,
			Rating: new(round(current.Rating)), Deviation: new(round(current.Deviation)),
		}
	}
	return leaders, err
}

func (s *Store) findFastest(ctx context.Context, game, category string) ([]Leader, error) {
	leaders := []Leader{}
	err := s.db.Read(ctx).Raw(`
		SELECT accounts.id, `+s.Naming.Column()+` AS name, won + drawn + lost AS games, best_ms AS time_ms
		FROM totals JOIN accounts ON accounts.id = account_id
		WHERE game = ? AND category = ? AND best_ms IS NOT NULL AND NOT disabled AND accounts.guest = ?
		ORDER BY best_ms, account_id LIMIT ?`, game, category, false, maxLeaders).Scan(&leaders).Error
	return leaders, err
}
