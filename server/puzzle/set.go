package puzzle

import (
	"slices"

	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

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
