package lobby

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/table"
)

const (
	// Nobody is paired into a game with a shorter clock than this.
	minQuickSeconds = 60
	// A try fails only when someone at another server was quicker.
	maxPairingTries = 16
)

// QuickRequest asks to play whoever waits for the same game, with the same options and clock.
type QuickRequest struct {
	Game    string          `json:"game" validate:"required"`
	Options json.RawMessage `json:"options"`
	Clock   *table.Clock    `json:"clock"`

	DaysPerMove int `json:"daysPerMove,omitempty" validate:"min=0,max=14"`
}

var errSomeoneArrived = errors.New("someone else began to wait")

// isStandard reports whether a game is one that anyone may be paired into without seeing its options first.
func isStandard(unranked bool, clockSeconds int) bool {
	return !unranked && (clockSeconds == 0 || clockSeconds >= minQuickSeconds)
}

// Quick seats an account opposite whoever has waited longest, or else has it wait in the public list.
func (l *Lobby) Quick(ctx context.Context, player account.Account, request QuickRequest, key string) (match.Document, error) {
	plan, err := l.Referee.Plan(request.Game, request.Options, 2)
	if err != nil {
		return match.Document{}, err
	}
	seats, err := checkSeats(player, []SeatRequest{{Kind: table.Host}, {Kind: table.Open}}, plan)
	if err != nil {
		return match.Document{}, err
	}
	if !isStandard(plan.Unranked, orNoClock(request.Clock).Seconds) {
		return match.Document{}, fault.Field("options", "invalid", "A quick match is a usual game, with a minute or more on any clock.")
	}
	wanted := match.Arrangement{
		Game: request.Game, Options: request.Options, Clock: request.Clock, Host: player.ID, Seats: seats, Public: true,
		Origin: table.Origin{OriginKind: byQuickMatch}, Policy: table.Policy{Rated: true, DaysPerMove: request.DaysPerMove},
	}
	return l.idempotent(ctx, player.ID, key, request, func(key requestKey) (match.Document, error) {
		if !l.Offered(request.Game) {
			return match.Document{}, errNotOffered
		}
		l.pairing.Lock()
		defer l.pairing.Unlock()
		for range maxPairingTries {
			if document, err := l.pairOrPost(ctx, player, wanted, plan, key); !errors.Is(err, errSomeoneArrived) {
				return document, err
			}
		}
		return match.Document{}, fault.New(fault.Busy, "The lobby is very busy. Try again.")
	})
}

func (l *Lobby) pairOrPost(ctx context.Context, player account.Account, wanted match.Arrangement, plan game.Plan, key requestKey) (match.Document, error) {
	waiting, err := l.findPairable(l.DB.Read(ctx), wanted, plan)
	if err != nil {
		return match.Document{}, err
	}
	own := ""
	for _, open := range slices.Backward(waiting) {
		if open.OwnerID == player.ID {
			own = open.MatchID
			continue
		}
		document, err := l.join(ctx, open.MatchID, player, key)
		if err == nil && document.Seated(player.ID) || err != nil && !errors.Is(err, match.ErrNoMatch) {
			return document, err
		}
	}
	if own != "" {
		return l.Referee.Find(ctx, own, player.ID)
	}
	// Of two who ask at once at different servers, the second to be stored finds the first here and looks again.
	return l.create(ctx, wanted, key, func(tx *gorm.DB) error {
		if err := db.Lock(tx, "quick:"+wanted.Game); err != nil {
			return err
		}
		arrived, err := l.findPairable(tx, wanted, plan)
		if err == nil && len(arrived) > 0 {
			return errSomeoneArrived
		}
		return err
	})
}

// findPairable returns the newest postings of just the game that is wanted, whose owners are there to play it.
func (l *Lobby) findPairable(tx *gorm.DB, wanted match.Arrangement, plan game.Plan) ([]openRequest, error) {
	options, err := json.Marshal(plan.Options)
	if err != nil {
		return nil, err
	}
	clock := orNoClock(wanted.Clock)
	waiting, err := postings.find(tx.Table(postings.table).Where("game = ? AND pairable AND owner_state <> ?", wanted.Game, gone).
		Where("EXISTS (SELECT 1 FROM matches WHERE id = match_id AND options = ? AND clock_seconds = ? AND increment = ? AND days_per_move = ? AND rated = ?)",
			string(options), clock.Seconds, clock.Increment, wanted.Policy.DaysPerMove, plan.Ratable).
		Order("created_at DESC").Limit(maxListed))
	if err == nil {
		waiting, err = l.Blocks.withoutBlocked(tx, wanted.Host, waiting)
	}
	return slices.DeleteFunc(waiting, func(open openRequest) bool {
		return open.OwnerID != wanted.Host && min(l.Clock.Since(time.UnixMilli(open.CreatedAt)), l.away(open.OwnerID)) > ownerPatience
	}), err
}

func orNoClock(clock *table.Clock) table.Clock {
	if clock == nil {
		return table.Clock{}
	}
	return *clock
}
