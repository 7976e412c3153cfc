// Package report tells a group's leaders how it goes: who is on, the boards that are in play, and a table of results.
//
// All that a managed player does is done in their group. Of someone with an account of their own,
// it knows only their visits to the group's page and their games with other members.
package report

import (
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/group"
	"parlor/server/match"
)

// anyGroup is the group_id of a managed player's rows, which follow them from group to group.
const anyGroup = ""

// Config is what a [Report] works with.
type Config struct {
	DB       *db.DB
	Clock    *clock.Clock
	Groups   *group.Store
	Referee  *match.Referee
	Presence Presence
}

// Report keeps and shows what is done in groups. [Report.AddColumn] must be called before it is used.
type Report struct {
	Config

	columns []Column
}

// New returns a report that is subscribed to the referee and the groups, and adds its job to the clock.
func New(config Config) *Report {
	r := &Report{Config: config}
	r.Referee.OnEnd(r.recordEnding)
	r.Groups.OnMemberLeft(forget)
	r.Clock.Every(noteVisitsEvery, "noting the visits of groups' players", r.noteVisits).AlsoAtStop()
	return r
}

// findLed returns a group and all its members, to one of its leaders.
func (r *Report) findLed(tx *gorm.DB, groupID string, leader account.ID) (group.Group, []group.Member, error) {
	if err := r.Groups.RequireLeader(tx, groupID, leader); err != nil {
		return group.Group{}, nil, err
	}
	g, err := r.Groups.Find(tx, groupID)
	if err != nil {
		return group.Group{}, nil, err
	}
	members, err := r.Groups.FindMembers(tx, groupID)
	return g, members, err
}

// rowsOf selects from one of this package's tables what a group may see.
func rowsOf(tx *gorm.DB, table, groupID string) *gorm.DB {
	return tx.Table(table).Where("account_id IN (SELECT account_id FROM group_members WHERE group_id = ?) AND group_id IN (?, ?)",
		groupID, groupID, anyGroup)
}

// forget erases what a group knew of someone who leaves it. A managed player who only moves keeps their rows.
func forget(tx *gorm.DB, groupID string, id account.ID) error {
	// A game that is ending may still count them as a member.
	if err := account.Lock(tx, id); err != nil {
		return err
	}
	for _, table := range []string{"report_days", "report_visits"} {
		err := tx.Table(table).Where("account_id IN (SELECT id FROM accounts WHERE id = ? AND NOT managed) AND group_id IN (?, ?)",
			id, groupID, anyGroup).Delete(nil).Error
		if err != nil {
			return err
		}
	}
	return nil
}

// Holder exports and erases what leaders can see of a person.
func (r *Report) Holder() account.Holder {
	return account.Holder{
		Tables: map[string]account.Eraser{"report_days": account.InBatches("group_id, day, game"), "report_visits": account.ByForeignKey},
		Export: func(ctx context.Context, archive *account.Archive, id account.ID) {
			export[day](archive, "group-results.json", r.DB.Read(ctx).Table("report_days").Where("account_id = ?", id).Order("day, group_id, game"))
			export[visit](archive, "group-visits.json", r.DB.Read(ctx).Table("report_visits").Where("account_id = ?", id).Order("group_id"))
		},
	}
}

// export adds a file with a query's rows, unless it has none, as for anyone who is in no group.
func export[Row any](archive *account.Archive, name string, query *gorm.DB) {
	var rows []Row
	if err := query.Scan(&rows).Error; err != nil || len(rows) > 0 {
		archive.AddJSON(name, func() (any, error) { return rows, err })
	}
}
