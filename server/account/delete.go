package account

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"parlor/server/bus"
)

const (
	// If a server stops in the middle of erasing an account, any server takes it up within this time.
	eraseEvery = time.Minute
	// Most accounts are wholly erased within this many writes, before their deletion is answered.
	writesBeforeAnswer = 32
)

var errLeftToJob = errors.New("the rest is left to the job")

// Delete ends an account's logins and takes its name away, in one commit. It then has each [Holder]
// erase the rest, which for a long history goes on in the background. It refuses the last administrator.
func (s *Store) Delete(ctx context.Context, id ID) error { return s.DeleteAsAdmin(ctx, id, 0) }

// DeleteAsAdmin is [Store.Delete] by an administrator, who is the heir in each [Holder]'s Depart.
func (s *Store) DeleteAsAdmin(ctx context.Context, id, admin ID) error {
	err := s.write(ctx, func(tx *gorm.DB) error { return s.markDeleted(tx, id, admin) })
	if err == nil {
		s.beginErasing(ctx, id)
	}
	return err
}

// beginErasing erases a deleted account, or as much of it as an answer can wait for.
func (s *Store) beginErasing(ctx context.Context, id ID) {
	writes := 0
	err := s.erase(ctx, id, func(ctx context.Context, change func(*gorm.DB) error) error {
		if writes++; writes > writesBeforeAnswer {
			return errLeftToJob
		}
		return s.db.Write(ctx, change)
	})
	if err != nil {
		s.erasing.RunWithin(0) // which also reports a failure that lasts
	}
}

func (s *Store) markDeleted(tx *gorm.DB, id, heir ID) error {
	if err := s.lockWithHoldings(tx, id); err != nil {
		return err
	}
	if err := keepAnAdmin(tx, id); err != nil {
		return err
	}
	for _, holder := range s.holders {
		if holder.Depart == nil {
			continue
		}
		if err := holder.Depart(tx, id, heir); err != nil {
			return err
		}
	}
	// Other keys are in lower case, so no name can lead to this one.
	key := "DELETED " + id.String()
	if err := tx.Select("*").Updates(&Account{ID: id, NameKey: key, LookKey: key, Disabled: true, Deleted: true}).Error; err != nil {
		return err
	}
	if err := s.endAllAccess(tx, id, accountDeleted); err != nil {
		return err
	}
	return s.bus.Touch(tx, AdminTopic)
}

func (s *Store) eraseDeleted(ctx context.Context) error {
	var ids []ID
	err := s.db.Read(ctx).Model(&Account{}).Where("deleted").Pluck("id", &ids).Error
	for _, id := range ids {
		err = errors.Join(err, s.erase(ctx, id, s.db.WriteGently))
	}
	return err
}

// erase removes the account's own row last, since that is what says that there is work left.
func (s *Store) erase(ctx context.Context, id ID, write Write) error {
	for _, holder := range s.holders {
		if holder.Leave == nil {
			continue
		}
		if err := holder.Leave(ctx, id); err != nil {
			return err
		}
	}
	for _, holder := range s.holders {
		for table, erase := range holder.Tables {
			if err := erase(ctx, table, id, write); err != nil {
				return err
			}
		}
	}
	return write(ctx, func(tx *gorm.DB) error {
		if err := Lock(tx, id); err != nil {
			return err
		}
		if err := bus.DropTopic(tx, bus.AccountTopic(id)); err != nil {
			return err
		}
		return tx.Delete(&Account{}, id).Error
	})
}
