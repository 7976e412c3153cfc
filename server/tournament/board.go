package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/group"
	"parlor/server/match"
	"parlor/server/table"
)

// origin is the part of a tournament that a match belongs to.
type origin struct {
	ID    string `json:"id"`
	Round int    `json:"round"`
	// Hints and Takebacks are as they were allowed when the match began.
	Hints     bool `json:"hints"`
	Takebacks bool `json:"takebacks"`
}

func originOf(t *table.Table) origin {
	id, number, _ := strings.Cut(t.OriginID, ":")
	round, _ := strconv.Atoi(number)
	return origin{ID: id, Round: round, Hints: !t.NoHints, Takebacks: !t.NoTakebacks}
}

func showOrigin(t *table.Table) any {
	if t.OriginKind != Origin {
		return nil
	}
	return originOf(t)
}

// begin starts a pairing's next game. Whoever is away forfeits it, and two who cannot meet on screens get a wooden board.
func (e *edit) begin(p *pairingRow) error {
	if !p.open() {
		return nil
	}
	// Someone who has asked to sit out still finishes the pairing that they are in.
	plays := func(id int) bool {
		status := e.player(id).Status
		return status == Present || status == Resting && p.FirstMatchID != ""
	}
	first, second := plays(p.FirstID), plays(p.SecondID)
	if !first || !second {
		winner := game.Nobody
		if first {
			winner = 0
		} else if second {
			winner = 1
		}
		p.record(winner, true, false)
		p.EndedAt = e.now.Site
		return e.save(p)
	}
	if p.Wooden {
		return nil
	}
	// A group's rules may have changed since its players joined.
	err := e.arrange(p)
	if errors.Is(err, group.ErrOutside) {
		p.Wooden, p.MatchID = true, ""
		return cmp.Or(e.save(p), e.log(logWooden, about(p)))
	}
	return err
}

// arrange makes a pairing's match. In the second game of a drawn opening the seats are the other way round.
func (e *edit) arrange(p *pairingRow) error {
	first, second := e.player(p.FirstID), e.player(p.SecondID)
	if first.AccountID == nil || second.AccountID == nil {
		return game.Illegal("A player with no account plays on a wooden board.")
	}
	if err := e.lockPlayers(e.tx); err != nil {
		return err
	}
	if err := group.CheckCompany(e.tx, []account.ID{*first.AccountID, *second.AccountID}); err != nil {
		return err
	}
	if p.FirstMatchID != "" {
		first, second = second, first
	}
	s := e.Settings
	made, err := e.store.Referee.Arrange(e.tx, match.Arrangement{
		Game: e.Game, Options: e.openingOf(p).Options, Clock: s.Clock,
		Seats:  []table.Seat{first.seat(), second.seat()},
		Origin: table.Origin{OriginKind: Origin, OriginID: fmt.Sprintf("%s:%d", e.ID, p.Round)},
		Policy: table.Policy{Rated: s.Rated, NoHints: !s.Hints, NoTakebacks: !s.Takebacks, NoShowSeconds: s.NoShowSeconds},
	})
	if err != nil {
		return err
	}
	p.MatchID, p.Wooden = made.ID, false
	if err := e.save(p); err != nil || e.PausedAt == 0 {
		return err
	}
	return e.order(p.MatchID, (*table.Table).Pause)
}

func (p *playerRow) seat() table.Seat {
	return table.Seat{Kind: table.Open, PlayerID: *p.AccountID, Name: p.Name}
}

// order is what a tournament tells a table to do.
type order func(*table.Table) (table.Entry, error)

func abort(*table.Table) (table.Entry, error) { return table.Abort(), nil }

// order passes over a match that is over, which a deadline may have made it at this very moment.
func (s *Store) order(tx *gorm.DB, matchID string, give order) error {
	return s.Referee.AppendWithin(tx, matchID, func(t *table.Table, _ table.Instant) (*match.Step, error) {
		if t.Finished() {
			return nil, nil
		}
		entry, err := give(t)
		return &match.Step{Entry: entry}, err
	})
}

func (e *edit) order(matchID string, give order) error {
	if err := e.lockPlayers(e.tx); err != nil {
		return err
	}
	e.ordered = true
	return e.store.order(e.tx, matchID, give)
}

// callOff takes a pairing's match away from it, and aborts that match if it is in play.
func (e *edit) callOff(p *pairingRow) error {
	matchID, inPlay := p.MatchID, p.inPlay()
	p.MatchID = ""
	if err := e.save(p); err != nil || !inPlay {
		return err
	}
	return e.order(matchID, abort)
}

// atWood returns, by their ids, the pairing of each player who is to play on a wooden board now.
func (e *event) atWood() map[int]int {
	seated := map[int]int{}
	for _, p := range e.pairings {
		if p.Wooden && p.open() && p.Round <= e.Round {
			seated[p.FirstID], seated[p.SecondID] = p.ID, p.ID
		}
	}
	return seated
}

// tellOfWood tells the players who have been given a wooden board, or are done with one. No match does that for them.
func (e *edit) tellOfWood(before map[int]int) error {
	now := e.atWood()
	return e.store.tell(e.tx, slices.DeleteFunc(slices.Clone(e.players), func(p *playerRow) bool { return now[p.ID] == before[p.ID] })...)
}

// SetWooden moves a pairing that has no result to a wooden board, or back to the screens.
func (s *Store) SetWooden(ctx context.Context, id string, organiser account.ID, pairingID int, wooden bool) (Document, error) {
	return s.organise(ctx, id, organiser, func(e *edit) error {
		p, err := e.findPairing(pairingID)
		switch {
		case err != nil || p.Wooden == wooden:
			return err
		case !p.open():
			return errStale
		case wooden:
			p.Wooden = true
			return cmp.Or(e.callOff(p), e.log(logWooden, about(p)))
		case p.Round <= e.Round || e.player(p.FirstID).nameOnly() || e.player(p.SecondID).nameOnly():
			err = e.arrange(p) // which refuses a player with no account
		default:
			p.Wooden = false
			err = e.save(p)
		}
		return cmp.Or(err, e.log(logOnline, about(p)))
	})
}
