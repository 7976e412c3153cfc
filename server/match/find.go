package match

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/table"
)

const (
	// MaxUnfinished is how many unfinished matches an account's list shows.
	MaxUnfinished = 200
	// A match may lie unfinished for weeks. It is under way only this long after an action.
	underWayFor      = 15 * time.Minute
	maxUnderWayShown = 20
	// maxUnderWayTried reaches past a whole round of a tournament that the viewer may not see.
	maxUnderWayTried = 300
	// maxIDsPerQuery keeps well within SQLite's 32,766 parameters.
	maxIDsPerQuery = 1000
)

// FindAll returns those of the matches that still exist. The caller answers for who may see them.
func (r *Referee) FindAll(ctx context.Context, ids []string) ([]Document, error) {
	documents := make([]Document, 0, len(ids))
	for _, id := range ids {
		t, err := r.load(ctx, id)
		if errors.Is(err, ErrNoMatch) {
			continue
		} else if err != nil {
			return nil, err
		}
		document, err := r.Present(ctx, t)
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
	return documents, nil
}

// findListed returns the matches that a query of the matches table selects.
func (r *Referee) findListed(ctx context.Context, query *gorm.DB) ([]Document, error) {
	var ids []string
	if err := query.Pluck("id", &ids).Error; err != nil {
		return nil, err
	}
	return r.FindAll(ctx, ids)
}

// FindUnfinished returns an account's unfinished matches, last played first.
func (r *Referee) FindUnfinished(ctx context.Context, id account.ID) ([]Document, error) {
	return r.findListed(ctx, unfinished(r.DB.Read(ctx), id).Order(lastPlayedFirst).Limit(MaxUnfinished))
}

// FindPublicOf returns the ids of an account's unfinished matches that were posted for anyone to join.
func FindPublicOf(tx *gorm.DB, id account.ID) (ids []string, err error) {
	err = unfinished(tx, id).Where("public").Pluck("id", &ids).Error
	return ids, err
}

// RefuseIfListIsFull fails a write if an account has [MaxUnfinished] unfinished matches, apart from one.
func RefuseIfListIsFull(tx *gorm.DB, id account.ID, except string, refusal error) error {
	return db.Select(tx, "SELECT 1 FROM unfinished WHERE account_id = ? AND match_id <> ? LIMIT 1 OFFSET ?", id, except, MaxUnfinished-1).
		RefuseIfAny(refusal)
}

// IsUnfinished reports whether a match exists and is not over.
func IsUnfinished(tx *gorm.DB, id string) (bool, error) {
	var found int64
	err := tx.Table("matches").Where("id = ? AND reason = ''", id).Count(&found).Error
	return found > 0, err
}

// FindRatedOrFrom returns the version of each unfinished match of a game between people that was asked to be rated, or has
// one of the origins. They are an account's, or with 0 everyone's, and those last played in come within the limit first.
func FindRatedOrFrom(tx *gorm.DB, game string, origins []string, id account.ID, limit int) (map[string]int, error) {
	matches := tx.Table("matches").Where("id IN (SELECT match_id FROM unfinished)")
	if id != 0 {
		matches = unfinished(tx, id)
	}
	var rows []versionRow
	err := withVersions(matches).Where("game = ? AND (rated OR origin_kind IN ?)", game, origins).
		Where("NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND kind = ?)", table.Computer).
		Order(lastPlayedFirst).Limit(limit).Find(&rows).Error
	versions := make(map[string]int, len(rows))
	for _, row := range rows {
		versions[row.ID] = row.Version
	}
	return versions, err
}

// FindTableWithin returns a match as tx sees it. The caller answers for who may see it.
func (r *Referee) FindTableWithin(tx *gorm.DB, id string) (*table.Table, error) {
	return r.read(tx, id)
}

// FindJustStarted returns the matches against other people that are under way and in which an account has yet to do anything.
func (r *Referee) FindJustStarted(ctx context.Context, id account.ID) ([]Document, error) {
	return r.findListed(ctx, r.underWay(unfinished(r.DB.Read(ctx), id)).
		Where("EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND player_id = ?)", id).
		Where("EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND player_id NOT IN (0, ?))", id).
		Where("NOT EXISTS (SELECT 1 FROM actions WHERE match_id = matches.id AND actor_id = ? AND digest <> 0)", id). // a join has no digest
		Order(lastPlayedFirst).Limit(maxUnderWayShown))
}

// UnderWay is the matches that are being played on the whole site.
type UnderWay struct {
	Total int64 `json:"total"`
	// Items are the newest of them.
	Items []Document `json:"items"`
}

// FindUnderWay returns the unfinished matches that have all their players and were acted in lately.
// Those that the viewer may not see are only counted.
func (r *Referee) FindUnderWay(ctx context.Context, viewer account.ID) (found UnderWay, err error) {
	playing := r.underWay(r.DB.Read(ctx).Table("matches").Where("id IN (SELECT match_id FROM unfinished)")).Session(&gorm.Session{})
	if err := playing.Count(&found.Total).Error; err != nil {
		return UnderWay{}, err
	}
	var newest, shown []string
	if err := playing.Order("created_at DESC, id").Limit(maxUnderWayTried).Pluck("id", &newest).Error; err != nil {
		return UnderWay{}, err
	}
	for i := 0; i < len(newest) && len(shown) < maxUnderWayShown; i++ {
		if _, err := r.FindTable(ctx, newest[i], viewer); err == nil {
			shown = append(shown, newest[i])
		}
	}
	found.Items, err = r.FindAll(ctx, shown)
	return found, err
}

func unfinished(tx *gorm.DB, id account.ID) *gorm.DB {
	return tx.Table("matches").Where("id IN (SELECT match_id FROM unfinished WHERE account_id = ?)", id)
}

func (r *Referee) underWay(matches *gorm.DB) *gorm.DB {
	return matches.Where("NOT handed_in AND "+ActiveAtSQL+" > ?", r.now().Site-underWayFor.Milliseconds()).
		Where("NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND kind = ? AND player_id = 0)", table.Open)
}

// Setup is who played a match, and with which options.
type Setup struct {
	Options json.RawMessage  `json:"options"`
	Seats   []table.SeatView `json:"seats"`
}

// FindSetups returns the setup of each of the matches, without reading their logs.
func (r *Referee) FindSetups(ctx context.Context, ids []string) (map[string]Setup, error) {
	var matches []matchRow
	if err := r.DB.Read(ctx).Select("id", "options").Where("id IN ?", ids).Find(&matches).Error; err != nil {
		return nil, err
	}
	var rows []seatRow
	if err := r.DB.Read(ctx).Where("match_id IN ?", ids).Order("match_id, number").Find(&rows).Error; err != nil {
		return nil, err
	}
	seats := make([]table.Seat, len(rows))
	for i, row := range rows {
		seats[i] = row.Seat
	}
	name, err := findSeatNames(ctx, seats, r.Accounts.Labels)
	if err != nil {
		return nil, err
	}
	views := map[string][]table.SeatView{}
	for _, row := range rows {
		views[row.MatchID] = append(views[row.MatchID], row.View(name(row.Seat)))
	}
	setups := make(map[string]Setup, len(matches))
	for _, row := range matches {
		setups[row.ID] = Setup{json.RawMessage(row.Options), views[row.ID]}
	}
	return setups, nil
}

// FindVersions returns the stored version of each of the matches that exists.
func (r *Referee) FindVersions(ctx context.Context, ids []string) (map[string]int, error) {
	versions := map[string]int{}
	for some := range slices.Chunk(ids, maxIDsPerQuery) {
		var rows []versionRow
		if err := withVersions(r.DB.Read(ctx)).Where("id IN ?", some).Find(&rows).Error; err != nil {
			return nil, err
		}
		for _, row := range rows {
			versions[row.ID] = row.Version
		}
	}
	return versions, nil
}
