package group

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/match"
)

// Each change in this file is made to all of the players that it is asked for, or to none.

// findPlayers returns the cards of some managed players, each once. It fails if any id is not one of the group's.
func (s *Store) findPlayers(tx *gorm.DB, groupID string, ids []account.ID) (cards []Card, err error) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	err = s.members(tx).Where("group_id = ? AND managed AND account_id IN ?", groupID, ids).Order("accounts.id").Scan(&cards).Error
	if err == nil && len(cards) < len(ids) {
		err = ErrNoMember
	}
	return cards, err
}

// Move takes managed players to another group of the same leader. They keep their cards, logins and
// history, and their names and pictures unless someone there has the same.
func (s *Store) Move(ctx context.Context, groupID string, leader account.ID, ids []account.ID, toID string) error {
	move := func(tx *gorm.DB, _ Group) error {
		to, err := s.findLed(tx, toID, leader)
		if toID == groupID || fault.Is(err, fault.NotFound) || fault.Is(err, fault.LeaderRequired) {
			return fault.Field("to", "invalid", "Choose another group that you lead.")
		} else if err != nil {
			return err
		}
		cards, err := s.findPlayers(tx, groupID, ids)
		if err != nil {
			return err
		}
		members, err := s.FindMembers(tx, toID)
		if err != nil {
			return err
		}
		if err := checkRoom(members, false, len(cards)); err != nil {
			return err
		}
		names := namesOf(members)
		for _, card := range cards {
			if card.Name = names.claim(card.Name); hasPicture(members, card.Picture) {
				card.Picture = freePicture(members)
			}
			if err := s.moveOne(tx, groupID, to, card); err != nil {
				return err
			}
			members = append(members, card.Member)
		}
		return s.Bus.Touch(tx, Topic(toID))
	}
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := Lock(tx, groupID, toID); err != nil {
			return err
		}
		return s.leadWithin(tx, groupID, leader, move)
	})
}

func (s *Store) moveOne(tx *gorm.DB, fromID string, to Group, card Card) error {
	if err := s.Accounts.RenameManaged(tx, card.ID, card.Name); err != nil {
		return err
	}
	if err := s.remove(tx, fromID, card.ID); err != nil {
		return err
	}
	row := memberRow{GroupID: to.ID, AccountID: card.ID, Picture: card.Picture, Code: &card.Code, JoinedAt: s.Clock.Now().UnixMilli()}
	if err := tx.Create(&row).Error; err != nil {
		return err
	}
	return s.applyRules(tx, to, card.ID)
}

// Released is a player whose account has become their own.
type Released struct {
	ID   account.ID `json:"id"`
	Name string     `json:"name"`
	// Link is where they choose a name and a password. Its token is their card's code, so the card leads there too.
	Link account.ResetLink `json:"link"`
}

// Release takes managed players out of a group as ordinary accounts, with their history.
func (s *Store) Release(ctx context.Context, groupID string, leader account.Account, ids []account.ID) (released []Released, err error) {
	err = s.lead(ctx, groupID, leader.ID, func(tx *gorm.DB, _ Group) error {
		if !leader.Admin && !s.Settings().Registration {
			return fault.New(fault.SwitchedOff, "This site takes no new accounts. Ask whoever runs it.")
		}
		cards, err := s.findPlayers(tx, groupID, ids)
		if err != nil {
			return err
		}
		for _, card := range cards {
			link, err := s.Accounts.Release(tx, card.ID, card.Code)
			if err != nil {
				return err
			}
			if err := match.ForgetTypedNames(tx, card.ID); err != nil {
				return err
			}
			if err := s.remove(tx, groupID, card.ID); err != nil {
				return err
			}
			released = append(released, Released{card.ID, card.Name, link})
		}
		return nil
	})
	return released, err
}

// DeletePlayers deletes managed players, and all their data.
func (s *Store) DeletePlayers(ctx context.Context, groupID string, leader account.ID, ids []account.ID) error {
	return s.lead(ctx, groupID, leader, func(tx *gorm.DB, _ Group) error {
		cards, err := s.findPlayers(tx, groupID, ids)
		for i := 0; err == nil && i < len(cards); i++ {
			err = s.Accounts.DeleteWithin(tx, cards[i].ID)
		}
		return err
	})
}

// FindPlayer returns a managed player's account to one of their leaders.
func (s *Store) FindPlayer(ctx context.Context, groupID string, leader, id account.ID) (account.Account, error) {
	tx := s.DB.Read(ctx)
	if err := s.RequireLeader(tx, groupID, leader); err != nil {
		return account.Account{}, err
	}
	if _, err := s.findCard(tx, groupID, id); err != nil {
		return account.Account{}, err
	}
	return s.Accounts.Find(ctx, id)
}
