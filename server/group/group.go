// Package group keeps families, classes and clubs: who leads each, who has joined it, and its managed players,
// who have a card in place of a password. It is the only package that shows anyone a private player's real name.
package group

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/config"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/match"
)

// idLength gives 80 random bits.
const idLength = 16

// Kind is what a group is for. It sets the defaults, and what the pages offer.
type Kind string

// The kinds of group.
const (
	Family Kind = "family"
	Class  Kind = "class"
	Club   Kind = "club"
)

// Group is a family, class or club.
type Group struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Kind     Kind   `json:"kind"`
	TimeZone string `json:"timeZone"`
	// ShowNames lets the whole site see the managed players' real names.
	ShowNames bool `json:"showNames"`
	// OpenPlay lets the managed players play anyone.
	OpenPlay bool `json:"openPlay"`

	JoinToken *string `json:"-"`
	CreatedAt int64   `json:"-"`
}

// Location returns the group's time zone.
func (g Group) Location() (*time.Location, error) { return time.LoadLocation(g.TimeZone) }

// Config is what a [Store] works with.
type Config struct {
	DB       *db.DB
	Bus      *bus.Bus
	Clock    *clock.Clock
	Accounts *account.Store
	Referee  *match.Referee
	Settings func() config.Config
}

// Store finds and changes groups. Its On methods must be called before it is used.
type Store struct {
	Config

	beforeMemberLeft, onMemberLeft, onCardReplaced []Subscriber
}

// Subscriber hears of something that happens to a member, inside that commit. Its error undoes it.
type Subscriber func(tx *gorm.DB, groupID string, id account.ID) error

// NewStore returns the groups of a database, and has the referee keep their players to their groups.
func NewStore(config Config) *Store {
	config.Referee.AddSeatRule(keepToGroup)
	return &Store{Config: config}
}

// BeforeMemberLeft runs before every subscriber of [Store.OnMemberLeft], any of which
// may lock the member's account. It is for a subject whose own locks must come first.
func (s *Store) BeforeMemberLeft(lock Subscriber) {
	s.beforeMemberLeft = append(s.beforeMemberLeft, lock)
}

// OnMemberLeft subscribes to a member leaving, or being removed, moved, released or deleted, also with
// their whole group. It runs just before their row goes.
func (s *Store) OnMemberLeft(subscriber Subscriber) {
	s.onMemberLeft = append(s.onMemberLeft, subscriber)
}

// OnCardReplaced subscribes to a managed player getting a new card.
func (s *Store) OnCardReplaced(subscriber Subscriber) {
	s.onCardReplaced = append(s.onCardReplaced, subscriber)
}

func tell(tx *gorm.DB, subscribers []Subscriber, groupID string, id account.ID) error {
	for _, subscriber := range subscribers {
		if err := subscriber(tx, groupID, id); err != nil {
			return err
		}
	}
	return nil
}

// Change is what a leader sets in a group. A nil field stays as it is, or has its default in a new group.
type Change struct {
	Name      *string `json:"name"`
	Kind      Kind    `json:"kind" validate:"omitempty,oneof=family class club"`
	TimeZone  *string `json:"timeZone"`
	ShowNames *bool   `json:"showNames"`
	OpenPlay  *bool   `json:"openPlay"`
}

func (c Change) applyTo(g Group) (_ Group, err error) {
	if g.Name, err = CheckName(*cmp.Or(c.Name, &g.Name)); err != nil {
		return Group{}, err
	}
	g.Kind, g.TimeZone = cmp.Or(c.Kind, g.Kind), *cmp.Or(c.TimeZone, &g.TimeZone)
	g.ShowNames, g.OpenPlay = *cmp.Or(c.ShowNames, &g.ShowNames), *cmp.Or(c.OpenPlay, &g.OpenPlay)
	if _, err := g.Location(); err != nil || g.TimeZone == "" || g.TimeZone == "Local" {
		return Group{}, fault.Field("timeZone", "invalid", "Use an IANA name, such as Europe/Madrid.")
	}
	return g, nil
}

// Create makes a group that its maker leads.
func (s *Store) Create(ctx context.Context, maker account.Account, change Change) (View, error) {
	if err := s.checkMaker(maker); err != nil {
		return View{}, err
	}
	g, err := change.applyTo(Group{
		ID: strings.ToLower(rand.Text()[:idLength]), Kind: Class, TimeZone: "UTC", ShowNames: change.Kind == Family,
		CreatedAt: s.Clock.Now().UnixMilli(),
	})
	if err != nil {
		return View{}, err
	}
	err = s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Create(&g).Error; err != nil {
			return err
		}
		return s.admit(tx, g.ID, maker.ID, true)
	})
	if err != nil {
		return View{}, err
	}
	return s.FindView(ctx, g.ID, maker.ID)
}

func (s *Store) checkMaker(maker account.Account) error {
	if err := checkRegistered(maker); err != nil {
		return err
	}
	if !maker.Admin && !s.Settings().OpenGroups {
		return fault.New(fault.AdminRequired, "Only an administrator can make a group on this site.")
	}
	return nil
}

// Alter makes the whole of a change to a group, or none of it.
func (s *Store) Alter(ctx context.Context, groupID string, leader account.ID, change Change) error {
	return s.lead(ctx, groupID, leader, func(tx *gorm.DB, before Group) error {
		g, err := change.applyTo(before)
		if err != nil {
			return err
		}
		if err := tx.Select("*").Updates(&g).Error; err != nil || g.ShowNames == before.ShowNames && g.OpenPlay == before.OpenPlay {
			return err
		}
		players, err := lockPlayers(tx, groupID)
		for i := 0; err == nil && i < len(players); i++ {
			err = s.applyRules(tx, g, players[i])
		}
		return err
	})
}

// Delete deletes a group, and its managed players with all their data. Everyone else only leaves it.
func (s *Store) Delete(ctx context.Context, groupID string, leader account.ID) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := s.LockAsLeader(tx, groupID, leader); err != nil {
			return err
		}
		return s.dissolve(tx, groupID)
	})
}

func (s *Store) dissolve(tx *gorm.DB, groupID string) error {
	members, err := s.FindMembers(tx, groupID)
	if err != nil {
		return err
	}
	for _, m := range members {
		if m.Managed {
			err = s.Accounts.DeleteWithin(tx, m.ID)
		} else {
			err = s.remove(tx, groupID, m.ID)
		}
		if err != nil {
			return err
		}
	}
	if err := tx.Delete(&Group{ID: groupID}).Error; err != nil {
		return err
	}
	return bus.DropTopic(tx, Topic(groupID))
}

// lead makes a change that only a leader may, and tells the group's open pages of it.
func (s *Store) lead(ctx context.Context, groupID string, leader account.ID, change func(tx *gorm.DB, g Group) error) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error { return s.leadWithin(tx, groupID, leader, change) })
}

func (s *Store) leadWithin(tx *gorm.DB, groupID string, leader account.ID, change func(tx *gorm.DB, g Group) error) error {
	if err := s.LockAsLeader(tx, groupID, leader); err != nil {
		return err
	}
	g, err := s.Find(tx, groupID)
	if err != nil {
		return err
	}
	if err := change(tx, g); err != nil {
		return err
	}
	return s.Bus.Touch(tx, Topic(groupID))
}
