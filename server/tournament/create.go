package tournament

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/fault"
	"parlor/server/group"
	"parlor/server/match"
	"parlor/server/standings"
	"parlor/server/table"
)

const (
	// These hold for each organiser, and for each group.
	maxUnfinished, maxKept = 50, 1000

	quickArenaMinutes = 15
	// quickArenaKey marks an arena that was made with one press. No request's key looks like it.
	quickArenaKey = "quick arena"
)

// Request asks for a new tournament.
type Request struct {
	Change
	Entrants

	Game          string           `json:"game" validate:"required"`
	Options       json.RawMessage  `json:"options"`
	Clock         *table.Clock     `json:"clock"`
	Format        standings.Format `json:"format" validate:"required,oneof=round_robin swiss arena"`
	GroupID       string           `json:"groupId"`
	DrawnOpenings bool             `json:"drawnOpenings"`
}

// Create makes a tournament. A repeat of the request with the same key, unless that is empty, gets the same one.
func (s *Store) Create(ctx context.Context, maker account.ID, request Request, key string) (Document, error) {
	r, err := s.newRow(ctx, maker, request)
	if err != nil {
		return Document{}, err
	}
	newcomers, err := request.read()
	if err != nil {
		return Document{}, err
	}
	if key != "" {
		encoded, err := json.Marshal([]any{key, request})
		if err != nil {
			return Document{}, err
		}
		r.RequestKey = fmt.Sprintf("%.16x", sha256.Sum256(encoded))
	}
	return s.create(ctx, maker, r, func(e *edit) error {
		if err := e.apply(request.Change); err != nil {
			return err
		}
		return e.enter(newcomers)
	})
}

// ArenaRequest asks for a short arena of everyone in a group who is on.
type ArenaRequest struct {
	Name    string          `json:"name"`
	Game    string          `json:"game" validate:"required"`
	Options json.RawMessage `json:"options"`
	Clock   *table.Clock    `json:"clock"`
	Minutes int             `json:"minutes" validate:"min=0,max=360"`
}

// StartArena makes and starts an arena of the members who are on and do not lead. While one is running, it returns that one.
func (s *Store) StartArena(ctx context.Context, groupID string, leader account.ID, request ArenaRequest) (Document, error) {
	now, err := s.Reports.FindNow(ctx, groupID, leader)
	if err != nil {
		return Document{}, err
	}
	r, err := s.newRow(ctx, leader, Request{Game: request.Game, Options: request.Options, Clock: request.Clock, Format: standings.Arena, GroupID: groupID})
	if err != nil {
		return Document{}, err
	}
	r.RequestKey = quickArenaKey
	g, err := s.Groups.FindView(ctx, groupID, leader)
	if err != nil {
		return Document{}, err
	}
	var newcomers []Entrant
	for _, m := range g.Members {
		if !m.Leader && slices.Contains(now.On, m.ID) {
			newcomers = append(newcomers, Entrant{AccountID: m.ID})
		}
	}
	return s.create(ctx, leader, r, func(e *edit) error {
		if err := e.apply(Change{Name: new(cmp.Or(request.Name, g.Name)), Minutes: new(cmp.Or(request.Minutes, quickArenaMinutes))}); err != nil {
			return err
		}
		if err := e.enter(newcomers); err != nil {
			return err
		}
		return e.startRound()
	})
}

// newRow does all that needs no write, such as drawing the openings.
func (s *Store) newRow(ctx context.Context, maker account.ID, request Request) (row, error) {
	r := row{
		ID: match.NewID(), OrganiserID: &maker, Game: request.Game, Format: request.Format, State: Waiting, Openings: []opening{},
		JoinCode: group.NewCode(), ProjectorToken: rand.Text(), CreatedAt: s.Clock.Now().UnixMilli(),
	}
	if request.GroupID != "" {
		r.OrganiserID, r.GroupID = nil, &request.GroupID
	}
	rules, err := s.Referee.FindGame(request.Game)
	if err != nil {
		return row{}, err
	}
	if !s.Offered(request.Game) {
		return row{}, fault.New(fault.SwitchedOff, "This game is switched off here, so no tournament can be held in it.")
	}
	if r.Settings, err = firstSettings(rules, request); err == nil && request.DrawnOpenings {
		r.Openings, err = s.drawOpenings(ctx, rules, r.Settings.Options)
	}
	return r, err
}

// firstSettings returns what never changes in a tournament, and the defaults of the rest.
func firstSettings(rules game.Game, request Request) (Settings, error) {
	contested, ok := rules.(game.Contested)
	if !ok {
		return Settings{}, fault.Field("game", "invalid", "This game has no tournaments.")
	}
	contest, err := contested.Contest(request.Options)
	if err != nil {
		return Settings{}, err
	}
	s := Settings{
		Clock: request.Clock, Points: Points{Win: contest.Win, Draw: contest.Draw}, NoShowSeconds: defaultNoShowSeconds,
		Open: true, DrawnOpenings: request.DrawnOpenings,
	}
	switch request.Format {
	case standings.Swiss:
		s.Points.Bye = contest.Win
	case standings.Arena:
		s.NoShowSeconds = arenaNoShowSeconds
	}
	if s.Options, err = json.Marshal(contest.Options); err != nil {
		return Settings{}, err
	}
	plan, err := rules.Plan(s.Options, 2)
	if err == nil && s.Clock != nil && !plan.Clocks {
		err = fault.Field("clock", "invalid", "This game is not played with clocks.")
	}
	return s, err
}

// create stores a new tournament and fills it, unless its owner has an unfinished one with the same key.
func (s *Store) create(ctx context.Context, maker account.ID, r row, fill func(*edit) error) (Document, error) {
	err := s.DB.Write(ctx, func(tx *gorm.DB) error {
		others := tx.Where("organiser_id = ?", maker)
		if r.GroupID != nil {
			if err := s.Groups.LockAsLeader(tx, *r.GroupID, maker); err != nil {
				return err
			}
			others = tx.Where("group_id = ?", *r.GroupID)
		} else if err := account.Lock(tx, maker); err != nil {
			return err
		}
		var kept []row
		if err := others.Select("id", "state", "request_key").Find(&kept).Error; err != nil {
			return err
		}
		unfinished := slices.DeleteFunc(slices.Clone(kept), func(other row) bool { return other.State == Finished })
		if at := slices.IndexFunc(unfinished, func(other row) bool { return other.RequestKey == r.RequestKey }); at >= 0 && r.RequestKey != "" {
			r.ID = unfinished[at].ID
			return nil
		}
		if len(unfinished) >= maxUnfinished || len(kept) >= maxKept {
			return fault.New(fault.TooManyTournaments, "There are too many tournaments already. Finish or delete some first.")
		}
		if err := tx.Create(&r).Error; err != nil {
			return err
		}
		if err := s.touchGroup(tx, r); err != nil {
			return err
		}
		return s.edit(tx, r, maker, fill)
	})
	if err != nil {
		return Document{}, err
	}
	return s.Find(ctx, r.ID, Viewer{ID: maker})
}

// touchGroup tells the pages of a tournament's group, if it has one, that its list of tournaments has changed.
func (s *Store) touchGroup(tx *gorm.DB, r row) error {
	if r.GroupID == nil {
		return nil
	}
	return s.Bus.Touch(tx, group.Topic(*r.GroupID))
}

// Delete deletes a tournament, and calls off its games in play.
func (s *Store) Delete(ctx context.Context, id string, organiser account.ID) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := lock(tx, id); err != nil {
			return err
		}
		r, err := s.findOrganised(tx, id, organiser)
		if err != nil {
			return err
		}
		return s.delete(tx, r)
	})
}

func (s *Store) delete(tx *gorm.DB, r row) error {
	e, err := findEvent(tx, r)
	if err != nil {
		return err
	}
	if err := e.lockPlayers(tx); err != nil {
		return err
	}
	// The rows go first, so that the endings of the matches find nothing to record.
	if err := tx.Delete(&r).Error; err != nil {
		return err
	}
	err = inTurn(e.pairingsWhere((*pairingRow).inPlay), func(p *pairingRow) error { return s.order(tx, p.MatchID, abort) })
	if err != nil {
		return err
	}
	return cmp.Or(s.tell(tx, e.players...), s.touchGroup(tx, r), s.Bus.Touch(tx, topic(r.ID)), bus.DropTopic(tx, topic(r.ID)))
}

// sweep deletes the tournaments whose organiser or group has been deleted. Nobody can find those any more.
func (s *Store) sweep(ctx context.Context) error {
	var orphans []row
	if err := s.DB.Read(ctx).Select("id").Where("group_id IS NULL AND organiser_id IS NULL").Find(&orphans).Error; err != nil {
		return err
	}
	return inTurn(orphans, func(r row) error {
		return s.DB.WriteGently(ctx, func(tx *gorm.DB) error {
			if err := lock(tx, r.ID); err != nil {
				return err
			}
			return s.delete(tx, r)
		})
	})
}
