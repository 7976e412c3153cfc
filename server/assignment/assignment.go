// Package assignment lets a group's leaders set lessons or puzzles, and tells them how its players have fared.
//
// It stores only what was set, and nothing of any person. Progress is read from the lessons' and the puzzles' own
// records, so it counts wherever and whenever it was made.
package assignment

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/group"
	"parlor/server/learn"
	"parlor/server/puzzle"
	"parlor/server/puzzle/solution"
)

const maxPerGroup = 20

var errTooMany = fault.New(fault.TooManyAssignments, "A group can have 20 assignments. Take an older one back first.")

// Config is what a [Store] works with.
type Config struct {
	DB      *db.DB
	Bus     *bus.Bus
	Clock   *clock.Clock
	Groups  *group.Store
	Lessons *learn.Store
	Puzzles *puzzle.Store
}

// Store sets and finds assignments.
type Store struct{ Config }

type kind string

const (
	lessons kind = "lessons"
	puzzles kind = "puzzles"
)

// Assignment is some lessons or some puzzles, the same for everyone in a group who does not lead it.
type Assignment struct {
	ID      string `json:"id"`
	GroupID string `json:"-"`
	Kind    kind   `json:"kind"`
	// Items are the ids of the lessons or puzzles, in the order in which to do them.
	Items   []string `json:"items" gorm:"serializer:json"`
	Puzzles *Pick    `json:"puzzles,omitempty" gorm:"serializer:json"`
	SetAt   int64    `json:"setAt"`
}

// Pick says which puzzles to draw.
type Pick struct {
	Set   string         `json:"set" validate:"required"`
	Level int            `json:"level" validate:"min=1,max=3"`
	Theme solution.Theme `json:"theme,omitempty"`
	Count int            `json:"count" validate:"min=1,max=20"`
}

// Request has either lessons or puzzles.
type Request struct {
	Lessons []string `json:"lessons" validate:"max=50"`
	Puzzles *Pick    `json:"puzzles"`
}

// Create sets an assignment. A repeat with the same key, unless that is empty, gets the one that the first request made.
func (s *Store) Create(ctx context.Context, groupID string, leader account.ID, request Request, key string) (Assignment, error) {
	a, err := s.choose(request)
	if err != nil {
		return Assignment{}, err
	}
	digest := sha256.Sum256([]byte(groupID + " " + cmp.Or(key, rand.Text())))
	a.ID, a.GroupID, a.SetAt = hex.EncodeToString(digest[:10]), groupID, s.Clock.Now().UnixMilli()
	err = s.change(ctx, groupID, leader, func(tx *gorm.DB, existing []Assignment) error {
		if i := indexOf(existing, a.ID); i >= 0 {
			a = existing[i]
			return nil
		}
		if len(existing) >= maxPerGroup {
			return errTooMany
		}
		return tx.Create(&a).Error
	})
	return a, err
}

// choose checks a request, and finds its items.
func (s *Store) choose(request Request) (Assignment, error) {
	if (len(request.Lessons) > 0) == (request.Puzzles != nil) {
		return Assignment{}, fault.Field("lessons", "required", "Give either some lessons, or puzzles.")
	}
	if pick := request.Puzzles; pick != nil {
		ids, err := s.Puzzles.PickSome(pick.Set, pick.Level, pick.Theme, pick.Count)
		if fault.Is(err, fault.NotFound) {
			err = fault.Field("puzzles.set", "invalid", "There is no such set of puzzles.")
		} else if err == nil && len(ids) == 0 {
			err = fault.Field("puzzles.theme", "invalid", "No puzzle of that set has this theme.")
		}
		return Assignment{Kind: puzzles, Items: ids, Puzzles: pick}, err
	}
	taught := s.Lessons.IDs()
	if slices.ContainsFunc(request.Lessons, func(id string) bool { return !slices.Contains(taught, id) }) {
		return Assignment{}, fault.Field("lessons", "invalid", "There is no such lesson.")
	}
	return Assignment{Kind: lessons, Items: slices.DeleteFunc(taught, func(id string) bool { return !slices.Contains(request.Lessons, id) })}, nil
}

// Delete takes an assignment back, if it is still there. What the players have done stays theirs.
func (s *Store) Delete(ctx context.Context, groupID string, leader account.ID, id string) error {
	return s.change(ctx, groupID, leader, func(tx *gorm.DB, existing []Assignment) error {
		if indexOf(existing, id) < 0 {
			return nil
		}
		return tx.Delete(&Assignment{ID: id}).Error
	})
}

// change makes a write that only a leader may, and tells the pages of everyone in the group.
func (s *Store) change(ctx context.Context, groupID string, leader account.ID, write func(tx *gorm.DB, existing []Assignment) error) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := s.Groups.LockAsLeader(tx, groupID, leader); err != nil {
			return err
		}
		existing, err := findAll(tx, groupID)
		if err != nil {
			return err
		}
		if err := write(tx, existing); err != nil {
			return err
		}
		members, err := s.Groups.FindMembers(tx, groupID)
		for i := 0; err == nil && i < len(members); i++ {
			err = s.Bus.Touch(tx, bus.AccountTopic(members[i].ID))
		}
		return err
	})
}

// findAll returns a group's assignments, newest first.
func findAll(tx *gorm.DB, groupID string) (found []Assignment, err error) {
	err = tx.Where("group_id = ?", groupID).Order("set_at DESC, id").Find(&found).Error
	return found, err
}

func indexOf(list []Assignment, id string) int {
	return slices.IndexFunc(list, func(a Assignment) bool { return a.ID == id })
}
