package score

import (
	"encoding/json"
	"slices"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/db"
	"parlor/server/table"
)

// Record stores the results of a match, within the commit that ends it.
func Record(tx *gorm.DB, ending table.Ending) error {
	if ending.Result.Void() {
		return nil
	}
	results := resultsOf(ending)
	if ending.Duel() && len(results) == 2 {
		results[0].OpponentID, results[1].OpponentID = new(results[1].AccountID), new(results[0].AccountID)
	}
	// An account may have been erased during the match. One that resigns as it is deleted still counts, so its opponent is rated.
	skills, err := findSkillsAtEnd(tx, ending)
	if err != nil {
		return err
	}
	results = slices.DeleteFunc(results, func(r Result) bool {
		_, exists := skills[r.AccountID]
		return !exists
	})
	if ending.IsRated() && ending.Duel() && len(results) == 2 {
		if err := rate(tx, results, skills); err != nil {
			return err
		}
	}
	for _, result := range results {
		if err := createResult(tx, result, ending); err != nil {
			return err
		}
	}
	return nil
}

// resultsOf returns a result for each account that is credited with a seat. A host who only lent their screen did not play.
func resultsOf(ending table.Ending) (results []Result) {
	for _, s := range ending.Seats {
		if s.Credited() == 0 {
			continue
		}
		results = append(results, Result{
			AccountID: s.Credited(), MatchID: ending.ID, Game: ending.Game, Category: ending.Category, Unranked: ending.Unranked,
			Seat: s.Number, Outcome: OutcomeOf(ending, s), Reason: ending.Outcome.Reason, Moves: ending.Outcome.Moves, Tally: ending.Tally(),
			Level: ending.TopLevel(), DurationMs: ending.Outcome.Duration.Milliseconds(), FinishedAt: ending.ActiveAt.Wall,
		})
	}
	return results
}

// OutcomeOf says how a match ended for one of its seats.
func OutcomeOf(ending table.Ending, s table.Seat) Outcome {
	switch winner := ending.Outcome.Winner; {
	case winner == game.Nobody && !s.Left():
		return Drawn
	case winner == s.Number:
		return Won
	}
	return Lost
}

func createResult(tx *gorm.DB, result Result, ending table.Ending) error {
	if err := insertResult(tx, result); err != nil {
		return err
	}
	if err := addToTotals(tx, result, ending.Outcome.Time); err != nil {
		return err
	}
	if err := addToLevelTotals(tx, result); err != nil {
		return err
	}
	if err := addToRivals(tx, result); err != nil {
		return err
	}
	return addVisit(tx, result, ending.StartedAt)
}

func insertResult(tx *gorm.DB, r Result) error {
	var tally *string
	if r.Tally != nil {
		encoded, _ := json.Marshal(r.Tally) // Numbers always encode.
		tally = new(string(encoded))
	}
	return db.Queue(tx, `
		INSERT INTO results (account_id, match_id, game, category, seat, outcome, reason, moves, tally, level,
			duration_ms, unranked, finished_at, opponent_id, rating, rating_change)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.AccountID, r.MatchID, r.Game, r.Category, r.Seat, r.Outcome, r.Reason, r.Moves, tally, r.Level,
		r.DurationMs, r.Unranked, r.FinishedAt, r.OpponentID, r.Rating, r.RatingChange)
}
