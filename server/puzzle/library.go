package puzzle

import (
	"context"
	"fmt"

	"parlor/server/account"
	"parlor/server/library"
)

func (s *Store) openProblem(ctx context.Context, solver account.ID, id library.GameID) (Puzzle, error) {
	problem, err := s.Library.FindProblem(ctx, solver, id)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := s.workOut(ctx, solver, problem.Line)
	p.Source, p.Title = fromLibrary, problem.Title
	return p, err
}

// PickProblem returns the puzzle of the problem that follows a game in a library's file, or "" at the file's end.
func (s *Store) PickProblem(ctx context.Context, solver account.ID, after library.GameID) (string, error) {
	next, err := s.Library.FindNextProblem(ctx, solver, after)
	if err != nil || next == (library.GameID{}) {
		return "", err
	}
	return fmt.Sprintf("%s-%s", fromLibrary, next), nil
}
