package match

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/score"
)

var errNoMatch = fault.New(fault.NotFound, "There is no such match. Check the link.")

// listing puts a match on an account's list of unfinished ones.
type listing struct {
	AccountID account.ID
	MatchID   string
}

func (listing) TableName() string { return "unfinished" }

// load returns a match as it is stored now, reading only the entries that the cache lacks.
func (r *Referee) load(ctx context.Context, id string) (*match, error) {
	m, cached := r.cache.Get(id) // before the row, so that it cannot be ahead of it
	var stored record
	err := r.DB.Read(ctx).Where("id = ?", id).Take(&stored).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		r.cache.Remove(id)
		return nil, errNoMatch
	} else if err != nil {
		return nil, err
	}
	if cached && m.Version == stored.Version {
		return m, nil
	}
	if !cached {
		if m, err = r.loadSetup(ctx, stored); err != nil {
			return nil, err
		}
	}
	var entries []entry
	err = r.DB.Read(ctx).Where("match_id = ? AND version > ? AND version <= ?", id, m.Version, stored.Version).
		Order("version").Find(&entries).Error
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		if m, err = m.after(e); err != nil {
			// Not wrapped: a damaged log is the server's fault, not a refusal of this request.
			return nil, fmt.Errorf("replay match %s at version %d: %s", id, e.Version, err.Error())
		}
	}
	if m.Version != stored.Version {
		return nil, errNoMatch // deleted between the two reads
	}
	m.record = stored
	r.remember(m)
	return m, nil
}

// loadSetup returns a stored match as it was before its first action.
func (r *Referee) loadSetup(ctx context.Context, stored record) (*match, error) {
	var seats []seat
	if err := r.DB.Read(ctx).Where("match_id = ?", stored.ID).Order("number").Find(&seats).Error; err != nil {
		return nil, err
	}
	if len(seats) == 0 {
		return nil, errNoMatch
	}
	for i := range seats {
		if seats[i].Kind == kindOpen {
			seats[i].PlayerID = 0 // the log says when it was taken
		}
	}
	stored.Version = 0
	return r.start(stored, seats)
}

func (r *Referee) start(setup record, seats []seat) (*match, error) {
	rules, ok := r.game(setup.Game)
	if !ok {
		return nil, fmt.Errorf("match %s is of an unknown game, %q", setup.ID, setup.Game)
	}
	state, err := rules.Start(game.Setup{Options: json.RawMessage(setup.Options), Seats: len(seats), Seed: setup.Seed})
	if err != nil {
		return nil, err
	}
	return &match{record: setup, seats: seats, state: state, startedAt: setup.CreatedAt, turnSince: setup.OpenedAt}, nil
}

// store writes an entry and the match that it leads to.
func store(tx *gorm.DB, m *match, e entry, finish score.Finish) error {
	if err := tx.Create(&e).Error; err != nil {
		return err
	}
	err := tx.Exec("UPDATE matches SET version = ?, active_at = ?, due_at = ?, winner = ?, reason = ? WHERE id = ?",
		m.Version, m.ActiveAt, m.DueAt, m.Winner, m.Reason, m.ID).Error
	switch {
	case err != nil:
		return err
	case e.Type == actJoin:
		err := tx.Model(&seat{}).Where("match_id = ? AND number = ?", m.ID, e.Seat).Update("player_id", e.ActorID).Error
		if err != nil {
			return err
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&listing{e.ActorID, m.ID}).Error
	case m.finished():
		if err := tx.Where("match_id = ?", m.ID).Delete(&listing{}).Error; err != nil {
			return err
		}
		return score.Record(tx, finish)
	case e.Type == actResign && m.seatsOf(e.ActorID) == nil:
		return tx.Delete(&listing{}, "account_id = ? AND match_id = ?", e.ActorID, m.ID).Error
	}
	return nil
}
