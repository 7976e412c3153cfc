package score

import (
	"context"
	"math"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/glicko"
)

const (
	// maxRatingHistory is as many points as a chart can show.
	maxRatingHistory = 200
	// maxSettledDeviation is the widest deviation of a rating that is not provisional.
	maxSettledDeviation = 110
)

var points = map[Outcome]float64{Won: 1, Drawn: 0.5, Lost: 0}

// Rating is an account's strength in one category of a game.
type Rating struct {
	Game      string `json:"game"`
	Category  string `json:"category"`
	Rating    int    `json:"rating"`
	Deviation int    `json:"deviation"`
	Games     int    `json:"games"`
	// History is oldest first.
	History []RatingPoint `json:"history"`
}

// RatingPoint is a rating just after a match.
type RatingPoint struct {
	At     time.Time `json:"at"`
	Rating int       `json:"rating"`
}

// ratingRow is a row of ratings.
type ratingRow struct {
	AccountID      account.ID
	Game, Category string
	Skill          glicko.Skill `gorm:"embedded"`
	Games          int
	PlayedAt       int64
}

func (s ratingRow) skillAt(now time.Time) glicko.Skill {
	return s.Skill.AfterIdling(now.Sub(time.UnixMilli(s.PlayedAt)))
}

// FindRatings returns a rating for each category in which the account has played a rated match.
func (s *Store) FindRatings(ctx context.Context, id account.ID, now time.Time) ([]Rating, error) {
	var rows []ratingRow
	if err := s.db.Read(ctx).Table("ratings").Where("account_id = ?", id).Order("game, category").Find(&rows).Error; err != nil {
		return nil, err
	}
	ratings := make([]Rating, len(rows))
	for i, row := range rows {
		history, err := s.findRatingHistory(ctx, row)
		if err != nil {
			return nil, err
		}
		current := row.skillAt(now)
		ratings[i] = Rating{row.Game, row.Category, round(current.Rating), round(current.Deviation), row.Games, history}
	}
	return ratings, nil
}

func (s *Store) findRatingHistory(ctx context.Context, of ratingRow) ([]RatingPoint, error) {
	var results []Result
	err := s.db.Read(ctx).Select("rating", "finished_at").
		Where("account_id = ? AND game = ? AND category = ? AND rating IS NOT NULL", of.AccountID, of.Game, of.Category).
		Order("id DESC").Limit(maxRatingHistory).Find(&results).Error
	history := make([]RatingPoint, len(results))
	for i, result := range results {
		history[i] = RatingPoint{time.UnixMilli(result.FinishedAt).UTC(), *result.Rating}
	}
	slices.Reverse(history)
	return history, err
}

// rate moves the ratings of a duel's two accounts, and notes them in its
// results. The match is a rating period of its own, so both change at once.
func rate(tx *gorm.DB, duel []Result) error {
	var before [2]glicko.Skill
	for i, result := range duel {
		row, err := takeRatingRow(tx, result)
		if err != nil {
			return err
		}
		before[i] = row.skillAt(time.UnixMilli(result.FinishedAt))
	}
	for i, result := range duel {
		next := before[i].After(glicko.Game{Opponent: before[1-i], Points: points[result.Outcome]})
		// The change is between the rounded ratings, so that a history adds up.
		duel[i].Rating, duel[i].RatingChange = new(round(next.Rating)), new(round(next.Rating)-round(before[i].Rating))
		err := db.Exec(tx, `
			UPDATE ratings SET rating = ?, deviation = ?, volatility = ?, played_at = ?
			WHERE account_id = ? AND game = ? AND category = ?`,
			next.Rating, next.Deviation, next.Volatility, result.FinishedAt, result.AccountID, result.Game, result.Category)
		if err != nil {
			return err
		}
	}
	return nil
}

// takeRatingRow counts one more game and returns the row, which it makes for a newcomer.
func takeRatingRow(tx *gorm.DB, result Result) (row ratingRow, err error) {
	err = tx.Raw(`
		INSERT INTO ratings (account_id, game, category, rating, deviation, volatility, games, played_at)
		VALUES (?, ?, ?, ?, ?, ?, 1, ?)
		ON CONFLICT (account_id, game, category) DO UPDATE SET games = ratings.games + 1
		RETURNING rating, deviation, volatility, played_at`,
		result.AccountID, result.Game, result.Category,
		glicko.Newcomer.Rating, glicko.Newcomer.Deviation, glicko.Newcomer.Volatility, result.FinishedAt).Scan(&row).Error
	return row, err
}

func round(x float64) int { return int(math.Round(x)) }
