package group

import (
	"slices"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

// Lock keeps some groups as they are until the write ends, with their members, screens, PINs and assignments.
func Lock(tx *gorm.DB, groupIDs ...string) (err error) {
	for _, id := range slices.Sorted(slices.Values(groupIDs)) {
		if err == nil && plausible(id) {
			err = db.LockRows(tx, "groups", "id = ?", id)
		}
	}
	return err
}

// LockAsLeader is [Lock] and then [Store.RequireLeader], with which a leader's write begins.
func (s *Store) LockAsLeader(tx *gorm.DB, groupID string, id account.ID) error {
	if err := Lock(tx, groupID); err != nil {
		return err
	}
	return s.RequireLeader(tx, groupID, id)
}

func lockGroupsOf(tx *gorm.DB, id account.ID) error {
	return db.LockRows(tx, "groups", "id IN (SELECT group_id FROM group_members WHERE account_id = ?)", id)
}

func lockInvited(tx *gorm.DB, token string) error {
	if !plausible(token) {
		return nil
	}
	return db.LockRows(tx, "groups", "join_token = ?", token)
}

// lockPlayers locks the accounts of a group's managed players, all at once and so in order, and returns their ids.
func lockPlayers(tx *gorm.DB, groupID string) (ids []account.ID, err error) {
	if err := tx.Model(&memberRow{}).Where("group_id = ? AND code IS NOT NULL", groupID).Pluck("account_id", &ids).Error; err != nil {
		return nil, err
	}
	return ids, account.Lock(tx, ids...)
}
