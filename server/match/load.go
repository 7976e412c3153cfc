package match

import (
	"context"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/table"
)

// ErrNoMatch is the answer for an id that leads to no match.
var ErrNoMatch = fault.New(fault.NotFound, "There is no such match. Check the link.")

var errPrivate = fault.New(fault.NotYourSeat, "This match is not open to you.")

// Guard says whether someone may watch a match, or take a free seat in it. It is asked often, so it must be cheap.
type Guard func(ctx context.Context, t *table.Table, viewer account.ID) (bool, error)

// AddGuard lets a subject decide who sees the matches of one origin, finished ones too. Their players and host always do.
// Without a guard, everyone with the link does.
func (r *Referee) AddGuard(originKind string, guard Guard) { r.guards[originKind] = guard }

// CheckViewer refuses an account a match that it may not see.
func (r *Referee) CheckViewer(ctx context.Context, t *table.Table, viewer account.ID) error {
	guard := r.guards[t.OriginKind]
	if guard == nil || viewer != 0 && (t.HostID == viewer || t.Seated(viewer) || t.Credits(viewer)) {
		return nil
	}
	if allowed, err := guard(ctx, t, viewer); allowed || err != nil {
		return err
	}
	return errPrivate
}

// FindTable returns a match as it is stored now, if the viewer may see it.
func (r *Referee) FindTable(ctx context.Context, id string, viewer account.ID) (*table.Table, error) {
	t, err := r.load(ctx, id)
	if err == nil {
		err = r.CheckViewer(ctx, t, viewer)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// load returns a match as it is stored now, and caches it.
func (r *Referee) load(ctx context.Context, id string) (*table.Table, error) {
	t, err := r.read(r.DB.Read(ctx), id)
	if cached, _ := r.cache.Peek(id); err != nil || cached != nil && cached.Version >= t.Version {
		return t, err
	}
	r.cacheTable(t)
	if !r.Bus.Shared() {
		r.tellComputer(t) // no other server can be thinking, so there is no need to wait for the reminder
	}
	return t, nil
}

// read returns a match as tx sees it, reading only the entries that the cache lacks. It caches nothing, since tx may yet be undone.
func (r *Referee) read(tx *gorm.DB, id string) (*table.Table, error) {
	t, cached := r.cache.Get(id)
	if !cached {
		var row matchRow
		err := tx.Where("id = ?", id).Take(&row).Error
		if errors.Is(err, gorm.ErrRecordNotFound) {
			return nil, ErrNoMatch
		} else if err != nil {
			return nil, err
		}
		if t, err = r.loadStart(tx, row.Setup); err != nil {
			return nil, err
		}
	}
	entries, result, err := findLog(tx, id, t.Version)
	if errors.Is(err, ErrNoMatch) {
		r.cache.Remove(id)
	}
	if err != nil {
		return nil, err
	}
	if cached && entries == nil {
		return t, nil
	}
	if t, err = fold(t, entries, func(*table.Table, table.Entry, *table.Table) {}); err != nil {
		return nil, err
	}
	t.Result = result // t is new, so nobody shares it yet
	return t, nil
}

// fold folds in stored entries, and shows each to visit.
func fold(t *table.Table, entries []table.Entry, visit func(before *table.Table, e table.Entry, after *table.Table)) (*table.Table, error) {
	for _, e := range entries {
		next, err := t.Replay(e)
		if err != nil {
			// Not wrapped: a damaged log is the server's fault, not a refusal of this request.
			return nil, fmt.Errorf("replay match %s at version %d: %s", t.ID, e.Version, err.Error())
		}
		visit(t, e, next)
		t = next
	}
	return t, nil
}

// loadStart returns a stored match as it was before its first entry.
func (r *Referee) loadStart(tx *gorm.DB, setup table.Setup) (*table.Table, error) {
	var seats []table.Seat
	if err := tx.Table("seats").Where("match_id = ?", setup.ID).Order("number").Find(&seats).Error; err != nil {
		return nil, err
	}
	if len(seats) == 0 {
		return nil, ErrNoMatch
	}
	for i := range seats {
		if seats[i].Kind == table.Open {
			seats[i].PlayerID, seats[i].Guest = 0, false // the log says when it was taken
		}
	}
	return r.start(setup, seats)
}

func (r *Referee) start(setup table.Setup, seats []table.Seat) (*table.Table, error) {
	rules, err := r.FindGame(setup.Game)
	if err != nil {
		return nil, fmt.Errorf("match %s is of an unknown game, %q", setup.ID, setup.Game)
	}
	return table.Start(rules, setup, seats)
}
