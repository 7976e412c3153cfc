package assignment

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parlor/server/account"
)

// maxMine bounds the work for someone who is in many groups.
const maxMine = 40

// Mine is an assignment as a player has it.
type Mine struct {
	Assignment

	// Group is its group's name.
	Group string   `json:"group"`
	Done  []string `json:"done"`

	// day is when it was set, in its group's time zone.
	day string
}

// FindMine returns the newest assignments of the groups that someone is in and does not lead, in the order in
// which to do them: the latest day's first, so that forgotten work is not in the way, and each day's as they were set.
func (s *Store) FindMine(ctx context.Context, id account.ID) ([]Mine, error) {
	tx, mine := s.DB.Read(ctx), []Mine{}
	var assignments []Assignment
	err := tx.Where("group_id IN (SELECT group_id FROM group_members WHERE account_id = ? AND NOT leader)", id).
		Order("set_at DESC, id").Limit(maxMine).Find(&assignments).Error
	if err != nil || len(assignments) == 0 {
		return mine, err
	}
	marks, err := s.findMarks(tx, []account.ID{id}, assignments)
	if err != nil {
		return nil, err
	}
	groups, err := s.Groups.FindGroupsOf(tx, id)
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		zone, err := g.Location()
		if err != nil {
			return nil, err
		}
		for _, a := range assignments {
			if a.GroupID != g.ID {
				continue
			}
			if c := s.checklistOf(a); len(c.Items) > 0 {
				day := time.UnixMilli(a.SetAt).In(zone).Format(time.DateOnly)
				mine = append(mine, Mine{c.Assignment, g.Name, c.progressOf(marks[id]).Done, day})
			}
		}
	}
	slices.SortStableFunc(mine, func(a, b Mine) int { return cmp.Or(cmp.Compare(b.day, a.day), cmp.Compare(a.SetAt, b.SetAt)) })
	return mine, nil
}

// Waiting is the little that Play says of an assignment.
type Waiting struct {
	Group string `json:"group"`
	Kind  kind   `json:"kind"`
	// Left counts the items that are not done.
	Left int `json:"left"`
}

// FindWaiting returns the first of [Store.FindMine] that is unfinished, or nil. The others do not pile up beside it.
func (s *Store) FindWaiting(ctx context.Context, id account.ID) (*Waiting, error) {
	mine, err := s.FindMine(ctx, id)
	for _, m := range mine {
		if left := len(m.Items) - len(m.Done); left > 0 {
			return &Waiting{m.Group, m.Kind, left}, err
		}
	}
	return nil, err
}
