package assignment

import (
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/puzzle"
)

// Part is a puzzle, or one step of a lesson.
type Part struct {
	Item string `json:"item"`
	Step string `json:"step,omitempty"`
}

// mark is how one person fared with one part, until they first finished it.
type mark struct {
	wrongTries int
	helped     bool
	done       bool
}

// marks holds each person's mark for each part. A part that was never tried has the zero mark.
type marks map[account.ID]map[Part]mark

func (s *Store) findMarks(tx *gorm.DB, people []account.ID, assignments []Assignment) (marks, error) {
	items := map[kind][]string{}
	for _, a := range assignments {
		items[a.Kind] = append(items[a.Kind], a.Items...)
	}
	steps, err := s.Lessons.FindProgress(tx, people, items[lessons])
	if err != nil {
		return nil, err
	}
	records, err := puzzle.FindRecords(tx, people, items[puzzles])
	found := marks{}
	for _, id := range people {
		found[id] = map[Part]mark{}
	}
	for _, p := range steps {
		found[p.AccountID][Part{p.Lesson, p.Step}] = mark{wrongTries: p.WrongTries, done: p.DoneAt != nil}
	}
	for _, r := range records {
		found[r.AccountID][Part{Item: r.Puzzle}] = mark{len(r.Wrong), r.Helped, r.SolvedAt != nil}
	}
	return found, err
}

// partsOf returns none for an item that this release no longer ships, or a puzzle of a game that the site does not offer.
func (s *Store) partsOf(of kind, item string) (parts []Part) {
	if of == puzzles && s.Puzzles.Ships(item) {
		return []Part{{Item: item}}
	}
	for _, step := range s.Lessons.StepsOf(item) {
		parts = append(parts, Part{item, step})
	}
	return parts
}

// checklist is an assignment with the parts of each item. It leaves out the items that have none, which nobody could finish.
type checklist struct {
	Assignment

	parts map[string][]Part
}

func (s *Store) checklistOf(a Assignment) checklist {
	c := checklist{a, map[string][]Part{}}
	for _, item := range a.Items {
		c.parts[item] = s.partsOf(a.Kind, item)
	}
	c.Items = slices.DeleteFunc(slices.Clone(a.Items), func(item string) bool { return len(c.parts[item]) == 0 })
	return c
}

// Progress is how far one person is with one assignment.
type Progress struct {
	// Done holds the items of which every part is finished.
	Done       []string `json:"done"`
	WrongTries int      `json:"wrongTries"`
}

func (c checklist) progressOf(theirs map[Part]mark) Progress {
	p := Progress{Done: []string{}}
	for _, item := range c.Items {
		done := true
		for _, part := range c.parts[item] {
			m := theirs[part]
			p.WrongTries += m.wrongTries
			done = done && m.done
		}
		if done {
			p.Done = append(p.Done, item)
		}
	}
	return p
}
