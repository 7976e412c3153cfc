package tournament

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/group"
)

var (
	errWrongCode = fault.New(fault.WrongCode, "No tournament has that code. Check it and try again.")
	errClosed    = fault.New(fault.JoiningClosed, "Ask the organiser to let you into this tournament.")
)

// CheckCode returns the unfinished tournament that a join code leads to.
func (s *Store) CheckCode(ctx context.Context, typed string, viewer account.ID) (Summary, error) {
	code, ok := group.ParseCode(typed)
	if !ok {
		return Summary{}, errWrongCode
	}
	tx := s.DB.Read(ctx)
	found, err := s.findSummaries(tx, tx.Where("join_code = ?", code), viewer)
	switch {
	case err != nil:
		return Summary{}, err
	case len(found) == 0:
		return Summary{}, errWrongCode
	case found[0].State == Finished:
		return Summary{}, errOver
	case !found[0].open && !found[0].Plays:
		return Summary{}, errClosed
	}
	return found[0], nil
}

// Join enters someone who has given a tournament's code, or brings them back. A guest who is new to it may give
// the name to go by there, in place of the generated one.
func (s *Store) Join(ctx context.Context, id string, me account.ID, name string) (_ Document, err error) {
	if name != "" {
		if name, err = group.CheckName(name); err != nil {
			return Document{}, err
		}
	}
	return s.takePart(ctx, id, me, Present, true, name)
}

// SetOwnStatus has a player sit out, leave or come back. A member of the tournament's group, or its organiser, also joins by it.
func (s *Store) SetOwnStatus(ctx context.Context, id string, me account.ID, status Status) (Document, error) {
	return s.takePart(ctx, id, me, status, false, "")
}

func (s *Store) takePart(ctx context.Context, id string, me account.ID, status Status, hasCode bool, name string) (Document, error) {
	err := s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := lock(tx, id); err != nil {
			return err
		}
		r, err := findRow(tx, id)
		if err == nil && !hasCode {
			_, _, err = s.findReadable(tx, id, Viewer{ID: me})
		}
		if err != nil {
			return err
		}
		a, err := s.findAccess(tx, r, Viewer{ID: me})
		if err != nil {
			return err
		}
		return s.edit(tx, r, me, func(e *edit) error { return e.takePart(status, a, hasCode, name) })
	})
	if err != nil {
		return Document{}, err
	}
	return s.Find(ctx, id, Viewer{ID: me})
}

func (e *edit) takePart(status Status, a access, hasCode bool, name string) error {
	p := e.playerOf(e.actor)
	switch {
	case p != nil && (p.Status != Removed || a.organises):
		return e.setStatus(p, status)
	case status != Present:
		return errNoPlayer
	case p != nil, !a.organises && (!e.Settings.Open || !hasCode && !a.insider):
		return errClosed
	}
	if err := e.lockNewcomer(); err != nil {
		return err
	}
	// The account may have been deleted since its login was checked.
	guests, err := account.FindGuestFlags(e.tx, []account.ID{e.actor})
	if len(guests) == 0 {
		return cmp.Or[error](err, account.ErrLoggedOut)
	}
	p = &playerRow{AccountID: new(e.actor)}
	if guests[e.actor] && name != "" && !e.store.kidMode() {
		if err := e.checkNameFree(name, 0); err != nil {
			return err
		}
		p.Name = name
	}
	if err := e.add(p); err != nil {
		return err
	}
	return cmp.Or(e.checkField(), e.log(logJoined, Detail{Players: []int{p.ID}}))
}
