package report

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/group"
)

// Period is a run of days in a group's time zone. Both ends are in it, and are written like 2026-03-31.
type Period struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Bounds returns the first moment of the period in a group, and the first after it.
func (p Period) Bounds(g group.Group) (from, until time.Time, err error) {
	zone, err := g.Location()
	if err != nil {
		return from, until, err
	}
	from, fromErr := time.ParseInLocation(time.DateOnly, p.From, zone)
	last, toErr := time.ParseInLocation(time.DateOnly, p.To, zone)
	return from, last.AddDate(0, 0, 1), cmp.Or(fromErr, toErr)
}

// Column is a number for each player, which another subject adds to the table.
type Column struct {
	// Key names the page's heading for it: the message report.column.KEY.
	Key string
	// Heading is for the CSV file, in English.
	Heading string
	// Find reads the whole group's numbers, in as few queries for 500 players as for one. A player
	// who is left out has an empty cell, and a group for which it returns none has no such column.
	Find func(ctx context.Context, g group.Group, period Period) (map[account.ID]int, error)
}

// AddColumn adds a column after those that are there.
func (r *Report) AddColumn(column Column) { r.columns = append(r.columns, column) }

// Query chooses what a table counts. The period's ends default to the first day of all and today, and the game to every one.
type Query struct {
	Period

	Game string
}

// Table has a row for each member who does not lead, in the order of their names.
type Table struct {
	Period

	// Columns has the key of each added column.
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows"`

	headings []string
	zone     *time.Location
}

// Row is one player's line.
type Row struct {
	Counts

	ID      account.ID `json:"id"`
	Name    string     `json:"name"`
	Picture int        `json:"picture"`
	Games   int        `json:"games"`
	// LastVisit is nil for someone who has never come. It does not depend on the period.
	LastVisit *time.Time `json:"lastVisit"`
	// Values has the numbers in the added columns, by their keys.
	Values map[string]int `json:"values"`
}

// FindTable returns a group's table to one of its leaders.
func (r *Report) FindTable(ctx context.Context, groupID string, leader account.ID, q Query) (Table, error) {
	tx := r.DB.Read(ctx)
	g, members, err := r.findLed(tx, groupID, leader)
	if err != nil {
		return Table{}, err
	}
	t := Table{Columns: []string{}}
	if t.zone, err = g.Location(); err != nil {
		return Table{}, err
	}
	if q.Period, err = q.complete(r.Clock.Now().In(t.zone)); err != nil {
		return Table{}, err
	}
	t.Period = q.Period
	if t.Rows, err = r.findRows(tx, groupID, members, q); err != nil {
		return Table{}, err
	}
	for _, column := range r.columns {
		values, err := column.Find(ctx, g, q.Period)
		if err != nil {
			return Table{}, err
		}
		t.add(column, values)
	}
	return t, nil
}

// complete fills in the ends that are missing, and checks the others.
func (p Period) complete(now time.Time) (Period, error) {
	given := p
	p = Period{cmp.Or(p.From, "1970-01-01"), cmp.Or(p.To, now.Format(time.DateOnly))}
	for _, end := range [][2]string{{"from", p.From}, {"to", p.To}} {
		if _, err := time.Parse(time.DateOnly, end[1]); err != nil {
			return Period{}, fault.Field(end[0], "invalid", "Use a date such as 2026-03-31.")
		}
	}
	if given.To != "" && p.To < p.From {
		return Period{}, fault.Field("to", "out_of_range", "The last day cannot be before the first.")
	}
	return Period{p.From, max(p.From, p.To)}, nil
}

func (r *Report) findRows(tx *gorm.DB, groupID string, members []group.Member, q Query) ([]Row, error) {
	counts, err := findCounts(tx, groupID, q)
	if err != nil {
		return nil, err
	}
	visits, err := findLastVisits(tx, groupID)
	rows := []Row{}
	for _, m := range members {
		if m.Leader {
			continue
		}
		c := counts[m.ID]
		row := Row{Counts: c, ID: m.ID, Name: m.Name, Picture: m.Picture, Games: c.Won + c.Drawn + c.Lost, Values: map[string]int{}}
		if m.Managed && r.Presence.OnSite(m.ID) {
			row.LastVisit = new(r.Clock.Now().UTC().Truncate(time.Second))
		} else if at, found := visits[m.ID]; found {
			row.LastVisit = &at
		}
		rows = append(rows, row)
	}
	return rows, err
}

func findCounts(tx *gorm.DB, groupID string, q Query) (map[account.ID]Counts, error) {
	days := rowsOf(tx, "report_days", groupID).Where("day BETWEEN ? AND ?", q.From, q.To)
	if q.Game != "" {
		days = days.Where("game = ?", q.Game)
	}
	var sums []struct {
		Counts

		AccountID account.ID
	}
	err := days.Select("account_id, SUM(won) AS won, SUM(drawn) AS drawn, SUM(lost) AS lost").Group("account_id").Scan(&sums).Error
	counts := make(map[account.ID]Counts, len(sums))
	for _, sum := range sums {
		counts[sum.AccountID] = sum.Counts
	}
	return counts, err
}

func (t *Table) add(column Column, values map[account.ID]int) {
	if len(values) == 0 {
		return
	}
	t.Columns, t.headings = append(t.Columns, column.Key), append(t.headings, column.Heading)
	for _, row := range t.Rows {
		if value, found := values[row.ID]; found {
			row.Values[column.Key] = value
		}
	}
}
