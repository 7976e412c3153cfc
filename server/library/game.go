package library

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/pdn"
	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/match"
)

var errNoGame = fault.New(fault.NotFound, "There is no such game in your library.")

// GameID is a game's file and its place there, so it outlasts a rereading.
type GameID struct {
	FileID int64
	Number int
}

func (id GameID) String() string { return fmt.Sprintf("%d-%d", id.FileID, id.Number) }

// ParseGameID undoes [GameID.String]. Any other text gives the zero id, which no game has.
func ParseGameID(text string) GameID {
	before, after, _ := strings.Cut(text, "-")
	file, fileErr := strconv.ParseInt(before, 10, 64)
	number, numberErr := strconv.Atoi(after)
	if fileErr != nil || numberErr != nil {
		return GameID{}
	}
	return GameID{file, number}
}

// AfterFind is called by GORM for each summary that it reads.
func (s *Summary) AfterFind(*gorm.DB) error {
	s.ID = GameID{s.FileID, s.Number}.String()
	return nil
}

// stored is all that is kept of a game.
type stored struct {
	Summary

	FileName string
	Text     []byte
}

func (s *Store) findStored(ctx context.Context, owner account.ID, id GameID) (row stored, err error) {
	err = gamesOf(s.db.Read(ctx), owner).Select("library_games.*, f.name AS file_name, text").
		Joins("JOIN library_texts USING (file_id, number)").
		Where("file_id = ? AND number = ?", id.FileID, id.Number).Take(&row).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		err = errNoGame
	}
	row.ID = id.String()
	return row, err
}

// FindText returns one of an account's games as standard PDN.
func (s *Store) FindText(ctx context.Context, owner account.ID, id GameID) ([]byte, error) {
	row, err := s.findStored(ctx, owner, id)
	return row.Text, err
}

// FindGame returns one of an account's games, ready to be replayed.
func (s *Store) FindGame(ctx context.Context, owner account.ID, id GameID) (Game, error) {
	row, err := s.findStored(ctx, owner, id)
	if err != nil {
		return Game{}, err
	}
	record, err := parse(row.Text, id)
	if err != nil {
		return Game{}, err
	}
	return view(row, record)
}

// FindRecord returns one of an account's games as it was read, with all its notes.
func (s *Store) FindRecord(ctx context.Context, owner account.ID, id GameID) (*pdn.Game, error) {
	text, err := s.FindText(ctx, owner, id)
	if err != nil {
		return nil, err
	}
	return parse(text, id)
}

// FindLine returns the positions of one of an account's games, without its variations, for a review.
func (s *Store) FindLine(ctx context.Context, owner account.ID, id GameID) (match.Line, error) {
	record, err := s.FindRecord(ctx, owner, id)
	if err != nil {
		return match.Line{}, err
	}
	options, state, err := startOf(record)
	line := match.Line{Game: checkers.Game{}.Name(), Options: options, States: []game.State{state}}
	for i := 0; err == nil && i < len(record.Moves); i++ {
		move := record.Start.Variant().Notation(record.Moves[i].Route)
		state, err = state.Apply(game.Action{Type: game.Move, Move: move})
		line.States, line.Moves = append(line.States, state), append(line.Moves, move)
	}
	return line, err
}

// A stored game has the rules of its GameType, under which its moves were checked.
// Its Variant tag may name others, so it is masked from the reader.
const mask = "_masked"

var variantTag = regexp.MustCompile(`(?im)^\[(variant) `)

func parse(text []byte, id GameID) (*pdn.Game, error) {
	for entry := range pdn.Read(variantTag.ReplaceAll(text, []byte("[${1}"+mask+" ")), nil) {
		if entry.Refusal != nil {
			return nil, fmt.Errorf("library game %s: %w", id, entry.Refusal)
		}
		for i, t := range entry.Game.Tags {
			entry.Game.Tags[i].Name = strings.TrimSuffix(t.Name, mask)
		}
		return entry.Game, nil
	}
	return nil, fmt.Errorf("library game %s is blank", id)
}
