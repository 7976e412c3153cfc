package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/standings"
	"parlor/server/table"
)

const (
	// breather is how long players see how a game ended before they are given their next.
	breather = 3 * time.Second
	// The endings of this long are looked at together.
	gatherEndingsFor = 500 * time.Millisecond
	// A tournament whose timer could not be kept is set aside, so that it cannot crowd out the others.
	setAsideFor  = 5 * time.Second
	maxDuePerRun = 100

	never int64 = math.MaxInt64
)

// keepTimers advances the tournaments that are due. Any server may, since each decides again inside its write.
func (s *Store) keepTimers(ctx context.Context) (failed error) {
	now := s.Clock.Instant().Site
	var due []row
	if err := s.DB.Read(ctx).Where("due_at BETWEEN 1 AND ? AND "+owned, now).Order("due_at").Limit(maxDuePerRun).Find(&due).Error; err != nil {
		return err
	}
	for _, r := range due {
		if err := s.keepTimer(ctx, r, now); err != nil {
			postpone := s.DB.Write(ctx, func(tx *gorm.DB) error { return tx.Model(&r).Update("due_at", now+setAsideFor.Milliseconds()).Error })
			failed = errors.Join(failed, fmt.Errorf("tournament %s: %w", r.ID, err), postpone)
		}
	}
	return failed
}

func (s *Store) keepTimer(ctx context.Context, seen row, now int64) (err error) {
	var foreseen *foresight
	if seen.StartsAt != 0 && seen.StartsAt <= now {
		foreseen, err = s.foresee(ctx, seen, seen.Round+1)
	}
	if err == nil {
		err = s.DB.Write(ctx, func(tx *gorm.DB) error {
			if err := lock(tx, seen.ID); err != nil {
				return err
			}
			r, err := findRow(tx, seen.ID)
			if err != nil {
				return err
			}
			return s.edit(tx, r, 0, func(e *edit) error { e.foreseen = foreseen; return nil })
		})
	}
	if errors.Is(err, errNoTournament) {
		return nil
	}
	return err
}

// advance does all that follows by itself from the time and from how things stand. Doing it again changes nothing.
func (e *edit) advance() error {
	if e.State == Finished {
		return nil
	}
	if err := e.mendDraft(); err != nil {
		return err
	}
	if e.PausedAt == 0 {
		if err := cmp.Or(e.startByTimer(), e.beginSecondGames()); err != nil {
			return err
		}
	}
	switch {
	case e.State == Waiting:
	case e.Format == standings.Arena:
		if e.PausedAt == 0 {
			return e.advanceArena()
		}
	case e.unfinished() != nil:
	case e.plannedRounds() <= e.Round:
		return e.finish()
	case e.State == Playing:
		e.State, e.EndsAt = Between, 0
		e.startIn(e.Settings.BreakSeconds)
	}
	return nil
}

// startByTimer stops the timer and says why if the round cannot be paired, which leaves it to the organiser.
func (e *edit) startByTimer() error {
	if e.StartsAt == 0 || e.StartsAt > e.now.Site || e.Round >= max(1, e.plannedRounds()) {
		return nil
	}
	err := e.startRound()
	if errors.Is(err, errTooFew) || errors.Is(err, errUnpairable) {
		e.StartsAt, e.Stalled = 0, fault.From(err).Code
		return nil
	}
	return err
}

func (e *edit) beginSecondGames() error {
	ready := func(p *pairingRow) bool {
		return p.awaitsSecondGame() && p.EndedAt+breather.Milliseconds() <= e.now.Site
	}
	return inTurn(e.pairingsWhere(ready), e.begin)
}

// nextDue returns the site time at which [edit.advance] will next have something to do, or 0.
func (e *edit) nextDue() int64 {
	if e.State == Finished || e.PausedAt != 0 {
		return 0
	}
	times := []int64{e.StartsAt}
	for _, p := range e.pairingsWhere((*pairingRow).awaitsSecondGame) {
		times = append(times, p.EndedAt+breather.Milliseconds())
	}
	if e.Format == standings.Arena && e.State == Playing {
		times = slices.AppendSeq(append(times, e.EndsAt, e.EndsAt+overtime.Milliseconds()), maps.Values(e.freeAt()))
	}
	if times = slices.DeleteFunc(times, func(at int64) bool { return at <= e.now.Site || at == never }); len(times) == 0 {
		return 0
	}
	return slices.Min(times)
}

// timerTime is the site time as the tournament's timers have it. It stands still during a pause.
func (r *row) timerTime(now int64) int64 { return cmp.Or(r.PausedAt, now) }

// startIn sets the timer for the next round. With 0 it stops it.
func (e *edit) startIn(wait int) {
	if e.StartsAt = 0; wait > 0 {
		e.StartsAt, e.Stalled = e.timerTime(e.now.Site)+seconds(wait), ""
	}
}

// setTimers fits the timers to settings that have just been changed.
func (e *edit) setTimers(c Change) error {
	was, now := e.before.Settings, e.Settings
	switch {
	case c.StartsInSeconds != nil && (e.State == Waiting || e.State == Between):
		e.startIn(*c.StartsInSeconds)
	case c.StartsInSeconds != nil && *c.StartsInSeconds > 0:
		return errStale
	case e.State == Between && now.BreakSeconds != was.BreakSeconds:
		e.startIn(now.BreakSeconds)
	}
	switch {
	case e.State != Playing || now.Minutes == was.Minutes:
	case now.Minutes == 0:
		e.EndsAt = 0
	case e.EndsAt == 0:
		e.EndsAt = e.timerTime(e.now.Site) + minutes(now.Minutes)
	default:
		e.EndsAt += minutes(now.Minutes - was.Minutes)
	}
	return nil
}

// delayTimers puts off whichever timer is set. One that has run out counts from the given time.
func (e *edit) delayTimers(from, ms int64) {
	for _, at := range []*int64{&e.StartsAt, &e.EndsAt} {
		if *at != 0 {
			*at = max(*at, from) + ms
		}
	}
}

// setPaused stops every board and the timer, or lets them go on.
func (e *edit) setPaused(paused bool) error {
	kind, give := logPaused, order((*table.Table).Pause)
	switch {
	case paused == (e.PausedAt != 0):
		return nil
	case e.State == Finished:
		return errOver
	case paused:
		e.PausedAt = e.now.Site
	default:
		e.delayTimers(0, max(0, e.now.Site-e.PausedAt))
		kind, give, e.PausedAt = logResumed, (*table.Table).Resume, 0
	}
	err := inTurn(e.pairingsWhere((*pairingRow).inPlay), func(p *pairingRow) error { return e.order(p.MatchID, give) })
	return cmp.Or(err, e.log(kind, Detail{}))
}

// MoreTime asks for time to be added.
type MoreTime struct {
	Seconds int `json:"seconds" validate:"required,min=1,max=3600"`
	// PairingID, unless 0, is the only game that gets it.
	PairingID int `json:"pairingId"`
	// Version, unless nil, is the one that the sender saw.
	Version *int `json:"version"`
}

// AddTime adds time to the timer and to every game in play, or to one game.
func (s *Store) AddTime(ctx context.Context, id string, organiser account.ID, more MoreTime) (Document, error) {
	return s.organise(ctx, id, organiser, func(e *edit) error {
		if e.State == Finished {
			return errOver
		}
		if err := e.refuseRepeat(logTimeAdded, more.Version); err != nil {
			return err
		}
		boards, detail := e.pairingsWhere((*pairingRow).inPlay), Detail{}
		if more.PairingID == 0 {
			e.delayTimers(e.timerTime(e.now.Site), seconds(more.Seconds))
		} else if p, err := e.findPairing(more.PairingID); err != nil {
			return err
		} else if boards, detail = []*pairingRow{p}, about(p); !p.inPlay() {
			return game.Illegal("That pairing has no game in play on the screens.")
		}
		detail.Number = more.Seconds
		err := inTurn(boards, func(p *pairingRow) error { return e.addTime(p.MatchID, time.Duration(more.Seconds)*time.Second) })
		return cmp.Or(err, e.log(logTimeAdded, detail))
	})
}

func (e *edit) addTime(matchID string, more time.Duration) error {
	orders := []order{func(t *table.Table) (table.Entry, error) { return t.ExtendTurn(more) }}
	for seat := 0; e.Settings.Clock != nil && seat < 2; seat++ {
		orders = append(orders, func(t *table.Table) (table.Entry, error) { return t.AddTime(seat, more) })
	}
	return inTurn(orders, func(give order) error { return e.order(matchID, give) })
}
