package puzzle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"parlor/server/account"
	"parlor/server/puzzle/solution"
	"parlor/server/puzzle/stock"
)

const (
	// easierBy is how far below someone's rating their puzzles are, so that they solve about two in three.
	easierBy = 120
	// choices is how many of the puzzles nearest to that are drawn from.
	choices = 8
	maxSeen = 30
	// Levels is how many equal parts a set has for [Store.PickSome], from 1 for its easiest puzzles.
	Levels = 3
)

// Recent is what a browser remembers of its last puzzles.
type Recent struct {
	// Seen holds their ids, newest first.
	Seen []string
	// Level stands in for the rating of someone with no login.
	Level int
}

// PickNext returns a new puzzle that suits the solver, or one that they missed and that is due again.
// Two missed ones never come in a row.
func (s *Store) PickNext(ctx context.Context, solver account.ID, set string, recent Recent) (string, error) {
	puzzles, err := s.findSet(set)
	if err != nil {
		return "", err
	}
	var records []Record
	tx := s.DB.Read(ctx)
	if err := tx.Select("puzzle", "due_at", "came_back").Where("account_id = ? AND set_name = ?", solver, set).Order("tried_at").Find(&records).Error; err != nil {
		return "", err
	}
	if due := s.pickDue(puzzles, records); due != "" {
		return due, nil
	}
	level := recent.Level
	if solver != 0 {
		rating, err := findRating(tx, solver, set)
		if err != nil {
			return "", err
		}
		level = rating.shown() - easierBy
	}
	// A puzzle that was never tried comes before one that was, and one that was just seen comes last.
	staleness := map[string]int{}
	for _, record := range records {
		staleness[record.Puzzle] = 1
	}
	for i, id := range recent.Seen[:min(len(recent.Seen), maxSeen)] {
		staleness[id] = 1 + maxSeen - i
	}
	return pickNear(puzzles, level, staleness), nil
}

// pickDue returns the missed puzzle that has waited longest, if any is due. The records are in the order of their last tries.
func (s *Store) pickDue(puzzles []stock.Puzzle, records []Record) string {
	now := s.Clock.Now()
	// If the last puzzle was one that came back, a new one is next.
	if last := len(records) - 1; last < 0 || records[last].CameBack && !records[last].isDue(now) {
		return ""
	}
	for _, record := range records {
		if record.isDue(now) && slices.ContainsFunc(puzzles, func(p stock.Puzzle) bool { return p.ID == record.Puzzle }) {
			return record.Puzzle
		}
	}
	return ""
}

// pickNear draws one of the puzzles nearest to a level, from those that are least stale.
func pickNear(puzzles []stock.Puzzle, level int, staleness map[string]int) string {
	least := staleness[slices.MinFunc(puzzles, func(a, b stock.Puzzle) int { return cmp.Compare(staleness[a.ID], staleness[b.ID]) }).ID]
	fresh := slices.DeleteFunc(slices.Clone(puzzles), func(p stock.Puzzle) bool { return staleness[p.ID] > least })
	distance := func(p stock.Puzzle) int { return max(p.Rating-level, level-p.Rating) }
	slices.SortFunc(fresh, func(a, b stock.Puzzle) int { return cmp.Compare(distance(a), distance(b)) })
	return fresh[rand.IntN(min(choices, len(fresh)))].ID
}

// PickDaily returns a set's puzzle of the UTC day. It is for everyone, so it is from the easier half, though not the very easiest.
func (s *Store) PickDaily(set string) (string, error) {
	puzzles, err := s.findSet(set)
	if err != nil {
		return "", err
	}
	// A prime stride comes to every puzzle before any repeats, and mixes their difficulties.
	const stride = 7919
	middling := puzzles[len(puzzles)/10 : (len(puzzles)+1)/2]
	day := s.Clock.Now().Unix() / int64(24*time.Hour/time.Second)
	return middling[day*stride%int64(len(middling))].ID, nil
}

// PickSome draws up to so many of a set's puzzles, and returns their ids easiest first.
// The level is from 1 to [Levels], among the puzzles that have the theme, or among all if that is empty.
func (s *Store) PickSome(set string, level int, theme solution.Theme, count int) (ids []string, err error) {
	puzzles, err := s.findSet(set)
	if err != nil {
		return nil, err
	}
	if theme != "" {
		puzzles = slices.DeleteFunc(slices.Clone(puzzles), func(p stock.Puzzle) bool { return !slices.Contains(p.Themes, theme) })
	}
	// A part that is too small reaches into the next.
	size := min(len(puzzles), max(count, len(puzzles)/Levels))
	first := (len(puzzles) - size) * (min(max(level, 1), Levels) - 1) / (Levels - 1)
	for _, i := range slices.Sorted(slices.Values(rand.Perm(size)[:min(count, size)])) {
		ids = append(ids, puzzles[first+i].ID)
	}
	return ids, nil
}
