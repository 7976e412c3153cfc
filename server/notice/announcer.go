package notice

import (
	"context"
	"sync/atomic"
	"time"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
)

const recentWins = 10

// Win is the notice of a win, as pushed and as given to a new visitor.
type Win struct {
	Type   string `json:"type"`
	Number int64  `json:"number"`
	User   string `json:"user"`
	Game   string `json:"game"`
	Color  string `json:"color,omitempty"`
	Others int    `json:"others"`
	// UserID lets a page that knows the winner from a group call them by name.
	UserID account.ID `json:"userId,omitempty"`
}

// Config is what an [Announcer] works with.
type Config struct {
	DB       *db.DB
	Bus      *bus.Bus
	Clock    *clock.Clock
	Accounts *account.Store
	// Broadcast sends a message to every socket of this server.
	Broadcast func(message any)
	// FindWinners returns none for an event that is gone, or that nobody won.
	FindWinners func(ctx context.Context, eventID string) (Winners, error)
}

// Announcer reads the stored notices in order, and broadcasts them at a pace
// that people can read. The bus only wakes it, so it misses none.
type Announcer struct {
	Config

	job *clock.Job
	// Only the job uses these. read is the number of the last notice that it has put on the line.
	read int64
	line line

	last atomic.Pointer[announcement]

	// Only the job that announces champions uses championsFreeAt.
	championsFreeAt time.Time
	lastEvent       atomic.Pointer[endedEvent]
}

// NewAnnouncer returns an announcer of the wins from now on, and adds its job to the clock.
func NewAnnouncer(ctx context.Context, config Config) (*Announcer, error) {
	a := &Announcer{Config: config}
	newest, err := a.findNewest(ctx, 1)
	if err != nil {
		return nil, err
	}
	var last announcement
	if len(newest) > 0 {
		last.notice = newest[0]
	}
	ended, err := a.findEndedEvent(ctx)
	if err != nil {
		return nil, err
	}
	a.lastEvent.Store(&ended)
	a.Clock.Every(linePace, "announcing champions", a.announceChampions)
	a.Clock.Every(forgetEvery, "deleting old notices", a.forgetOld)
	a.read = last.Number
	a.last.Store(&last)
	a.job = a.Clock.Every(linePace, "announcing wins", a.announce).AlsoAtStop()
	// What arrives while a win is being shown is read in one go.
	a.Bus.Subscribe(noticeStored, func(bus.Message) { a.job.RunWithin(a.untilLineIsFree()) })
	return a, nil
}

// LastNumber returns the number of the win that was announced last, or 0.
func (a *Announcer) LastNumber() int64 { return a.last.Load().Number }

// FindLast returns the win that was announced last, or nil if nobody has ever won.
func (a *Announcer) FindLast(ctx context.Context) (*Win, error) {
	last := *a.last.Load()
	if last.Number == 0 {
		return nil, nil
	}
	win, err := a.present(ctx, last)
	return &win, err
}

// FindRecent returns the site's last few wins, newest first and none merged.
func (a *Announcer) FindRecent(ctx context.Context) ([]Win, error) {
	notices, err := a.findNewest(ctx, recentWins)
	wins := make([]Win, len(notices))
	for i := 0; err == nil && i < len(notices); i++ {
		wins[i], err = a.present(ctx, announcement{notice: notices[i]})
	}
	return wins, err
}

func (a *Announcer) untilLineIsFree() time.Duration {
	return linePace - min(linePace, max(0, a.Clock.Since(a.last.Load().shownAt)))
}

func (a *Announcer) announce(ctx context.Context) error {
	notices, err := a.findAfter(ctx, a.read)
	if err != nil {
		return err
	}
	for _, n := range notices {
		a.line.add(n)
		a.read = n.Number
	}
	next, ok := a.line.take(a.Clock.Now())
	if !ok {
		if wait := a.untilLineIsFree(); wait > 0 {
			a.job.RunWithin(wait)
		}
		return nil
	}
	// The win has left the line, so a shutdown must not lose it now.
	win, err := a.present(context.WithoutCancel(ctx), next)
	if err != nil {
		return err
	}
	a.last.Store(&next)
	a.Broadcast(win)
	return nil
}

// present looks up the winner's name. A win outlives its account, and then has none.
func (a *Announcer) present(ctx context.Context, n announcement) (Win, error) {
	names, err := a.Accounts.Names(ctx, n.AccountID)
	win := Win{Type: "win", Number: n.Number, User: names[n.AccountID], Game: n.Game, Color: n.Color, Others: n.others}
	if win.User != "" {
		win.UserID = n.AccountID
	}
	return win, err
}
