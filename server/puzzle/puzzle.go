// Package puzzle sets people puzzles, judges their moves and keeps how they fare.
//
// A puzzle is shipped, or is one of the solver's own mistakes, or is a problem in their library. The computer works out
// the last two when they are first opened. Nothing is kept between the moves of a puzzle: each request has them all.
package puzzle

import (
	"context"
	"errors"
	"strings"

	"parlor/server/account"
	"parlor/server/bot"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fairplay"
	"parlor/server/fault"
	"parlor/server/library"
	"parlor/server/position"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

var errNoPuzzle = fault.New(fault.NotFound, "There is no such puzzle.")

// Config is what a [Store] works with.
type Config struct {
	DB        *db.DB
	Clock     *clock.Clock
	Positions position.Finder
	Bot       *bot.Bot
	FairPlay  *fairplay.Guard
	Library   *library.Store
	// Offered reports whether the site offers a game.
	Offered func(game string) bool
}

// Store holds the puzzles. Its solver may be zero, for someone with no login, of whom nothing is kept.
type Store struct{ Config }

// NewStore returns a store that keeps the mistakes which the computer's reviews find.
func NewStore(config Config) *Store {
	s := &Store{Config: config}
	s.Bot.OnReview(s.noteMistakes)
	return s
}

type source string

// The id of a puzzle that is not shipped starts with its source and a hyphen.
const (
	shipped     source = "shipped"
	ownMistake  source = "mistake"
	fromLibrary source = "library"
)

// Puzzle is a position to solve. Its JSON gives nothing away.
type Puzzle struct {
	ID       string            `json:"id"`
	Source   source            `json:"source"`
	Position position.Position `json:"position"`
	// Before is the position before the opponent's last move, if that is known.
	Before *position.Position `json:"before,omitempty"`
	// Set is a shipped puzzle's, Title a problem's, and Played is the move that was a mistake.
	Set    *Set   `json:"set,omitempty"`
	Title  string `json:"title,omitempty"`
	Played string `json:"played,omitempty"`
	// Again marks a shipped puzzle that the solver has tried before.
	Again  bool    `json:"again"`
	Rating *Rating `json:"rating,omitempty"`

	solution solution.Solution
}

// Find returns a puzzle as it is set for one solver.
func (s *Store) Find(ctx context.Context, solver account.ID, id string) (Puzzle, error) {
	p, err := s.open(ctx, solver, id)
	if err != nil {
		return Puzzle{}, err
	}
	if last := len(p.Position.Moves) - 1; last >= 0 {
		before := p.Position
		before.Moves, before.State = before.Moves[:last], before.Earlier[last]
		p.Before = &before
	}
	if p.Source != shipped || solver == 0 {
		return p, nil
	}
	tx := s.DB.Read(ctx)
	if _, p.Again, err = findRecord(tx, solver, id); err != nil {
		return Puzzle{}, err
	}
	rating, err := findRating(tx, solver, p.Set.ID)
	p.Rating = &Rating{Rating: rating.shown()}
	return p, err
}

// open finds a puzzle with its solution, if the solver may have it.
func (s *Store) open(ctx context.Context, solver account.ID, id string) (p Puzzle, err error) {
	switch prefix, rest, _ := strings.Cut(id, "-"); source(prefix) {
	case ownMistake:
		p, err = s.openMistake(ctx, solver, id)
	case fromLibrary:
		p, err = s.openProblem(ctx, solver, library.ParseGameID(rest))
	default:
		p, err = s.openShipped(id)
	}
	p.ID = id
	return p, err
}

func (s *Store) openShipped(id string) (Puzzle, error) {
	found, err := stock.Find(id)
	if errors.Is(err, stock.ErrNotFound) || err == nil && !s.Offered(found.Game) {
		return Puzzle{}, errNoPuzzle
	} else if err != nil {
		return Puzzle{}, err
	}
	name, _, _ := strings.Cut(id, "_")
	set, err := s.describe(name, found.Game, found.Options)
	if err != nil {
		return Puzzle{}, err
	}
	start, err := s.Positions.Find(found.Line)
	return Puzzle{Source: shipped, Position: start, Set: &set, solution: found.Solution}, err
}
