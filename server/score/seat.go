package score

import (
	"context"
	"time"

	"parlor/server/account"
	"parlor/server/glicko"
	"parlor/server/table"
)

// SeatRating is a rating as it is shown beside a player's name.
type SeatRating struct {
	PlayerID account.ID `json:"playerId"`
	// Rating is as it stood before the match.
	Rating int `json:"rating"`
	// Provisional marks a rating that could still be wrong by a couple of hundred points.
	Provisional bool `json:"provisional"`
	// Change is how the match moved the rating, once it is over.
	Change *int `json:"change,omitempty"`
}

// FindSeatRatings returns the ratings that a match is played for, which are none if it is unrated.
// Once it is over, a player whose account has been deleted is left out.
func (s *Store) FindSeatRatings(ctx context.Context, t *table.Table, now time.Time) ([]SeatRating, error) {
	ratings := []SeatRating{}
	if !t.IsRated() {
		return ratings, nil
	}
	skills, err := s.findSkills(ctx, t.Game, t.Category, t.Players(), now)
	if err != nil {
		return nil, err
	}
	results, err := s.findRatedResults(ctx, t.ID)
	for _, id := range t.Players() {
		rating := SeatRating{PlayerID: id, Rating: round(skills[id].Rating), Provisional: round(skills[id].Deviation) > maxSettledDeviation}
		if result, found := results[id]; found {
			rating.Rating, rating.Change = *result.Rating-*result.RatingChange, result.RatingChange
		} else if t.Finished() {
			continue
		}
		ratings = append(ratings, rating)
	}
	return ratings, err
}

// findSkills gives an account with no rated match in the category a newcomer's skill.
func (s *Store) findSkills(ctx context.Context, game, category string, ids []account.ID, now time.Time) (map[account.ID]glicko.Skill, error) {
	var rows []ratingRow
	err := s.db.Read(ctx).Table("ratings").Where("account_id IN ? AND game = ? AND category = ?", ids, game, category).Find(&rows).Error
	skills := make(map[account.ID]glicko.Skill, len(ids))
	for _, id := range ids {
		skills[id] = glicko.Newcomer
	}
	for _, row := range rows {
		skills[row.AccountID] = row.skillAt(now)
	}
	return skills, err
}

func (s *Store) findRatedResults(ctx context.Context, matchID string) (map[account.ID]Result, error) {
	var rows []Result
	err := s.db.Read(ctx).Select("account_id", "rating", "rating_change").Where("match_id = ? AND rating IS NOT NULL", matchID).Find(&rows).Error
	results := make(map[account.ID]Result, len(rows))
	for _, row := range rows {
		results[row.AccountID] = row
	}
	return results, err
}
