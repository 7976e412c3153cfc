package assignment

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/group"
	"parlor/server/puzzle"
	"parlor/server/report"
)

// LessonsColumn counts the lessons that each player finished in a period.
func (s *Store) LessonsColumn() report.Column {
	return s.column(lessons, "Lessons finished", s.Lessons.FindFinished)
}

// PuzzlesColumn counts the puzzles that each player solved in a period.
func (s *Store) PuzzlesColumn() report.Column {
	return s.column(puzzles, "Puzzles solved", puzzle.FindSolved)
}

// findDone returns the items that each of some people first finished between two times.
type findDone func(tx *gorm.DB, people []account.ID, from, until time.Time) (map[account.ID][]string, error)

// column counts all that a managed player did, and of anyone else only what the group has set.
// It is left out if nothing of its kind is set or counted.
func (s *Store) column(of kind, heading string, find findDone) report.Column {
	count := func(ctx context.Context, g group.Group, period report.Period) (map[account.ID]int, error) {
		tx := s.DB.Read(ctx)
		from, until, err := period.Bounds(g)
		if err != nil {
			return nil, err
		}
		players, ids, err := s.findPlayers(tx, g.ID)
		if err != nil {
			return nil, err
		}
		done, err := find(tx, ids, from, until)
		if err != nil {
			return nil, err
		}
		set, err := findItems(tx, g.ID, of)
		counts, shown := map[account.ID]int{}, len(set) > 0
		for _, p := range players {
			counts[p.ID] = len(slices.DeleteFunc(done[p.ID], func(item string) bool { return !p.Managed && !set[item] }))
			shown = shown || counts[p.ID] > 0
		}
		if !shown {
			return nil, err
		}
		return counts, err
	}
	return report.Column{Key: string(of), Heading: heading, Find: count}
}

// findItems returns the lessons, or the puzzles, that a group has set.
func findItems(tx *gorm.DB, groupID string, of kind) (map[string]bool, error) {
	assignments, err := findAll(tx.Where("kind = ?", of), groupID)
	items := map[string]bool{}
	for _, a := range assignments {
		for _, item := range a.Items {
			items[item] = true
		}
	}
	return items, err
}
