package brushing

import (
	"context"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/group"
)

// Chart is one person's week.
type Chart struct {
	ID   account.ID `json:"id"`
	Name string     `json:"name"`
	// Picture is a managed player's.
	Picture  *int   `json:"picture,omitempty"`
	CanTick  bool   `json:"canTick"`
	TimeZone string `json:"timeZone"`
	// Today and Part are the place that a brushing would tick now.
	Today  string `json:"today"`
	Part   Part   `json:"part"`
	Streak int    `json:"streak"`
	Days   [7]Day `json:"days"`
}

// Day is a date's two places on a chart.
type Day struct {
	Day     string `json:"day"`
	Morning bool   `json:"morning"`
	Evening bool   `json:"evening"`
}

// FindCharts returns a week of the charts of a group's managed players, to its leader.
// With no group, it returns those of the families that the caller leads, and then their own.
func (s *Store) FindCharts(ctx context.Context, caller Caller, groupID string, weeksAgo int) ([]Chart, error) {
	tx := s.DB.Read(ctx)
	if groupID != "" {
		if err := s.Groups.RequireLeader(tx, groupID, caller.ID); err != nil {
			return nil, err
		}
	}
	groups, err := s.Groups.FindGroupsOf(tx, caller.ID)
	if err != nil {
		return nil, err
	}
	charts := []Chart{}
	own, ownZone := Chart{ID: caller.ID, Name: caller.Name, CanTick: !caller.Managed}, caller.Zone
	for _, g := range groups {
		zone, err := g.Location()
		if err != nil {
			return nil, err
		}
		if caller.Managed {
			own.Picture, ownZone = &g.Picture, zone
		}
		if g.ID == groupID || groupID == "" && g.Leads && g.Kind == group.Family {
			children, err := s.findChildren(tx, g.ID, zone, weeksAgo)
			if err != nil {
				return nil, err
			}
			charts = append(charts, children...)
		}
	}
	if groupID != "" {
		return charts, nil
	}
	charts = append(charts, own)
	return charts, s.fill(tx, charts[len(charts)-1:], ownZone, weeksAgo)
}

func (s *Store) findChildren(tx *gorm.DB, groupID string, zone *time.Location, weeksAgo int) (charts []Chart, err error) {
	members, err := s.Groups.FindMembers(tx, groupID)
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		if m.Managed {
			charts = append(charts, Chart{ID: m.ID, Name: m.Name, Picture: &m.Picture, CanTick: true})
		}
	}
	return charts, s.fill(tx, charts, zone, weeksAgo)
}

// fill gives charts that share a time zone their week and their streak.
func (s *Store) fill(tx *gorm.DB, charts []Chart, zone *time.Location, weeksAgo int) error {
	now := slotAt(s.Clock.Now(), zone)
	first := monday(now.day, weeksAgo)
	ids := make([]account.ID, len(charts))
	for i, chart := range charts {
		ids[i] = chart.ID
	}
	type place struct {
		AccountID account.ID
		Day       string
		Part      Part
	}
	var inWeek, fullDays []place
	if err := ticks(tx, ids, dateOf(first), dateOf(first.AddDate(0, 0, 6))).Select("account_id, day, part").Scan(&inWeek).Error; err != nil {
		return err
	}
	err := ticks(tx, ids, dateOf(monday(now.day, MaxWeeksAgo)), dateOf(now.day)).
		Select("account_id, day").Group("account_id, day").Having("COUNT(*) = 2").Order("day DESC").Scan(&fullDays).Error
	if err != nil {
		return err
	}
	ticked, full := map[place]bool{}, map[account.ID][]string{}
	for _, p := range inWeek {
		ticked[p] = true
	}
	for _, p := range fullDays {
		full[p.AccountID] = append(full[p.AccountID], p.Day)
	}
	for i := range charts {
		c := &charts[i]
		c.TimeZone, c.Today, c.Part, c.Streak = zone.String(), dateOf(now.day), now.part, streak(full[c.ID], now.day)
		for n := range c.Days {
			day := dateOf(first.AddDate(0, 0, n))
			c.Days[n] = Day{day, ticked[place{c.ID, day, Morning}], ticked[place{c.ID, day, Evening}]}
		}
	}
	return nil
}

// ticks is a query for some people's ticks from one day to another, both included.
func ticks(tx *gorm.DB, ids []account.ID, first, last string) *gorm.DB {
	return tx.Table("brushings").Where("account_id IN ? AND day BETWEEN ? AND ? AND brushed", ids, first, last)
}

// CountTicks returns the number of mornings and evenings on which a person has ever brushed.
func (s *Store) CountTicks(ctx context.Context, id account.ID) (count int, err error) {
	err = s.DB.Read(ctx).Table("brushings").Select("COUNT(*)").Where("account_id = ? AND brushed", id).Scan(&count).Error
	return count, err
}
