package group

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
)

// Holder exports the groups that a person is in, and takes a deleted account out of them.
func (s *Store) Holder() account.Holder {
	return account.Holder{
		Tables: map[string]account.Eraser{"group_members": account.ByForeignKey},
		Lock:   lockGroupsOf, Depart: s.depart,
		Export: func(ctx context.Context, archive *account.Archive, id account.ID) {
			archive.AddJSON("groups.json", func() (any, error) { return s.FindGroupsOf(s.DB.Read(ctx), id) })
		},
	}
}

func (s *Store) depart(tx *gorm.DB, id, heir account.ID) error {
	groups, err := s.FindGroupsOf(tx, id)
	for i := 0; err == nil && i < len(groups); i++ {
		err = s.departFrom(tx, groups[i], id, heir)
	}
	return err
}

// departFrom never leaves a group without a leader, and never deletes a child's games along with an adult's account.
// An empty group goes with its leader. Any other passes to the heir, and without one the deletion is refused.
func (s *Store) departFrom(tx *gorm.DB, g Membership, id, heir account.ID) error {
	if err := s.remove(tx, g.ID, id); err != nil {
		return err
	}
	if err := s.Bus.Touch(tx, Topic(g.ID)); err != nil || !g.Leads {
		return err
	}
	if led, err := hasOtherLeader(tx, g.ID, id); err != nil || led {
		return err
	}
	members, err := s.FindMembers(tx, g.ID)
	switch {
	case err != nil:
		return err
	case len(members) == 0:
		return s.dissolve(tx, g.ID)
	case heir == 0:
		return errLastLeader
	}
	promoted := tx.Model(&memberRow{GroupID: g.ID, AccountID: heir}).Update("leader", true)
	if promoted.Error != nil {
		return promoted.Error
	}
	if promoted.RowsAffected == 0 {
		return s.admit(tx, g.ID, heir, true)
	}
	return s.Bus.Touch(tx, bus.AccountTopic(heir))
}
