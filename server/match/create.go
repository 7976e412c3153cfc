package match

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
)

const (
	// idLength gives 80 random bits, so knowing a match's link is being invited to it.
	idLength      = 16
	maxUnfinished = 200
)

// Request asks for a new match.
type Request struct {
	Game    string          `json:"game" validate:"required"`
	Options json.RawMessage `json:"options"`
	Seats   []SeatRequest   `json:"seats" validate:"required,min=1,max=8,dive"`
}

// Create makes a match.
func (r *Referee) Create(ctx context.Context, host account.Account, request Request) (Document, error) {
	m, err := r.prepare(host, request)
	if err != nil {
		return Document{}, err
	}
	document, err := r.present(ctx, m)
	if err != nil {
		return Document{}, err
	}
	if err := r.DB.Write(ctx, func(tx *gorm.DB) error { return r.insert(tx, m) }); err != nil {
		return Document{}, err
	}
	r.remember(m)
	return document, nil
}

func (r *Referee) prepare(host account.Account, request Request) (*match, error) {
	rules, ok := r.game(request.Game)
	if !ok {
		return nil, fault.Field("game", "invalid", "There is no such game here.")
	}
	plan, err := rules.Plan(request.Options, len(request.Seats))
	if err != nil {
		return nil, err
	}
	options, err := json.Marshal(plan.Options)
	if err != nil {
		return nil, err
	}
	id := strings.ToLower(rand.Text()[:idLength])
	seats, err := arrange(id, host, request.Seats, plan)
	if err != nil {
		return nil, err
	}
	now := r.clock.now()
	m, err := r.start(record{
		ID: id, Game: request.Game, Options: string(options), Seed: dice().Uint32(),
		Category: plan.Category, Unranked: plan.Unranked, HandedIn: plan.HandedIn,
		HostID: host.ID, CreatedAt: now.wall, OpenedAt: now.site, ActiveAt: now.site,
	}, seats)
	if err != nil {
		return nil, err
	}
	m.DueAt = m.due()
	return m, nil
}

func (r *Referee) insert(tx *gorm.DB, m *match) error {
	if err := tx.Create(&m.record).Error; err != nil {
		return err
	}
	if err := tx.Create(&m.seats).Error; err != nil {
		return err
	}
	if m.HandedIn {
		return nil
	}
	if !r.Unlimited {
		var unfinished int64
		if err := tx.Model(&listing{}).Where("account_id = ?", m.HostID).Count(&unfinished).Error; err != nil {
			return err
		}
		if unfinished >= maxUnfinished {
			return fault.New(fault.TooManyMatches, "You have 200 unfinished matches. Finish or resign some first.")
		}
	}
	return tx.Create(&listing{m.HostID, m.ID}).Error
}
