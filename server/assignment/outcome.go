package assignment

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/group"
	"parlor/server/report"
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
	return s.findOutcomes(tx, groupID)
}

func (s *Store) findOutcomes(tx *gorm.DB, groupID string) ([]Outcome, error) {
	outcomes := []Outcome{}
	assignments, err := findAll(tx, groupID)
	if err != nil || len(assignments) == 0 {
		return outcomes, err
	}
	members, err := s.Groups.FindMembers(tx, groupID)
	if err != nil {
		return nil, err
	}
	var players []account.ID
	for _, m := range members {
		if !m.Leader {
			players = append(players, m.ID)
		}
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

// Column counts the assignments that each player finished in a period. A group that has none has no such column.
func (s *Store) Column() report.Column {
	return report.Column{Key: "assignments", Heading: "Assignments done", Find: s.countFinished}
}

func (s *Store) countFinished(ctx context.Context, g group.Group, period report.Period) (map[account.ID]int, error) {
	zone, err := g.Location()
	if err != nil {
		return nil, err
	}
	outcomes, err := s.findOutcomes(s.DB.Read(ctx), g.ID)
	counts := map[account.ID]int{}
	for _, outcome := range outcomes {
		for _, p := range outcome.Players {
			count, day := counts[p.ID], time.UnixMilli(p.finishedAt).In(zone).Format(time.DateOnly)
			if p.finishedAt != 0 && period.From <= day && day <= period.To {
				count++
			}
			counts[p.ID] = count
		}
	}
	return counts, err
}
