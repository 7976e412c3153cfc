// Package lobby is how people find each other for a game: by invitation, in the
// public list, by quick match and by rematch.
package lobby

import (
	"context"
	"sync"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/table"
)

// Topic is touched whenever the public list changes.
const Topic = "lobby"

// The origins of the matches that the lobby arranges.
const (
	byInvitation = "invitation"
	byQuickMatch = "quick"
	byRematch    = "rematch"
)

var (
	errNotOffered     = fault.New(fault.SwitchedOff, "This game is switched off here, so no new match of it can be started.")
	errTooManyMatches = fault.New(fault.TooManyMatches, "You have 200 unfinished matches. Finish or resign some first.")
)

// Config is what a [Lobby] works with.
type Config struct {
	DB      *db.DB
	Bus     *bus.Bus
	Clock   *clock.Clock
	Referee *match.Referee
	// Away says how long an account has had no page open on a topic.
	Away func(topic string, id account.ID) time.Duration
	// Offered reports whether new matches of a game can be started.
	Offered func(game string) bool
	// CheckCredit refuses a login that may not credit local seats to all of these accounts.
	CheckCredit func(tx *gorm.DB, login account.Login, members []account.ID) error
	Blocks      Blocks
	// AlsoRematches lists the origins of other subjects' matches that can have a rematch.
	AlsoRematches []string
	// Unlimited lifts the limit on an account's unfinished matches.
	Unlimited bool
}

// Lobby arranges the matches that players ask for themselves.
type Lobby struct {
	Config

	followOwners *clock.Job
	// pairing has quick matches made one by one, so that a crowd does not all reach for the same seat.
	pairing sync.Mutex
}

// New returns a lobby that is subscribed to the referee, and adds its job to the clock.
func New(config Config) *Lobby {
	l := &Lobby{Config: config}
	l.Referee.OnSeating(l.post)
	l.Referee.OnSeating(l.start)
	l.Referee.OnEnd(l.end)
	l.Referee.OnHandOver(l.handOver)
	l.Referee.AddField("rematch", showRematch)
	l.followOwners = l.Clock.Every(followOwnersEvery, "taking down the postings and requests of those who have left", l.checkOwners)
	return l
}

// Pending is what an account should know of, whichever page it is on. Its topic is touched when any of it changes.
type Pending struct {
	// Postings are its own matches in the public list.
	Postings []match.Document `json:"postings"`
	// Rematches are its finished matches for which someone has asked for a rematch.
	Rematches []match.Document `json:"rematches"`
	// Started are its matches against other people that have begun, and in which it has done nothing yet.
	Started []match.Document `json:"started"`
}

// FindPending returns what an account waits for, and what waits for it.
func (l *Lobby) FindPending(ctx context.Context, id account.ID) (pending Pending, err error) {
	if pending.Postings, err = l.findListed(ctx, l.DB.Read(ctx).Table(postings.table).Where("host_id = ?", id)); err != nil {
		return Pending{}, err
	}
	blocked, err := l.Blocks.FindBlocked(l.DB.Read(ctx), id)
	if err != nil {
		return Pending{}, err
	}
	requests := l.DB.Read(ctx).Table(rematchRequests.table).
		Where("EXISTS (SELECT 1 FROM seats WHERE match_id = rematch_requests.match_id AND player_id = ?)", id)
	if len(blocked) > 0 {
		requests = requests.Where("asker_id NOT IN ?", blocked)
	}
	if pending.Rematches, err = l.findListed(ctx, requests); err != nil {
		return Pending{}, err
	}
	pending.Started, err = l.Referee.FindJustStarted(ctx, id)
	return pending, err
}

// findListed returns the newest matches of a query of postings or requests.
func (l *Lobby) findListed(ctx context.Context, query *gorm.DB) ([]match.Document, error) {
	var ids []string
	err := query.Where("owner_state <> ?", gone).Group("match_id").Order("MAX(created_at) DESC").Limit(maxListed).Pluck("match_id", &ids).Error
	if err != nil {
		return nil, err
	}
	return l.Referee.FindAll(ctx, ids)
}

// start tells people that they have a game with each other, and ends whatever else they were waiting for.
func (l *Lobby) start(tx *gorm.DB, t *table.Table) error {
	players := t.Players()
	if !t.Playing() || len(players) < 2 {
		return nil
	}
	if err := l.endWaiting(tx, players); err != nil {
		return err
	}
	return l.touchAccounts(tx, players...)
}

// endWaiting marks the postings and requests of some accounts to be withdrawn. Most have none, which one query finds out.
func (l *Lobby) endWaiting(tx *gorm.DB, owners []account.ID) error {
	var waiting bool
	err := db.Select(tx, "SELECT EXISTS (SELECT 1 FROM lobby WHERE host_id IN ?) OR EXISTS (SELECT 1 FROM rematch_requests WHERE asker_id IN ?)",
		db.List(owners), db.List(owners)).Scan(&waiting)
	if err != nil || !waiting {
		return err
	}
	for _, list := range []requestList{postings, rematchRequests} {
		if err := l.setState(tx, list, list.followed(tx).Where(list.owner+" IN ?", owners), gone); err != nil {
			return err
		}
	}
	return nil
}

// end takes a match out of the public list, and out of the news of those who never came to it.
func (l *Lobby) end(tx *gorm.DB, ending table.Ending) error {
	if players := ending.Players(); ending.Moves < len(ending.Seats) && len(players) > 1 {
		if err := l.touchAccounts(tx, players...); err != nil {
			return err
		}
	}
	return l.post(tx, ending.Table)
}

// touchAccounts has every page of these accounts read what is [Pending] again.
func (l *Lobby) touchAccounts(tx *gorm.DB, ids ...account.ID) error {
	for _, id := range ids {
		if err := l.Bus.Touch(tx, bus.AccountTopic(id)); err != nil {
			return err
		}
	}
	return nil
}

// CheckRoom refuses an account a match beside the most that it may have unfinished.
// It belongs in the write that arranges or joins that match, in which the referee has locked the account.
func (l *Lobby) CheckRoom(tx *gorm.DB, id account.ID, t *table.Table) error {
	if l.Unlimited || t.HandedIn {
		return nil
	}
	return match.RefuseIfListIsFull(tx, id, t.ID, errTooManyMatches)
}
