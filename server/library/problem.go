package library

import (
	"bytes"
	"context"

	"parlor/pkg/checkers"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/position"
)

// maxPassedOver is how many games are looked through for a file's next problem.
const maxPassedOver = 200

// isProblem looks for the tag that a stored game has only if it does not start from the usual position.
func isProblem(text []byte) bool { return bytes.Contains(text, []byte("\n[FEN \"")) }

// Problem is a game that starts from a set position. Its moves, if it has any, are the solution.
type Problem struct {
	position.Line

	Title string
}

// FindProblem returns one of an account's games as a problem.
func (s *Store) FindProblem(ctx context.Context, owner account.ID, id GameID) (Problem, error) {
	row, err := s.findStored(ctx, owner, id)
	if err != nil {
		return Problem{}, err
	}
	if !isProblem(row.Text) {
		return Problem{}, fault.New(fault.NotAProblem, "This game does not start from a set position.")
	}
	record, err := parse(row.Text, id)
	if err != nil {
		return Problem{}, err
	}
	problem := Problem{Line: position.Line{Game: checkers.Game{}.Name()}, Title: row.Event}
	for _, node := range record.Moves {
		problem.Moves = append(problem.Moves, record.Start.Variant().Notation(node.Route))
	}
	problem.Options, _, err = startOf(record)
	return problem, err
}

// FindNextProblem returns the first problem after a game in its file, or the zero id.
func (s *Store) FindNextProblem(ctx context.Context, owner account.ID, after GameID) (GameID, error) {
	rows, err := gamesOf(s.db.Read(ctx), owner).Select("number, text").Joins("JOIN library_texts USING (file_id, number)").
		Where("file_id = ? AND number > ?", after.FileID, after.Number).Order("number").Limit(maxPassedOver).Rows()
	if err != nil {
		return GameID{}, err
	}
	defer rows.Close()
	for rows.Next() {
		var game text
		if err := rows.Scan(&game.Number, &game.Text); err != nil || isProblem(game.Text) {
			return GameID{after.FileID, game.Number}, err
		}
	}
	return GameID{}, rows.Err()
}
