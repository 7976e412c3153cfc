package report

import (
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/score"
	"parlor/server/table"
)

// Counts are someone's results.
type Counts struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// day is one person's results at one game on a date in their group's time zone.
type day struct {
	Counts

	GroupID string `json:"group,omitempty"`
	Day     string `json:"day"`
	Game    string `json:"game"`
}

type membership struct {
	AccountID         account.ID
	GroupID, TimeZone string
	Managed           bool
}

// scope is the group_id of the member's rows.
func (m membership) scope() string {
	if m.Managed {
		return anyGroup
	}
	return m.GroupID
}

// creditedIn returns the accounts whose results some seats are.
func creditedIn(seats []table.Seat) (ids []account.ID) {
	for _, s := range seats {
		if id := s.Credited(); id != 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// amongMembers reports whether a match is one between several members of a group, and nobody from outside it.
func amongMembers(credited []account.ID, isMember func(account.ID) bool) bool {
	return len(credited) > 1 && !slices.ContainsFunc(credited, func(id account.ID) bool { return !isMember(id) })
}

// recordEnding counts a match for each player in each group that it was played in, within the commit that ends it.
func (r *Report) recordEnding(tx *gorm.DB, ending table.Ending) error {
	credited := creditedIn(ending.Seats)
	if ending.Result.Void() || len(credited) == 0 {
		return nil
	}
	var memberships []membership
	var row membership
	err := db.Select(tx, `
		SELECT account_id, group_id, time_zone, managed FROM group_members
		JOIN groups ON groups.id = group_id JOIN accounts ON accounts.id = account_id WHERE account_id IN ?`, db.List(credited),
	).Each(func() { memberships = append(memberships, row) }, &row.AccountID, &row.GroupID, &row.TimeZone, &row.Managed)
	if err != nil {
		return err
	}
	for _, m := range memberships {
		isMember := func(id account.ID) bool {
			return slices.ContainsFunc(memberships, func(other membership) bool { return other.AccountID == id && other.GroupID == m.GroupID })
		}
		if !m.Managed && !amongMembers(credited, isMember) {
			continue
		}
		if err := r.count(tx, m, ending); err != nil {
			return err
		}
	}
	return nil
}

func (r *Report) count(tx *gorm.DB, m membership, ending table.Ending) error {
	zone, err := time.LoadLocation(m.TimeZone)
	if err != nil {
		return err
	}
	seat := ending.Seats[slices.IndexFunc(ending.Seats, func(s table.Seat) bool { return s.Credited() == m.AccountID })]
	counts := map[score.Outcome]int{score.OutcomeOf(ending, seat): 1}
	// A match may end by its clock, days after its player was last here.
	if r.Presence.SeenWithin(ending.ID, seat.PlayerID, noteVisitsEvery) {
		if err := storeVisit(tx, m.AccountID, m.scope(), ending.ActiveAt.Wall); err != nil {
			return err
		}
	}
	return db.Queue(tx, `
		INSERT INTO report_days (account_id, group_id, day, game, won, drawn, lost) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (account_id, group_id, day, game) DO UPDATE SET
			won = report_days.won + excluded.won, drawn = report_days.drawn + excluded.drawn, lost = report_days.lost + excluded.lost`,
		m.AccountID, m.scope(), time.UnixMilli(ending.ActiveAt.Wall).In(zone).Format(time.DateOnly), ending.Game,
		counts[score.Won], counts[score.Drawn], counts[score.Lost])
}
