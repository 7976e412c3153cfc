package tournament

import (
	"context"
	"reflect"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
)

// edit is one write to a tournament. Its methods keep the event and the database alike, and [edit.commit] stores the row.
type edit struct {
	*event

	store *Store
	tx    *gorm.DB
	now   clock.Instant
	// actor is 0 for the server.
	actor account.ID

	before row
	// changed is set once anything but the row has been stored.
	changed bool
	// ordered is set once a match has been given an order, which may have ended it and so stored a result.
	ordered bool
	// foreseen is the next round's pairs, if they were worked out before the write.
	foreseen *foresight
}

// edit changes a tournament that the write has locked and then read, and then does whatever has become due.
func (s *Store) edit(tx *gorm.DB, r row, actor account.ID, change func(*edit) error) error {
	now, err := s.Clock.InstantToStore(tx)
	if err != nil {
		return err
	}
	found, err := findEvent(tx, r)
	if err != nil {
		return err
	}
	e := &edit{event: found, store: s, tx: tx, now: now, actor: actor, before: r}
	atWood := e.atWood()
	if err := change(e); err != nil {
		return err
	}
	if e.ordered {
		if e.event, err = findEvent(tx, e.row); err != nil {
			return err
		}
	}
	e.actor = 0
	if err := e.advance(); err != nil {
		return err
	}
	if err := e.tellOfWood(atWood); err != nil {
		return err
	}
	return e.commit()
}

// organise makes a change that only an organiser may, and returns the tournament after it.
func (s *Store) organise(ctx context.Context, id string, organiser account.ID, change func(*edit) error) (Document, error) {
	err := s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := lock(tx, id); err != nil {
			return err
		}
		r, err := s.findOrganised(tx, id, organiser)
		if err != nil {
			return err
		}
		return s.edit(tx, r, organiser, change)
	})
	if err != nil {
		return Document{}, err
	}
	return s.Find(ctx, id, Viewer{ID: organiser})
}

// commit stores the row, and tells the tournament's pages if anything has changed.
func (e *edit) commit() error {
	changed := e.changed || !reflect.DeepEqual(e.row, e.before)
	e.DueAt = e.nextDue()
	if err := e.tx.Select("*").Omit("version").Updates(&e.row).Error; err != nil || !changed {
		return err
	}
	if err := e.announce(); err != nil {
		return err
	}
	return e.store.touch(e.tx, e.ID)
}

// touch gives a tournament its next version.
func (s *Store) touch(tx *gorm.DB, id string) error {
	if err := tx.Exec("UPDATE tournaments SET version = version + 1 WHERE id = ?", id).Error; err != nil {
		return err
	}
	return s.Bus.Touch(tx, topic(id))
}

// save stores a change to a player or a pairing.
func (e *edit) save(changed any) error {
	e.changed = true
	return e.tx.Select("*").Updates(changed).Error
}

// tell has every page of these players read again what is pending for them.
func (s *Store) tell(tx *gorm.DB, players ...*playerRow) error {
	var topics []string
	for _, p := range players {
		if p.AccountID != nil {
			topics = append(topics, bus.AccountTopic(*p.AccountID))
		}
	}
	return s.Bus.Touch(tx, topics...)
}

// inTurn does something with each of some things, until it fails.
func inTurn[T any](all []T, do func(T) error) error {
	for _, one := range all {
		if err := do(one); err != nil {
			return err
		}
	}
	return nil
}
