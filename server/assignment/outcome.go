package assignment

import (
	"cmp"
	"context"
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/group"
)

const maxTroubles = 6

// Outcome is an assignment as its group's leaders see it.
type Outcome struct {
	Assignment

	// Players has everyone who does not lead, in the order of their names.
	Players []Player `json:"players"`
	// Troubles are the parts where most went wrong, the worst first.
	Troubles []Trouble `json:"troubles"`
}

// Player is one member's progress.
type Player struct {
	Progress

	ID account.ID `json:"id"`
}

// Trouble is a part in which somebody went wrong.
type Trouble struct {
	Part

	// Players counts those who made a wrong try, or asked for a puzzle's hint or solution.
	Players    int `json:"players"`
	WrongTries int `json:"wrongTries"`
}

// FindOutcomes returns a group's assignments, newest first, to one of its leaders.
func (s *Store) FindOutcomes(ctx context.Context, groupID string, leader account.ID) ([]Outcome, error) {
	tx := s.DB.Read(ctx)
	if err := s.Groups.RequireLeader(tx, groupID, leader); err != nil {
		return nil, err
	}
	outcomes := []Outcome{}
	assignments, err := findAll(tx, groupID)
	if err != nil || len(assignments) == 0 {
		return outcomes, err
	}
	_, players, err := s.findPlayers(tx, groupID)
	if err != nil {
		return nil, err
	}
	marks, err := s.findMarks(tx, players, assignments)
	for _, a := range assignments {
		c := s.checklistOf(a)
		outcome := Outcome{c.Assignment, []Player{}, c.troubles(marks)}
		for _, id := range players {
			outcome.Players = append(outcome.Players, Player{c.progressOf(marks[id]), id})
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes, err
}

// findPlayers returns the members who do not lead, and their ids.
func (s *Store) findPlayers(tx *gorm.DB, groupID string) (players []group.Member, ids []account.ID, err error) {
	members, err := s.Groups.FindMembers(tx, groupID)
	for _, m := range members {
		if !m.Leader {
			players, ids = append(players, m), append(ids, m.ID)
		}
	}
	return players, ids, err
}

// troubles ranks by players before tries, so that one child who tries every move does not outweigh the class.
func (c checklist) troubles(all marks) []Trouble {
	found := []Trouble{}
	for _, item := range c.Items {
		for _, part := range c.parts[item] {
			if t := troubleIn(part, all); t.Players > 0 {
				found = append(found, t)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Trouble) int { return cmp.Or(b.Players-a.Players, b.WrongTries-a.WrongTries) })
	return found[:min(len(found), maxTroubles)]
}

func troubleIn(part Part, all marks) Trouble {
	t := Trouble{Part: part}
	for _, theirs := range all {
		if m := theirs[part]; m.wrongTries > 0 || m.helped {
			t.Players, t.WrongTries = t.Players+1, t.WrongTries+m.wrongTries
		}
	}
	return t
}
