package report

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/group"
	"parlor/server/match"
	"parlor/server/table"
)

const (
	maxBoards = 60
	// A match may lie unfinished for weeks. Its board is shown only this long after an action.
	shownFor = 15 * time.Minute
)

// Now is a group at this moment.
type Now struct {
	// On are the members who are here.
	On []account.ID `json:"on"`
	// Matches are the newest of those in play, in the order that they began.
	Matches []match.Document `json:"matches"`
}

// FindNow returns to a leader who is on in a group, and what they are playing.
func (r *Report) FindNow(ctx context.Context, groupID string, leader account.ID) (Now, error) {
	tx := r.DB.Read(ctx)
	_, members, err := r.findLed(tx, groupID, leader)
	if err != nil {
		return Now{}, err
	}
	visits, err := findLastVisits(tx, groupID)
	if err != nil {
		return Now{}, err
	}
	ids, err := r.findInPlay(tx, groupID, members)
	if err != nil {
		return Now{}, err
	}
	now := Now{On: []account.ID{}}
	if now.Matches, err = r.Referee.FindAll(ctx, ids); err != nil {
		return Now{}, err
	}
	atBoard := r.atBoards(now.Matches)
	for _, m := range members {
		inGroup := m.Managed || r.Clock.Since(visits[m.ID]) < visitLasts+noteVisitsEvery
		if atBoard[m.ID] || inGroup && r.Presence.OnSite(m.ID) {
			now.On = append(now.On, m.ID)
		}
	}
	return now, nil
}

// atBoards returns whose seats are at a screen that has the match open. At a shared screen that is not their own.
func (r *Report) atBoards(matches []match.Document) map[account.ID]bool {
	here := map[account.ID]bool{}
	for _, m := range matches {
		for _, s := range m.Seats {
			if r.Presence.SeenWithin(m.ID, s.PlayerID, 0) {
				here[s.Credited()] = true
			}
		}
	}
	return here
}

type seatRow struct {
	table.Seat

	MatchID string
}

// findInPlay returns the ids of the matches that are being played in a group.
func (r *Report) findInPlay(tx *gorm.DB, groupID string, members []group.Member) ([]string, error) {
	var rows []seatRow
	err := tx.Raw(`
		SELECT seats.* FROM matches JOIN seats ON seats.match_id = matches.id
		WHERE matches.id IN (SELECT match_id FROM unfinished) AND `+match.ActiveAtSQL+` > ? AND EXISTS (
			SELECT 1 FROM seats AS own JOIN group_members ON account_id IN (own.player_id, own.member_id)
			WHERE own.match_id = matches.id AND group_id = ?)
		ORDER BY created_at, matches.id, number`, r.Clock.Instant().Site-shownFor.Milliseconds(), groupID).Scan(&rows).Error

	managed := make(map[account.ID]bool, len(members))
	for _, m := range members {
		managed[m.ID] = m.Managed
	}
	isMember := func(id account.ID) bool { _, found := managed[id]; return found }
	var ids []string
	seats := map[string][]table.Seat{}
	for _, row := range rows {
		ids, seats[row.MatchID] = append(ids, row.MatchID), append(seats[row.MatchID], row.Seat)
	}
	ids = slices.DeleteFunc(slices.Compact(ids), func(id string) bool {
		credited := creditedIn(seats[id])
		inGroup := slices.ContainsFunc(credited, func(id account.ID) bool { return managed[id] }) || amongMembers(credited, isMember)
		return !inGroup || slices.ContainsFunc(seats[id], table.Seat.Free)
	})
	return ids[max(0, len(ids)-maxBoards):], err
}
