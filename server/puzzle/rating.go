package puzzle

import (
	"math"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/glicko"
)

const (
	// firstRating is low, so that a child starts with the easiest puzzles. A strong player is past them in a few.
	firstRating  = 600
	lowestRating = 100
	// leastDeviation keeps a rating moving, since a learner's skill does.
	leastDeviation = 130
	// puzzleDeviation is the doubt in a puzzle's own rating, which is a guess and does not move.
	puzzleDeviation = 100
)

// Rating is a person's in one set, as they are told it.
type Rating struct {
	Rating int `json:"rating"`
	// Change is what their first try at the puzzle did to it.
	Change int `json:"change,omitempty"`
}

type storedRating struct {
	AccountID account.ID   `json:"-" gorm:"primaryKey"`
	SetName   string       `json:"set" gorm:"primaryKey"`
	Skill     glicko.Skill `json:"skill" gorm:"embedded"`
	RatedAt   int64        `json:"ratedAt"`
}

func (storedRating) TableName() string { return "puzzle_ratings" }

func findRating(tx *gorm.DB, solver account.ID, set string) (storedRating, error) {
	var found []storedRating
	err := tx.Where("account_id = ? AND set_name = ?", solver, set).Find(&found).Error
	if len(found) > 0 {
		return found[0], err
	}
	first := storedRating{AccountID: solver, SetName: set, Skill: glicko.Newcomer}
	first.Skill.Rating = firstRating
	return first, err
}

func (r *storedRating) shown() int { return int(math.Round(r.Skill.Rating)) }

// update counts a first try as a game against the puzzle.
func (r *storedRating) update(difficulty int, points float64, now time.Time) {
	try := glicko.Game{Opponent: glicko.Skill{Rating: float64(difficulty), Deviation: puzzleDeviation}, Points: points}
	before := r.Skill.Rating
	r.Skill = r.Skill.AfterIdling(now.Sub(time.UnixMilli(r.RatedAt))).After(try)
	if points < 1 {
		// Part of a point against a very hard puzzle would be a gain.
		r.Skill.Rating = min(r.Skill.Rating, before)
	}
	r.Skill.Rating, r.Skill.Deviation = max(r.Skill.Rating, lowestRating), max(r.Skill.Deviation, leastDeviation)
	r.RatedAt = now.UnixMilli()
}
