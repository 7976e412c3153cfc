package match

import (
	"context"
	"encoding/json"
	"time"

	"gorm.io/gorm"
)

const (
	// A match may lie unfinished for weeks. It is under way only this long after an action.
	underWayFor      = 15 * time.Minute
	maxUnderWayShown = 20
)

// UnderWay is the matches that are being played on the whole site.
type UnderWay struct {
	Total int64 `json:"total"`
	// Items are the newest of them.
	Items []json.RawMessage `json:"items"`
}

// FindUnderWay returns the unfinished matches that have all their players and were acted in lately.
func (r *Referee) FindUnderWay(ctx context.Context) (UnderWay, error) {
	playing := r.DB.Read(ctx).Model(&record{}).
		Where("id IN (SELECT match_id FROM unfinished) AND NOT handed_in AND active_at > ?", r.clock.now().site-underWayFor.Milliseconds()).
		Where("NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND kind = ? AND player_id = 0)", kindOpen).
		Session(&gorm.Session{})
	var found UnderWay
	if err := playing.Count(&found.Total).Error; err != nil {
		return UnderWay{}, err
	}
	var ids []string
	err := playing.Order("created_at DESC, id").Limit(maxUnderWayShown).Pluck("id", &ids).Error
	if err != nil {
		return UnderWay{}, err
	}
	found.Items, err = r.findAll(ctx, ids)
	return found, err
}
