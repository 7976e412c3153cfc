package group

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
)

// TopicKind is the part of a [Topic] before its colon.
const TopicKind = "group"

// Topic is touched whenever a group or its members change. [Store.GuardTopic] keeps it to those members.
func Topic(groupID string) string { return TopicKind + ":" + groupID }

var (
	// ErrNoGroup is also what a stranger is told of a group that exists.
	ErrNoGroup = fault.New(fault.NotFound, "There is no such group, or you are not in it.")
	// ErrNotLeader refuses a member who does not lead.
	ErrNotLeader = fault.New(fault.LeaderRequired, "Only a leader of the group can do that.")
	// ErrNoMember means that an id is not that of a member, or not of the kind that a request is for.
	ErrNoMember = fault.New(fault.NotFound, "That player is not in this group.")
)

// Role is what someone is to a group.
type Role int

// The roles, from least to most.
const (
	RoleNone Role = iota
	RoleMember
	RoleLeader
)

// Member is someone in a group, as that group sees them.
type Member struct {
	ID account.ID `json:"id"`
	// Name is a managed player's real name, and a leader's own even in kid mode.
	// For anyone else it is the one that the whole site sees.
	Name     string `json:"name"`
	Nickname string `json:"nickname"`
	Picture  int    `json:"picture"`
	Managed  bool   `json:"managed"`
	Leader   bool   `json:"leader"`
}

// Membership is a group as one of its members has it.
type Membership struct {
	Group

	Leads   bool `json:"leads"`
	Picture int  `json:"picture"`
}

// View is a group's page.
type View struct {
	Membership

	Members []Member `json:"members"`
	// JoinPath is relative to the site's address. Only a leader is given it.
	JoinPath string `json:"joinPath,omitempty"`
}

// plausible keeps text that cannot be an id or a token out of queries, since PostgreSQL refuses some.
func plausible(text string) bool { return account.Legible(text) }

// Find returns a group. The caller answers for who may see it.
func (s *Store) Find(tx *gorm.DB, groupID string) (g Group, err error) {
	if plausible(groupID) {
		err = tx.Where("id = ?", groupID).Find(&g).Error
	}
	if err == nil && g.ID == "" {
		err = ErrNoGroup
	}
	return g, err
}

// FindRole returns what an account is to a group.
func (s *Store) FindRole(tx *gorm.DB, groupID string, id account.ID) (Role, error) {
	if !plausible(groupID) {
		return RoleNone, nil
	}
	var leads []bool
	err := tx.Model(&memberRow{}).Where("group_id = ? AND account_id = ?", groupID, id).Pluck("leader", &leads).Error
	switch {
	case len(leads) == 0:
		return RoleNone, err
	case leads[0]:
		return RoleLeader, err
	}
	return RoleMember, err
}

// RequireMember refuses a stranger with [ErrNoGroup].
func (s *Store) RequireMember(tx *gorm.DB, groupID string, id account.ID) error {
	role, err := s.FindRole(tx, groupID, id)
	if err == nil && role == RoleNone {
		return ErrNoGroup
	}
	return err
}

// RequireLeader refuses a stranger with [ErrNoGroup], and any other member with [ErrNotLeader].
func (s *Store) RequireLeader(tx *gorm.DB, groupID string, id account.ID) error {
	role, err := s.FindRole(tx, groupID, id)
	switch {
	case err != nil || role == RoleLeader:
		return err
	case role == RoleMember:
		return ErrNotLeader
	}
	return ErrNoGroup
}

func (s *Store) findLed(tx *gorm.DB, groupID string, leader account.ID) (Group, error) {
	if err := s.RequireLeader(tx, groupID, leader); err != nil {
		return Group{}, err
	}
	return s.Find(tx, groupID)
}

// GuardTopic refuses a viewer who is not in the group now.
func (s *Store) GuardTopic(ctx context.Context, groupID string, viewer account.ID) error {
	return s.RequireMember(s.DB.Read(ctx), groupID, viewer)
}

// FindMembers returns everyone in a group, leaders too, in the order of their names. The caller answers for who may see them.
func (s *Store) FindMembers(tx *gorm.DB, groupID string) ([]Member, error) {
	members := []Member{}
	err := s.members(tx).Where("group_id = ?", groupID).Scan(&members).Error
	sortByName(members, func(m Member) Member { return m })
	return members, err
}

// FindMember returns one of [Store.FindMembers], or [ErrNoMember].
func (s *Store) FindMember(tx *gorm.DB, groupID string, id account.ID) (m Member, err error) {
	if err = s.members(tx).Where("group_id = ? AND account_id = ?", groupID, id).Scan(&m).Error; err == nil && m.ID == 0 {
		err = ErrNoMember
	}
	return m, err
}

// members is a query with the columns of a [Member], and a card's code.
func (s *Store) members(tx *gorm.DB) *gorm.DB {
	return tx.Table("group_members").Joins("JOIN accounts ON accounts.id = account_id").
		Select("accounts.id, nickname, managed, picture, leader, COALESCE(code, '') AS code, " +
			"CASE WHEN managed OR leader THEN accounts.name ELSE " + s.Accounts.Naming.Column() + " END AS name")
}

// sortByName puts Álvaro beside Alba, which the two databases would not agree on.
func sortByName[T any](list []T, member func(T) Member) {
	alphabet := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(list, func(a, b T) int {
		return cmp.Or(alphabet.CompareString(member(a).Name, member(b).Name), cmp.Compare(member(a).ID, member(b).ID))
	})
}

// FindGroupsOf returns the groups that an account is in, in the order that it came to them.
func (s *Store) FindGroupsOf(tx *gorm.DB, id account.ID) ([]Membership, error) {
	found := []Membership{}
	err := memberships(tx, id).Order("joined_at, groups.id").Scan(&found).Error
	return found, err
}

// FindShared returns the ids of the groups that two accounts are both in.
func (s *Store) FindShared(tx *gorm.DB, a, b account.ID) (groupIDs []string, err error) {
	err = tx.Model(&memberRow{}).Where("account_id = ? AND group_id IN (SELECT group_id FROM group_members WHERE account_id = ?)", a, b).
		Order("group_id").Pluck("group_id", &groupIDs).Error
	return groupIDs, err
}

func memberships(tx *gorm.DB, id account.ID) *gorm.DB {
	return tx.Table("group_members").Joins("JOIN groups ON groups.id = group_id").
		Select("groups.*, leader AS leads, picture").Where("account_id = ?", id)
}

// FindView returns a group's page to one of its members.
func (s *Store) FindView(ctx context.Context, groupID string, viewer account.ID) (view View, err error) {
	tx := s.DB.Read(ctx)
	if plausible(groupID) {
		err = memberships(tx, viewer).Where("group_id = ?", groupID).Scan(&view.Membership).Error
	}
	if err != nil || view.ID == "" {
		return View{}, cmp.Or[error](err, ErrNoGroup)
	}
	if view.Leads && view.JoinToken != nil {
		view.JoinPath = "join-group#" + *view.JoinToken
	}
	view.Members, err = s.FindMembers(tx, groupID)
	return view, err
}

// Person is someone who is known through a group.
type Person struct {
	ID       account.ID `json:"id"`
	Name     string     `json:"name"`
	Nickname string     `json:"nickname"`
	Picture  int        `json:"picture"`
}

// Mine is an account's groups, and everyone in them. A page lays their names over the nicknames that it is sent.
type Mine struct {
	Groups []Membership `json:"groups"`
	People []Person     `json:"people"`
}

// FindMine returns an account's groups, and whom it knows through them. Someone who is in several of them is listed once.
func (s *Store) FindMine(ctx context.Context, id account.ID) (Mine, error) {
	tx := s.DB.Read(ctx)
	groups, err := s.FindGroupsOf(tx, id)
	if err != nil {
		return Mine{}, err
	}
	people := []Person{}
	err = s.members(tx).Where("group_id IN (SELECT group_id FROM group_members WHERE account_id = ?)", id).
		Order("accounts.id, leader DESC, joined_at").Scan(&people).Error
	return Mine{groups, slices.CompactFunc(people, func(a, b Person) bool { return a.ID == b.ID })}, err
}

// Standing is what every page needs to know of an account's groups.
type Standing struct {
	InGroup      bool `json:"inGroup,omitempty"`
	MayMakeGroup bool `json:"mayMakeGroup,omitempty"`
	// KeptToGroup is set for a managed player who may play only members and the computer.
	KeptToGroup bool `json:"keptToGroup,omitempty"`
}

// FindStanding returns an account's standing.
func (s *Store) FindStanding(ctx context.Context, a account.Account) (Standing, error) {
	if a.Guest {
		return Standing{}, nil
	}
	var first Membership
	err := memberships(s.DB.Read(ctx), a.ID).Limit(1).Scan(&first).Error
	return Standing{InGroup: first.ID != "", MayMakeGroup: s.checkMaker(a) == nil, KeptToGroup: a.Managed && !first.OpenPlay}, err
}
