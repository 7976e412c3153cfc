package puzzle

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fairplay"
	"parlor/server/fault"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
)

const (
	firstMoveBudget = 600 * time.Millisecond
	// The oldest stored solution makes way for a new one, and can be worked out again.
	maxStoredSolutions = 50_000
)

var errNothingToFind = fault.New(fault.NothingToFind, "The computer finds no move here that is clearly better than the others.")

// workedOut is the computer's solution of a line. One with no answers says that the line makes no puzzle.
type workedOut struct {
	// Lead holds the moves that come before the solver's first.
	Lead []string `json:"lead,omitempty"`
	solution.Solution
}

// storedSolution is kept since a second search may differ a little, and every server must judge a puzzle alike.
type storedSolution struct {
	ID       int64
	Key      string
	Solution workedOut `gorm:"serializer:json"`
}

func (storedSolution) TableName() string { return "puzzle_solutions" }

// workOut makes a puzzle of the position that a line starts from. If the line has moves, they are its solution.
func (s *Store) workOut(ctx context.Context, solver account.ID, line position.Line) (Puzzle, error) {
	if !s.Offered(line.Game) {
		return Puzzle{}, errNoPuzzle
	}
	start, err := s.Positions.Find(position.Line{Game: line.Game, Options: line.Options})
	if fault.Is(err, fault.Invalid) {
		return Puzzle{}, errNothingToFind // a file may hold a position in which the game is over
	} else if err != nil {
		return Puzzle{}, err
	}
	found, err := s.findSolution(ctx, solver, start, line.Moves)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Position: start, solution: found.Solution}
	if len(found.Lead) > 0 {
		p.Position = start.Along(found.Lead...)[len(found.Lead)-1]
	}
	// Even hearing that no move stands out is help.
	if err := s.checkFair(ctx, solver, p); err != nil {
		return Puzzle{}, err
	}
	if len(found.Answers) == 0 {
		return Puzzle{}, errNothingToFind
	}
	return p, nil
}

// checkFair refuses a puzzle that throws light on a game in play, at any of the solver's turns.
func (s *Store) checkFair(ctx context.Context, solver account.ID, p Puzzle) error {
	around := append(position.Next(p.Position.State), p.Position.Earlier...)
	for _, at := range p.Position.Along(p.solution.MainLine()...) {
		around = append(append(around, at.State), position.Next(at.State)...)
	}
	return s.FairPlay.Check(ctx, fairplay.Question{Asker: solver, Game: p.Position.Game, About: p.Position.State, Around: around})
}

func (s *Store) findSolution(ctx context.Context, solver account.ID, start position.Position, given []string) (workedOut, error) {
	key, err := digest(start.Line, given)
	if err != nil {
		return workedOut{}, err
	}
	var stored storedSolution
	if err := s.DB.Read(ctx).Where("key = ?", key).Find(&stored).Error; err != nil || stored.ID != 0 {
		return stored.Solution, err
	}
	fresh := storedSolution{Key: key}
	err = s.Bot.Study(ctx, start.Game, solver, firstMoveBudget, func(ctx context.Context, analyst game.Analyst) (err error) {
		search, found := solution.Search{Game: start.Game, Analyst: analyst}, &fresh.Solution
		if len(given) > 0 {
			found.Lead, found.Solution, err = search.Given(ctx, start.State, given)
		} else {
			found.Solution, err = search.Lenient(ctx, start.State)
		}
		return err
	})
	if err != nil && !errors.Is(err, solution.ErrNoPuzzle) {
		return workedOut{}, err
	}
	// Whichever of two searches is stored first holds for both.
	err = s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&fresh).Error; err != nil {
			return err
		}
		if err := tx.Where("id <= ?", fresh.ID-maxStoredSolutions).Delete(&storedSolution{}).Error; err != nil {
			return err
		}
		return tx.Where("key = ?", key).Take(&stored).Error
	})
	return stored.Solution, err
}

func digest(parts ...any) (string, error) {
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode(parts)
	return hex.EncodeToString(hash.Sum(nil)[:16]), err
}
