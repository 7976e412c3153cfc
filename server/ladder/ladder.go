// Package ladder keeps which of the computer's levels each person has beaten, in each game that it plays.
package ladder

import (
	"context"
	"encoding/json"
	"slices"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/match"
	"parlor/server/table"
)

// Config is what a [Store] works with.
type Config struct {
	DB      *db.DB
	Referee *match.Referee
	// Games are those that the computer plays.
	Games []string
}

// Store marks and finds rungs.
type Store struct{ Config }

// NewStore returns a store that is subscribed to the referee.
func NewStore(config Config) *Store {
	s := &Store{config}
	s.Referee.OnEnd(s.record)
	return s
}

// Ladder is how far one person has climbed in one game.
type Ladder struct {
	Game string `json:"game"`
	// Beaten holds levels, lowest first. It may have gaps, since no level is locked.
	Beaten []int `json:"beaten"`
}

type rung struct {
	Game     string `json:"game"`
	Level    int    `json:"level"`
	BeatenAt int64  `json:"beatenAt"`
}

// record marks a win over the computer in a form of the game that two people could play for a rating.
// That leaves out a set-up position and a tiny board, on which anyone can arrange to win.
func (s *Store) record(tx *gorm.DB, ending table.Ending) error {
	level, winner := ending.TopLevel(), ending.Outcome.Winner
	if level == 0 || winner == game.Nobody || ending.Seats[winner].Credited() == 0 {
		return nil
	}
	plan, err := s.Referee.Plan(ending.Game, json.RawMessage(ending.Options), len(ending.Seats))
	if err != nil || !plan.Ratable {
		return err
	}
	return db.Queue(tx, `
		INSERT INTO rungs (account_id, game, level, beaten_at) SELECT id, ?, ?, ? FROM accounts WHERE id = ? ON CONFLICT DO NOTHING`,
		ending.Game, level, ending.ActiveAt.Wall, ending.Seats[winner].Credited())
}

// FindLadders returns a person's ladder in every game that has one. For zero, who has no login, nothing is beaten.
func (s *Store) FindLadders(ctx context.Context, id account.ID) ([]Ladder, error) {
	rungs, err := s.findRungs(ctx, id)
	ladders := make([]Ladder, len(s.Games))
	for i, name := range s.Games {
		ladders[i] = Ladder{Game: name, Beaten: []int{}}
	}
	for _, r := range rungs {
		if i := slices.Index(s.Games, r.Game); i >= 0 {
			ladders[i].Beaten = append(ladders[i].Beaten, r.Level)
		}
	}
	return ladders, err
}

func (s *Store) findRungs(ctx context.Context, id account.ID) (rungs []rung, err error) {
	err = s.DB.Read(ctx).Table("rungs").Where("account_id = ?", id).Order("game, level").Scan(&rungs).Error
	return rungs, err
}

// Holder exports a person's rungs, if they have any, and erases them with the account.
func (s *Store) Holder() account.Holder {
	return account.Holder{
		Tables: map[string]account.Eraser{"rungs": account.ByForeignKey},
		Merge: account.InOneWrite(`
			INSERT INTO rungs (account_id, game, level, beaten_at)
			SELECT @to, game, level, beaten_at FROM rungs WHERE account_id = @guest ON CONFLICT DO NOTHING`),
		Export: func(ctx context.Context, archive *account.Archive, id account.ID) {
			if rungs, err := s.findRungs(ctx, id); err != nil || len(rungs) > 0 {
				archive.AddJSON("ladders.json", func() (any, error) { return rungs, err })
			}
		},
	}
}
