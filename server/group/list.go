package group

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"gorm.io/gorm"

	"parlor/pkg/charset"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/group/roster"
)

// maxManaged is how many managed players the whole site may have.
const maxManaged = 100_000

// List is a leader's list of names, as it was pasted or as the bytes of a file.
type List struct {
	Text string `json:"list"`
	File []byte `json:"file"`
	// Answers holds the choice for each question that the preview asked, by its id.
	Answers map[string]string `json:"answers"`
	// SkipKnown leaves out the names that the group has already.
	SkipKnown bool `json:"skipKnown"`
}

// Newcomer is a name from a list as it will be stored.
type Newcomer struct {
	roster.Name

	// Numbered is set if the name was given a number, to tell it from another.
	Numbered bool `json:"numbered"`
}

// Preview is what was understood of a list.
type Preview struct {
	// Text is the list as text, which a file has been turned into.
	Text      string            `json:"list"`
	Items     []Newcomer        `json:"items"`
	Skipped   []roster.Skipped  `json:"skipped"`
	Questions []roster.Question `json:"questions"`
	// Known is how many of the list's names the group has already.
	Known int `json:"known"`
}

// read does all that needs no database, so that a write has little left to do.
func (l List) read(groupName string) (string, roster.Reading, error) {
	text := l.Text
	if l.File != nil {
		text = charset.Decode(l.File)
	}
	reading, err := roster.Read(text, groupName, l.Answers)
	if err == nil && len(reading.Names) > MaxPlayers {
		err = errFull
	}
	for i := 0; err == nil && i < len(reading.Names); i++ {
		entry := &reading.Names[i]
		name, mistake := CheckName(entry.Name)
		if mistake != nil {
			err = roster.NotAName(entry.Line, entry.Name)
		}
		entry.Name = name
	}
	return text, reading, err
}

// fit tells apart the names that are in use, and counts those that a group has already.
func fit(names []roster.Name, members []Member, skipKnown bool) (newcomers []Newcomer, known int, err error) {
	newcomers = []Newcomer{}
	before, inUse, inList := namesOf(members), namesOf(members), nameSet{}
	for _, entry := range names {
		// A list's second Ana is known if the group has an "Ana (2)".
		if before.has(inList.claim(entry.Name)) {
			if known++; skipKnown {
				continue
			}
		}
		free := inUse.claim(entry.Name)
		newcomers = append(newcomers, Newcomer{roster.Name{Line: entry.Line, Name: free}, free != entry.Name})
	}
	return newcomers, known, checkRoom(members, false, len(newcomers))
}

// PreviewList returns what [Store.AddPlayers] would do. While a question has no answer, it lists no names.
func (s *Store) PreviewList(ctx context.Context, groupID string, leader account.ID, list List) (Preview, error) {
	tx := s.DB.Read(ctx)
	g, err := s.findLed(tx, groupID, leader)
	if err != nil {
		return Preview{}, err
	}
	members, err := s.FindMembers(tx, groupID)
	if err != nil {
		return Preview{}, err
	}
	return list.preview(g.Name, members)
}

// Preview returns the people in a list that is meant for no group.
func (l List) Preview() (Preview, error) { return l.preview("", nil) }

func (l List) preview(groupName string, members []Member) (Preview, error) {
	text, reading, err := l.read(groupName)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{Text: text, Skipped: reading.Skipped, Questions: reading.Questions}
	preview.Items, preview.Known, err = fit(reading.Names, members, l.SkipKnown)
	return preview, err
}

// AddPlayers makes a managed player for every name in a list, or for none, and returns their cards in the list's order.
// A repeat of the request with the same key, unless that is empty, adds nobody and gets the same cards.
func (s *Store) AddPlayers(ctx context.Context, groupID string, leader account.ID, list List, key string) ([]Card, error) {
	named, err := s.findLed(s.DB.Read(ctx), groupID, leader)
	if err != nil {
		return nil, err
	}
	_, reading, err := list.read(named.Name)
	if err != nil {
		return nil, err
	}
	if err := reading.Unanswered(); err != nil {
		return nil, err
	}
	if key != "" {
		request, err := json.Marshal([]any{key, list})
		if err != nil {
			return nil, err
		}
		key = fmt.Sprintf("%.16x", sha256.Sum256(request))
	}
	cards := []Card{}
	err = s.lead(ctx, groupID, leader, func(tx *gorm.DB, g Group) error {
		if key != "" {
			err := s.members(tx).Where("group_id = ? AND request_key = ?", groupID, key).Order("accounts.id").Scan(&cards).Error
			if err != nil || len(cards) > 0 {
				return err
			}
		}
		members, err := s.FindMembers(tx, groupID)
		if err != nil {
			return err
		}
		newcomers, _, err := fit(reading.Names, members, list.SkipKnown)
		if err != nil {
			return err
		}
		for _, newcomer := range newcomers {
			card, err := s.addPlayer(tx, g, newcomer.Name.Name, freePicture(members), key)
			if err != nil {
				return err
			}
			cards, members = append(cards, card), append(members, card.Member)
		}
		return checkSiteRoom(tx)
	})
	return cards, err
}

func (s *Store) addPlayer(tx *gorm.DB, g Group, name string, picture int, key string) (Card, error) {
	player, err := s.Accounts.CreateManaged(tx, name, !g.ShowNames)
	if err != nil {
		return Card{}, err
	}
	code, err := freeCode(tx)
	if err != nil {
		return Card{}, err
	}
	row := memberRow{GroupID: g.ID, AccountID: player.ID, Picture: picture, Code: &code, RequestKey: key, JoinedAt: player.CreatedAt}
	return Card{Member{ID: player.ID, Name: name, Nickname: player.Nickname, Picture: picture, Managed: true}, code}, tx.Create(&row).Error
}

// checkSiteRoom follows the making of the accounts, which writes take turns at, so its count holds.
func checkSiteRoom(tx *gorm.DB) error {
	var cards int64
	err := tx.Model(&memberRow{}).Where("code IS NOT NULL").Count(&cards).Error
	if err == nil && cards > maxManaged {
		return fault.New(fault.Busy, "This site has no room for more players. Ask whoever runs it.")
	}
	return err
}
