package screen

import (
	"context"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/group"
)

// Label is what a screen says of itself.
type Label struct {
	Number    int        `json:"number"`
	GroupID   string     `json:"groupId"`
	GroupName string     `json:"groupName"`
	GroupKind group.Kind `json:"groupKind"`
}

// FindLabel returns a screen's label.
func (s *Store) FindLabel(ctx context.Context, screen Screen) (Label, error) {
	g, err := s.Groups.Find(s.DB.Read(ctx), screen.GroupID)
	return Label{screen.Number, g.ID, g.Name, g.Kind}, err
}

// Player is someone who can be picked by their picture.
type Player struct {
	group.Person

	NeedsPIN bool `json:"needsPin"`
}

// Choice is "Who's playing?".
type Choice struct {
	Label

	Players []Player `json:"players"`
}

// FindChoice returns the players that a screen offers.
func (s *Store) FindChoice(ctx context.Context, screen Screen) (Choice, error) {
	label, err := s.FindLabel(ctx, screen)
	if err != nil {
		return Choice{}, err
	}
	players, err := s.findPlayers(s.DB.Read(ctx), screen.GroupID)
	choice := Choice{label, make([]Player, len(players))}
	for i, player := range players {
		choice.Players[i] = Player{player.Person, player.PIN != nil}
	}
	return choice, err
}

// PlayerWithPIN is a player as their leader sees them.
type PlayerWithPIN struct {
	group.Person

	PIN PIN `json:"pin,omitempty"`
	// Locked is set while they must wait after too many wrong tries.
	Locked bool `json:"locked"`
}

// findPlayers returns a group's managed players, in the order of their names.
func (s *Store) findPlayers(tx *gorm.DB, groupID string) ([]PlayerWithPIN, error) {
	var stored []picturePin
	if err := pinsOf(tx, groupID).Find(&stored).Error; err != nil {
		return nil, err
	}
	pins := make(map[account.ID]picturePin, len(stored))
	for _, pin := range stored {
		pins[pin.AccountID] = pin
	}
	members, err := s.Groups.FindMembers(tx, groupID)
	players := []PlayerWithPIN{}
	for _, m := range members {
		if m.Managed {
			person := group.Person{ID: m.ID, Name: m.Name, Picture: m.Picture}
			players = append(players, PlayerWithPIN{person, pins[m.ID].Pin, pins[m.ID].WaitUntil > s.now()})
		}
	}
	return players, err
}

// Summary is a screen as its leader sees it.
type Summary struct {
	account.Device

	ID     int64 `json:"id"`
	Number int   `json:"number"`
	// PlayerID is whoever is logged in on it.
	PlayerID account.ID `json:"playerId,omitempty"`
	// VisitedAt may be behind by a quarter of an hour.
	VisitedAt time.Time `json:"visitedAt"`
	// Current marks the device that asked.
	Current bool `json:"current"`
}

// Overview is a leader's page of screens and PINs.
type Overview struct {
	Screens []Summary       `json:"screens"`
	Players []PlayerWithPIN `json:"players"`
}

// FindOverview returns a group's screens and PINs to a leader, who may be at one of them.
func (s *Store) FindOverview(ctx context.Context, groupID string, leader account.ID, current Screen) (Overview, error) {
	tx := s.DB.Read(ctx)
	if err := s.Groups.RequireLeader(tx, groupID, leader); err != nil {
		return Overview{}, err
	}
	var rows []struct {
		Screen
		PlayerID account.ID
	}
	err := s.live(tx).Joins("LEFT JOIN sessions ON sessions.id = login_id AND expires_at > ?", s.now()).
		Select("screens.*, COALESCE(account_id, 0) AS player_id").Where("group_id = ?", groupID).Order("number").Scan(&rows).Error
	if err != nil {
		return Overview{}, err
	}
	screens := make([]Summary, len(rows))
	for i, row := range rows {
		screens[i] = Summary{row.Device, row.ID, row.Number, row.PlayerID, time.UnixMilli(row.VisitedAt).UTC(), row.ID == current.ID}
	}
	players, err := s.findPlayers(tx, groupID)
	return Overview{screens, players}, err
}
