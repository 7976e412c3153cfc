package puzzle

import (
	"context"
	"errors"

	"parlor/server/account"
)

// Holder exports what is kept of a person's puzzles, if anything is, and erases it with the account.
func (s *Store) Holder() account.Holder {
	return account.Holder{
		Tables: map[string]account.Eraser{
			Record{}.TableName():       account.InBatches("puzzle"),
			mistake{}.TableName():      account.InBatches("puzzle"),
			storedRating{}.TableName(): account.ByForeignKey,
		},
		KeepsGuests: Record{}.TableName(),
		// Where both have a row, the account's stands.
		Merge:  account.InOneWrite(handOver(Record{}.TableName(), "puzzle"), handOver(mistake{}.TableName(), "puzzle"), handOver(storedRating{}.TableName(), "set_name")),
		Export: s.export,
	}
}

func handOver(table, key string) string {
	return "UPDATE " + table + " SET account_id = @to WHERE account_id = @guest AND " +
		key + " NOT IN (SELECT " + key + " FROM " + table + " WHERE account_id = @to)"
}

func (s *Store) export(ctx context.Context, archive *account.Archive, id account.ID) {
	var held struct {
		Ratings  []storedRating `json:"ratings"`
		Puzzles  []Record       `json:"puzzles"`
		Mistakes []mistake      `json:"mistakes"`
	}
	find := func(rows any, order string) error {
		return s.DB.Read(ctx).Where("account_id = ?", id).Order(order).Find(rows).Error
	}
	err := errors.Join(find(&held.Ratings, "set_name"), find(&held.Puzzles, "tried_at"), find(&held.Mistakes, "noted_at"))
	if err != nil || len(held.Puzzles)+len(held.Mistakes) > 0 {
		archive.AddJSON("puzzles.json", func() (any, error) { return held, err })
	}
}
