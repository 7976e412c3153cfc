package report

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
)

const (
	noteVisitsEvery = 30 * time.Second
	// A group's page says this often that it is still open.
	visitLasts = time.Minute
	// visitorsPerWrite keeps each write short enough for no move to notice.
	visitorsPerWrite = 200
)

// Presence is what the sockets know of who is here.
type Presence interface {
	// OnSite reports whether an account has any page open.
	OnSite(id account.ID) bool
	// Visitors returns the accounts that have any page open, or had one that lately.
	Visitors(span time.Duration) []account.ID
	// SeenWithin reports whether an account has a match open, or had it open that lately.
	SeenWithin(matchID string, id account.ID, span time.Duration) bool
}

type visit struct {
	AccountID account.ID `json:"-"`
	GroupID   string     `json:"group,omitempty"`
	At        int64      `json:"atMs"`
}

func storeVisit(tx *gorm.DB, id account.ID, scope string, at int64) error {
	return db.Queue(tx, `
		INSERT INTO report_visits (account_id, group_id, at) VALUES (?, ?, ?)
		ON CONFLICT (account_id, group_id) DO UPDATE SET at = excluded.at`, id, scope, at)
}

// NoteVisit records that a member is at their group's page now.
func (r *Report) NoteVisit(ctx context.Context, groupID string, visitor account.Account) error {
	return r.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := account.Lock(tx, visitor.ID); err != nil {
			return err
		}
		if err := r.Groups.RequireMember(tx, groupID, visitor.ID); err != nil {
			return err
		}
		return storeVisit(tx, visitor.ID, membership{GroupID: groupID, Managed: visitor.Managed}.scope(), r.Clock.Now().UnixMilli())
	})
}

// noteVisits records the managed players who have been on any page since its last run. With none, it writes nothing.
func (r *Report) noteVisits(ctx context.Context) error {
	for visitors := range slices.Chunk(r.Presence.Visitors(2*noteVisitsEvery), visitorsPerWrite) {
		var players int64
		if err := r.DB.Read(ctx).Table("accounts").Where("id IN ? AND managed", visitors).Count(&players).Error; err != nil {
			return err
		} else if players == 0 {
			continue
		}
		err := r.DB.Write(ctx, func(tx *gorm.DB) error {
			if err := account.Lock(tx, visitors...); err != nil {
				return err
			}
			return tx.Exec(`
				INSERT INTO report_visits (account_id, group_id, at)
				SELECT id, ?, ? FROM accounts WHERE id IN ? AND managed AND NOT deleted
				ON CONFLICT (account_id, group_id) DO UPDATE SET at = excluded.at`, anyGroup, r.Clock.Now().UnixMilli(), visitors).Error
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// findLastVisits returns when each member who has come at all was last in a group.
func findLastVisits(tx *gorm.DB, groupID string) (map[account.ID]time.Time, error) {
	var visits []visit
	err := rowsOf(tx, "report_visits", groupID).Scan(&visits).Error
	last := make(map[account.ID]time.Time, len(visits))
	for _, v := range visits {
		last[v.AccountID] = time.UnixMilli(v.At).UTC()
	}
	return last, err
}
