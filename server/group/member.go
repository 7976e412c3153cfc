package group

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/fault"
)

const (
	// MaxPlayers is how many members a group may have beside its leaders.
	MaxPlayers = 500
	maxLeaders = 20
	// maxGroups is how many groups one account may make or join.
	maxGroups = 50
)

var (
	errFull       = fault.New(fault.GroupFull, fmt.Sprintf("A group has room for %d players and %d leaders.", MaxPlayers, maxLeaders))
	errLastLeader = fault.New(fault.LastLeader, "A group needs a leader. Make someone else one first, or delete the group.")
	errNoLink     = fault.New(fault.LinkExpired, "This link no longer works. Ask the group's leader for a new one.")
)

type memberRow struct {
	GroupID    string     `gorm:"primaryKey"`
	AccountID  account.ID `gorm:"primaryKey;autoIncrement:false"`
	Leader     bool
	Picture    int
	Code       *string
	RequestKey string
	JoinedAt   int64
}

func (memberRow) TableName() string { return "group_members" }

func checkRegistered(a account.Account) error {
	switch {
	case a.Managed:
		return account.ErrManaged
	case a.Guest:
		return fault.New(fault.AccountRequired, "A guest cannot do that. Make an account first.")
	}
	return nil
}

// checkRoom refuses a group more players, or more leaders, than it may have.
func checkRoom(members []Member, leaders bool, more int) error {
	room := MaxPlayers
	if leaders {
		room = maxLeaders
	}
	for _, m := range members {
		if m.Leader == leaders {
			room--
		}
	}
	if more > room {
		return errFull
	}
	return nil
}

func hasPicture(members []Member, picture int) bool {
	return slices.ContainsFunc(members, func(m Member) bool { return m.Picture == picture })
}

// freePicture returns the lowest that nobody has, since the first ones are the easiest to tell apart.
func freePicture(members []Member) int {
	taken := make([]bool, len(members)+1)
	for _, m := range members {
		if m.Picture < len(taken) {
			taken[m.Picture] = true
		}
	}
	return slices.Index(taken, false)
}

// admit puts someone with an account of their own in a locked group, if both have room.
func (s *Store) admit(tx *gorm.DB, groupID string, id account.ID, leader bool) error {
	if err := account.Lock(tx, id); err != nil {
		return err
	}
	// An account that was deleted since it asked has already been taken out of its groups, and would stay in this one.
	if found, err := account.FindGuestFlags(tx, []account.ID{id}); err != nil {
		return err
	} else if len(found) == 0 {
		return account.ErrLoggedOut
	}
	groups, err := s.FindGroupsOf(tx, id)
	if err != nil {
		return err
	}
	if len(groups) >= maxGroups {
		return fault.New(fault.TooManyGroups, fmt.Sprintf("You are in %d groups. Leave or delete one first.", maxGroups))
	}
	members, err := s.FindMembers(tx, groupID)
	if err != nil {
		return err
	}
	if err := checkRoom(members, leader, 1); err != nil {
		return err
	}
	row := memberRow{GroupID: groupID, AccountID: id, Leader: leader, Picture: freePicture(members), JoinedAt: s.Clock.Now().UnixMilli()}
	if err := tx.Create(&row).Error; err != nil {
		return err
	}
	return s.Bus.Touch(tx, Topic(groupID), bus.AccountTopic(id))
}

// remove is the only way out of a group.
func (s *Store) remove(tx *gorm.DB, groupID string, id account.ID) error {
	if err := tell(tx, slices.Concat(s.beforeMemberLeft, s.onMemberLeft), groupID, id); err != nil {
		return err
	}
	if err := tx.Delete(&memberRow{GroupID: groupID, AccountID: id}).Error; err != nil {
		return err
	}
	return s.Bus.Touch(tx, bus.AccountTopic(id))
}

// hasOtherLeader reports whether someone else, who can log in, leads a group.
func hasOtherLeader(tx *gorm.DB, groupID string, id account.ID) (bool, error) {
	var others int64
	err := tx.Model(&memberRow{}).Joins("JOIN accounts ON accounts.id = account_id").
		Where("group_id = ? AND account_id <> ? AND leader AND NOT disabled", groupID, id).Count(&others).Error
	return others > 0, err
}

func keepALeader(tx *gorm.DB, groupID string, leaving Member) error {
	if !leaving.Leader {
		return nil
	}
	if led, err := hasOtherLeader(tx, groupID, leaving.ID); err != nil || led {
		return err
	}
	return errLastLeader
}

// Remove takes someone with an account of their own out of a group. They may do it themselves, and a leader may.
func (s *Store) Remove(ctx context.Context, groupID string, asker, id account.ID) error {
	require := s.RequireLeader
	if asker == id {
		require = s.RequireMember
	}
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := Lock(tx, groupID); err != nil {
			return err
		}
		if err := require(tx, groupID, asker); err != nil {
			return err
		}
		m, err := s.FindMember(tx, groupID, id)
		if err != nil {
			return err
		}
		if m.Managed {
			return fault.New(fault.Invalid, "A managed player needs a group. Move, release or delete them instead.")
		}
		if err := keepALeader(tx, groupID, m); err != nil {
			return err
		}
		if err := s.remove(tx, groupID, id); err != nil {
			return err
		}
		return s.Bus.Touch(tx, Topic(groupID))
	})
}

// MemberChange is what a leader sets in a member. A nil field stays as it is.
type MemberChange struct {
	// Name is only for a managed player, and Leader only for anyone else.
	Name    *string `json:"name"`
	Leader  *bool   `json:"leader"`
	Picture *int    `json:"picture" validate:"omitempty,min=0,max=999"`
}

// AlterMember makes the whole of a change to a member, or none of it.
func (s *Store) AlterMember(ctx context.Context, groupID string, leader, id account.ID, change MemberChange) (m Member, err error) {
	err = s.lead(ctx, groupID, leader, func(tx *gorm.DB, _ Group) error {
		others, err := s.FindMembers(tx, groupID)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(others, func(m Member) bool { return m.ID == id })
		if at < 0 {
			return ErrNoMember
		}
		m = others[at]
		if m, err = s.applyToMember(tx, groupID, m, slices.Delete(others, at, at+1), change); err != nil {
			return err
		}
		row := memberRow{GroupID: groupID, AccountID: id, Leader: m.Leader, Picture: m.Picture}
		if err := tx.Select("leader", "picture").Updates(&row).Error; err != nil {
			return err
		}
		return s.Bus.Touch(tx, bus.AccountTopic(id))
	})
	return m, err
}

func (s *Store) applyToMember(tx *gorm.DB, groupID string, m Member, others []Member, change MemberChange) (_ Member, err error) {
	if change.Picture != nil {
		if m.Picture = *change.Picture; hasPicture(others, m.Picture) {
			return Member{}, fault.Field("picture", "picture_taken", "Someone else in the group has that picture.")
		}
	}
	if change.Leader != nil && *change.Leader != m.Leader {
		if m.Managed {
			return Member{}, fault.Field("leader", "invalid", "Only someone with an account of their own can lead.")
		}
		if err := keepALeader(tx, groupID, m); err != nil {
			return Member{}, err
		}
		m.Leader = *change.Leader
		if err := checkRoom(others, m.Leader, 1); err != nil {
			return Member{}, err
		}
	}
	if change.Name == nil {
		return m, nil
	}
	if !m.Managed {
		return Member{}, fault.Field("name", "invalid", "Only a managed player can be renamed.")
	}
	if m.Name, err = CheckName(*change.Name); err != nil {
		return Member{}, err
	}
	if namesOf(others).has(m.Name) {
		return Member{}, fault.Field("name", "name_repeated", "Another player has this name.")
	}
	return m, s.Accounts.RenameManaged(tx, m.ID, m.Name)
}

// ReplaceLink gives a group a new link to join by. The one before stops working.
func (s *Store) ReplaceLink(ctx context.Context, groupID string, leader account.ID) error {
	return s.setLink(ctx, groupID, leader, new(rand.Text()))
}

// EndLink lets nobody else join a group.
func (s *Store) EndLink(ctx context.Context, groupID string, leader account.ID) error {
	return s.setLink(ctx, groupID, leader, nil)
}

func (s *Store) setLink(ctx context.Context, groupID string, leader account.ID, token *string) error {
	return s.lead(ctx, groupID, leader, func(tx *gorm.DB, g Group) error { return tx.Model(&g).Update("join_token", token).Error })
}

// Invitation is the little that someone with a group's link is told before they join.
type Invitation struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
}

// FindInvitation returns what the token of a link leads to.
func (s *Store) FindInvitation(ctx context.Context, token string) (Invitation, error) {
	return findInvitation(s.DB.Read(ctx), token)
}

func findInvitation(tx *gorm.DB, token string) (found Invitation, err error) {
	if plausible(token) {
		err = tx.Model(&Group{}).Where("join_token = ?", token).Scan(&found).Error
	}
	if err == nil && found.ID == "" {
		err = errNoLink
	}
	return found, err
}

// Join puts a registered account in the group of a link. Joining again changes nothing.
func (s *Store) Join(ctx context.Context, token string, who account.Account) (View, error) {
	if err := checkRegistered(who); err != nil {
		return View{}, err
	}
	var to Invitation
	err := s.DB.Write(ctx, func(tx *gorm.DB) (err error) {
		if err := lockInvited(tx, token); err != nil {
			return err
		}
		if to, err = findInvitation(tx, token); err != nil {
			return err
		}
		if role, err := s.FindRole(tx, to.ID, who.ID); err != nil || role != RoleNone {
			return err
		}
		return s.admit(tx, to.ID, who.ID, false)
	})
	if err != nil {
		return View{}, err
	}
	return s.FindView(ctx, to.ID, who.ID)
}
