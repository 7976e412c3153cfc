package match

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/table"
)

const (
	matchesPerPage = 100
	// One write deletes about this many rows of logs. The rest of a match costs as much as rowsBesideLog of them.
	actionsPerErase, rowsBesideLog = 250, 20
)

// Holder exports a person's matches, and takes a deleted account out of them.
func (r *Referee) Holder() account.Holder {
	return account.Holder{
		Tables: map[string]account.Eraser{
			"seats": r.erase, "matches": account.KeepID, "actions": account.KeepID, "unfinished": account.ByForeignKey,
		},
		KeepsGuests: "unfinished", Export: r.export, Leave: r.leave, Merge: r.merge,
	}
}

// leave takes an account out of its unfinished matches.
func (r *Referee) leave(ctx context.Context, id account.ID) error {
	var matchIDs []string
	if err := unfinished(r.DB.Read(ctx), id).Order("public DESC").Order(lastPlayedFirst).Pluck("id", &matchIDs).Error; err != nil {
		return err
	}
	for _, matchID := range matchIDs {
		if err := r.withdraw(ctx, matchID, id); err != nil && !errors.Is(err, ErrNoMatch) {
			return err
		}
	}
	return nil
}

// withdraw gives up each seat that an account has in a match.
func (r *Referee) withdraw(ctx context.Context, matchID string, id account.ID) (err error) {
	for more := true; more && err == nil; {
		_, err = r.Append(ctx, matchID, func(t *table.Table, _ table.Instant) (*Step, error) {
			var entry table.Entry
			if entry, more = t.Withdrawal(id); !more {
				return nil, nil
			}
			return &Step{Entry: entry}, nil
		})
	}
	return err
}

// erase deletes the matches that were an account's alone. The others stay in its
// opponents' and credited members' histories, without the names that it typed. All searching is done outside the writes.
func (r *Referee) erase(ctx context.Context, _ string, id account.ID, write account.Write) error {
	return r.eachPage(ctx, id, func(page []string) error {
		var alone []versionRow
		err := withVersions(r.DB.Read(ctx)).Where("id IN ? AND host_id = ?", page, id).
			Where("NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND (player_id NOT IN (0, ?) OR member_id <> 0))", id).
			Order("id").Find(&alone).Error
		for err == nil && len(alone) > 0 {
			var batch []string
			for rows := 0; rows < actionsPerErase && len(alone) > 0; alone = alone[1:] {
				batch, rows = append(batch, alone[0].ID), rows+rowsBesideLog+alone[0].Version
			}
			err = write(ctx, func(tx *gorm.DB) error { return tx.Delete(&matchRow{}, "id IN ?", batch).Error })
		}
		if err != nil {
			return err
		}
		return write(ctx, func(tx *gorm.DB) error { return ForgetTypedNames(tx.Where("match_id IN ?", page), id) })
	})
}

// ForgetTypedNames erases the names that an account typed for seats. A match that is going on may show them until it ends.
func ForgetTypedNames(tx *gorm.DB, id account.ID) error {
	return tx.Table("seats").Where("player_id = ? AND name <> ''", id).Update("name", "").Error
}

// eachPage visits the ids of all the matches in which an account has a seat or is credited with one, a few at a time, until visit fails.
func (r *Referee) eachPage(ctx context.Context, player account.ID, visit func(ids []string) error) error {
	if err := r.eachPageWhere(ctx, "player_id = ?", player, visit); err != nil {
		return err
	}
	// The index of members leaves out the zeros, and is used only by a query that says so.
	return r.eachPageWhere(ctx, "member_id = ? AND member_id <> 0", player, visit)
}

func (r *Referee) eachPageWhere(ctx context.Context, seated string, player account.ID, visit func(ids []string) error) error {
	for after := ""; ; {
		var ids []string
		err := r.DB.Read(ctx).Table("seats").Distinct("match_id").Where(seated, player).Where("match_id > ?", after).
			Order("match_id").Limit(matchesPerPage).Pluck("match_id", &ids).Error
		if err != nil || len(ids) == 0 {
			return err
		}
		if err := visit(ids); err != nil {
			return err
		}
		after = ids[len(ids)-1]
	}
}
