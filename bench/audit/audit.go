// Package audit checks a stopped site's database, on SQLite or PostgreSQL, against itself and against what its
// players were told. It also proves that each check can fail.
package audit

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// maxRowsShown is how many of the rows that break a rule are named.
const maxRowsShown = 10

// Rule says that a query gives certain rows, each as often, in any order.
type Rule struct {
	Name, Query string
	// Equals is a second query that gives those rows. Without it they are Rows, each made by [Row].
	Equals string
	Rows   []string
	// Damage is a statement that must break the rule.
	Damage string
}

// Row writes values as a query's row is written.
func Row(values ...any) string { return strings.TrimSuffix(fmt.Sprintln(values...), "\n") }

// Check fails unless every rule holds, and no longer holds after its damage, which is then undone.
func Check(ctx context.Context, database *sql.DB, rules []Rule) (failed error) {
	for _, rule := range rules {
		if err := rule.check(ctx, database); err != nil {
			failed = errors.Join(failed, fmt.Errorf("%s: %w", rule.Name, err))
		}
	}
	return failed
}

func (r Rule) check(ctx context.Context, database *sql.DB) (err error) {
	tx, err := database.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, tx.Rollback()) }()
	if wrong, err := r.findWrongRows(ctx, tx); err != nil {
		return err
	} else if len(wrong) > 0 {
		return fmt.Errorf("%d rows differ, such as\n\t%s", len(wrong), strings.Join(wrong[:min(len(wrong), maxRowsShown)], "\n\t"))
	}
	if _, err := tx.ExecContext(ctx, r.Damage); err != nil {
		return err
	}
	if wrong, err := r.findWrongRows(ctx, tx); err != nil || len(wrong) > 0 {
		return err
	}
	return errors.New("it still holds after its damage, so it proves nothing; perhaps too little was played")
}

func (r Rule) findWrongRows(ctx context.Context, tx *sql.Tx) (wrong []string, err error) {
	wanted := r.Rows
	if r.Equals != "" {
		if wanted, err = findRows(ctx, tx, r.Equals); err != nil {
			return nil, err
		}
	}
	found, err := findRows(ctx, tx, r.Query)
	if err != nil {
		return nil, err
	}
	surplus := map[string]int{}
	for _, row := range found {
		surplus[row]++
	}
	for _, row := range wanted {
		surplus[row]--
	}
	maps.DeleteFunc(surplus, func(_ string, count int) bool { return count == 0 })
	for _, row := range slices.Sorted(maps.Keys(surplus)) {
		wrong = append(wrong, fmt.Sprintf("%+d × %s", surplus[row], row))
	}
	return wrong, nil
}

func findRows(ctx context.Context, tx *sql.Tx, query string) (found []string, err error) {
	rows, err := tx.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	values, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range into {
		into[i] = &values[i]
	}
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return nil, err
		}
		found = append(found, Row(values...))
	}
	return found, rows.Err()
}
