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
	"parlor/server/table"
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

// findSkillsAtEnd returns the skill that each account brought to a match. It leaves out those that have been erased.
func findSkillsAtEnd(tx *gorm.DB, ending table.Ending) (map[account.ID]glicko.Skill, error) {
	skills := make(map[account.ID]glicko.Skill, len(ending.Seats))
	var row ratingRow
	err := db.Select(tx, `
		SELECT id, COALESCE(rating, ?), COALESCE(deviation, ?), COALESCE(volatility, ?), COALESCE(played_at, ?)
		FROM accounts LEFT JOIN ratings ON account_id = id AND game = ? AND category = ? WHERE id IN ?`,
		glicko.Newcomer.Rating, glicko.Newcomer.Deviation, glicko.Newcomer.Volatility, ending.ActiveAt.Wall,
		ending.Game, ending.Category, db.List(table.EveryoneIn(ending.Seats)),
	).Each(func() { skills[row.AccountID] = row.skillAt(time.UnixMilli(ending.ActiveAt.Wall)) },
		&row.AccountID, &row.Skill.Rating, &row.Skill.Deviation, &row.Skill.Volatility, &row.PlayedAt)
	return skills, err
}

// rate moves the ratings of a duel's two accounts, and notes them in its
// results. The match is a rating period of its own, so both change at once.
func rate(tx *gorm.DB, duel []Result, skills map[account.ID]glicko.Skill) error {
	for i, result := range duel {
		before := skills[result.AccountID]
		next := before.After(glicko.Game{Opponent: skills[duel[1-i].AccountID], Points: points[result.Outcome]})
		// The change is between the rounded ratings, so that a history adds up.
		duel[i].Rating, duel[i].RatingChange = new(round(next.Rating)), new(round(next.Rating)-round(before.Rating))
		err := db.Queue(tx, `
			INSERT INTO ratings (account_id, game, category, rating, deviation, volatility, games, played_at) VALUES (?, ?, ?, ?, ?, ?, 1, ?)
			ON CONFLICT (account_id, game, category) DO UPDATE SET games = ratings.games + 1,
				rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility, played_at = excluded.played_at`,
			result.AccountID, result.Game, result.Category, next.Rating, next.Deviation, next.Volatility, result.FinishedAt)
		if err != nil {
			return err
		}
	}
	return nil
}

func round(x float64) int { return int(math.Round(x)) }
