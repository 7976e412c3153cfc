package puzzle

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/position"
)

const (
	// mistakeComesBack is long enough after its review that the better move has to be found again.
	mistakeComesBack = 48 * time.Hour
	// How many mistakes are kept of one player in one game, and of one person in all.
	maxMistakesOfGame, maxMistakes = 3, 200
	// maxMistakesTried is how many are worked out for one request, in search of one that makes a puzzle.
	maxMistakesTried = 8
)

// mistake is a position in which someone went wrong.
type mistake struct {
	AccountID account.ID      `json:"-" gorm:"primaryKey"`
	Puzzle    string          `json:"puzzle" gorm:"primaryKey"`
	Game      string          `json:"game"`
	Options   json.RawMessage `json:"options" gorm:"serializer:json"`
	Played    string          `json:"played"`
	NotedAt   int64           `json:"notedAt"`
	// DueAt is nil once it has been put right, or found to make no puzzle.
	DueAt *int64 `json:"dueAt"`
}

func (mistake) TableName() string { return "puzzle_mistakes" }

// noteMistakes keeps each player's worst moves of a reviewed game. Those that it has already stay as they are.
func (s *Store) noteMistakes(tx *gorm.DB, line match.Line, worstFirst []int) error {
	if err := account.Lock(tx, line.Credited...); err != nil {
		return err
	}
	for seat, player := range line.Credited {
		var exists int64
		if err := tx.Table("accounts").Where("id = ?", player).Count(&exists).Error; err != nil {
			return err
		}
		if exists == 0 {
			continue // the seat is nobody's, or its account has been deleted
		}
		own := slices.DeleteFunc(slices.Clone(worstFirst), func(step int) bool { return line.States[step].Turn() != seat })
		for _, step := range own[:min(len(own), maxMistakesOfGame)] {
			if err := s.noteMistake(tx, player, line.Game, line.States[step], line.Moves[step]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Store) noteMistake(tx *gorm.DB, player account.ID, gameName string, state game.State, played string) error {
	resumable, ok := state.(game.Resumable)
	if !ok {
		return nil
	}
	options, err := json.Marshal(resumable.Options())
	if err != nil {
		return err
	}
	key, err := digest(gameName, resumable.Options())
	if err != nil {
		return err
	}
	now := s.Clock.Now()
	err = tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&mistake{
		AccountID: player, Puzzle: fmt.Sprintf("%s-%s", ownMistake, key), Game: gameName, Options: options, Played: played,
		NotedAt: now.UnixMilli(), DueAt: new(now.Add(mistakeComesBack).UnixMilli()),
	}).Error
	if err != nil {
		return err
	}
	kept := mistakesOf(tx, player).Select("puzzle").Order("due_at IS NULL, noted_at DESC").Limit(maxMistakes)
	return mistakesOf(tx, player).Where("puzzle NOT IN (?)", kept).Delete(&mistake{}).Error
}

func mistakesOf(tx *gorm.DB, player account.ID) *gorm.DB {
	return tx.Model(&mistake{}).Where("account_id = ?", player)
}

// findDueMistakes lists those that have waited longest first.
func (s *Store) findDueMistakes(ctx context.Context, solver account.ID) (due []mistake, err error) {
	err = mistakesOf(s.DB.Read(ctx), solver).Select("puzzle", "game").
		Where("due_at <= ?", s.Clock.Now().UnixMilli()).Order("due_at, puzzle").Find(&due).Error
	return slices.DeleteFunc(due, func(m mistake) bool { return !s.Offered(m.Game) }), err
}

// PickMistake returns the puzzle of one of the solver's mistakes that is due, or "". It retires those that make no puzzle.
func (s *Store) PickMistake(ctx context.Context, solver account.ID) (string, error) {
	due, err := s.findDueMistakes(ctx, solver)
	if err != nil {
		return "", err
	}
	for _, m := range due[:min(len(due), maxMistakesTried)] {
		switch _, err := s.openMistake(ctx, solver, m.Puzzle); {
		case fault.Is(err, fault.GameInPlay):
			// It stays due, for when that game is over.
		case fault.Is(err, fault.NothingToFind):
			if err := s.DB.Write(ctx, func(tx *gorm.DB) error { return setDue(tx, solver, m.Puzzle, nil) }); err != nil {
				return "", err
			}
		default:
			return m.Puzzle, err
		}
	}
	return "", nil
}

func (s *Store) openMistake(ctx context.Context, solver account.ID, id string) (Puzzle, error) {
	m, err := findMistake(s.DB.Read(ctx), solver, id)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := s.workOut(ctx, solver, position.Line{Game: m.Game, Options: m.Options})
	if err == nil && slices.Contains(p.solution.FirstMoves(), m.Played) {
		err = errNothingToFind // a longer look has cleared the move
	}
	p.Source, p.Played = ownMistake, m.Played
	return p, err
}

func findMistake(tx *gorm.DB, solver account.ID, id string) (m mistake, err error) {
	if err = mistakesOf(tx, solver).Where("puzzle = ?", id).Find(&m).Error; err == nil && m.Puzzle == "" {
		err = errNoPuzzle
	}
	return m, err
}

func (s *Store) noteRetry(tx *gorm.DB, solver account.ID, id string, e event) error {
	m, err := findMistake(tx, solver, id)
	if err != nil {
		return err
	}
	return setDue(tx, solver, id, e.nextDue(m.DueAt, s.Clock.Now()))
}

func setDue(tx *gorm.DB, solver account.ID, id string, due *int64) error {
	return mistakesOf(tx, solver).Where("puzzle = ?", id).Update("due_at", due).Error
}
