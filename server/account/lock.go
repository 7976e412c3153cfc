package account

import (
	"gorm.io/gorm"

	"parlor/server/db"
)

// Lock keeps some accounts as they are until the write ends: meanwhile nobody else seats,
// scores, merges or deletes them. It passes over 0, which is nobody. See [db.Lock].
func Lock(tx *gorm.DB, ids ...ID) error {
	names := make([]string, 0, len(ids))
	for _, id := range ids {
		if id != 0 {
			names = append(names, "account:"+id.String())
		}
	}
	return db.Lock(tx, names...)
}
