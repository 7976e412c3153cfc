package puzzle

import (
	"context"
	"encoding/json"
	"slices"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

var errNoSet = fault.New(fault.NotFound, "There is no such set of puzzles.")

// Set is the shipped puzzles of one game and rule set.
type Set struct {
	ID       string `json:"id"`
	Game     string `json:"game"`
	Category string `json:"category"`
}

// Overview is what there is to solve.
type Overview struct {
	Sets        []Set `json:"sets"`
	MistakesDue bool  `json:"mistakesDue"`
}

// FindOverview lists the sets of the games that the site offers.
func (s *Store) FindOverview(ctx context.Context, solver account.ID) (Overview, error) {
	due, err := s.findDueMistakes(ctx, solver)
	if err != nil {
		return Overview{}, err
	}
	overview := Overview{Sets: []Set{}, MistakesDue: len(due) > 0}
	for _, set := range stock.Sets() {
		if !s.Offered(set.Game) {
			continue
		}
		described, err := s.describe(set.Name, set.Game, set.Options)
		if err != nil {
			return Overview{}, err
		}
		overview.Sets = append(overview.Sets, described)
	}
	return overview, nil
}

func (s *Store) describe(set, gameName string, options json.RawMessage) (Set, error) {
	rules, err := s.Positions.FindGame(gameName)
	if err != nil {
		return Set{}, err
	}
	plan, err := rules.Plan(options, 2)
	return Set{ID: set, Game: gameName, Category: plan.Category}, err
}

// findSet returns a set's puzzles, easiest first.
func (s *Store) findSet(name string) ([]stock.Puzzle, error) {
	set, ok := stock.FindSet(name)
	if !ok || !s.Offered(set.Game) {
		return nil, errNoSet
	}
	return set.Puzzles()
}

// Ships reports whether an id is that of a shipped puzzle, in a game that the site offers.
func (s *Store) Ships(id string) bool {
	found, err := stock.Find(id)
	return err == nil && s.Offered(found.Game)
}

// FindThemes lists the themes that a set's puzzles have.
func (s *Store) FindThemes(set string) ([]solution.Theme, error) {
	puzzles, err := s.findSet(set)
	themes := []solution.Theme{}
	for _, p := range puzzles {
		themes = append(themes, p.Themes...)
	}
	slices.Sort(themes)
	return slices.Compact(themes), err
}
