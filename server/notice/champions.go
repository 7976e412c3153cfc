package notice

import (
	"context"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
)

const (
	// MaxNamed is how many of those who share a first place are named.
	MaxNamed = 3
	// championsPace keeps someone who ends one event after another from holding the line.
	championsPace = 10 * time.Second
)

// Champions is the notice of who won an event. It has a type and a field of its own,
// so a program that knows only of a match's [Win] never takes it for one.
type Champions struct {
	Type string `json:"type"`
	// AfterWin is the number of the last win before the event ended. The next one takes the line.
	AfterWin int64 `json:"afterWin"`

	Winners
}

// Winners are those who came first in an event, as anyone on the site may see them.
type Winners struct {
	Game string `json:"game"`
	// Named has up to [MaxNamed] of them, and Count says how many there are in all.
	Named []Winner `json:"winners"`
	Count int      `json:"count"`
}

// Winner is an account, or a name alone.
type Winner struct {
	User   string     `json:"user"`
	UserID account.ID `json:"userId,omitempty"`
}

// endedEvent is the event that ended last. Its winners are looked up whenever
// they are shown, so they follow a correction, a deleted account and kid mode.
type endedEvent struct {
	Number   int64
	EventID  string
	AfterWin int64
}

// RecordEvent stores that an event has ended, within the commit that ends it.
func RecordEvent(tx *gorm.DB, eventID string) error {
	// The one row that is kept has the highest number so far.
	err := inOrder(tx, `
		INSERT INTO notice_events (number, event_id, after_win)
		VALUES ((SELECT COALESCE(MAX(number), 0) + 1 FROM notice_events), ?, (SELECT COALESCE(MAX(number), 0) FROM notices))`, eventID)
	if err != nil {
		return err
	}
	return inOrder(tx, "DELETE FROM notice_events WHERE number < (SELECT MAX(number) FROM notice_events)")
}

// CorrectEvent has an event's winners announced again, if they are still in the line.
func CorrectEvent(tx *gorm.DB, eventID string) error {
	return inOrder(tx, "UPDATE notice_events SET number = number + 1 WHERE event_id = ?", eventID)
}

// FindChampions returns the winners of the event that ended last, or nil if a win has been announced since.
func (a *Announcer) FindChampions(ctx context.Context) (*Champions, error) {
	return a.presentChampions(ctx, *a.lastEvent.Load())
}

func (a *Announcer) findEndedEvent(ctx context.Context) (ended endedEvent, err error) {
	err = a.DB.Read(ctx).Raw("SELECT number, event_id, after_win FROM notice_events").Scan(&ended).Error
	return ended, err
}

func (a *Announcer) announceChampions(ctx context.Context) error {
	if a.Clock.Now().Before(a.championsFreeAt) {
		return nil
	}
	ended, err := a.findEndedEvent(ctx)
	if err != nil || ended == *a.lastEvent.Load() {
		return err
	}
	champions, err := a.presentChampions(ctx, ended)
	if err != nil {
		return err
	}
	a.lastEvent.Store(&ended)
	if champions != nil {
		a.championsFreeAt = a.Clock.Now().Add(championsPace)
		a.Broadcast(champions)
	}
	return nil
}

func (a *Announcer) presentChampions(ctx context.Context, ended endedEvent) (*Champions, error) {
	if ended.Number == 0 || ended.AfterWin < a.LastNumber() {
		return nil, nil
	}
	winners, err := a.FindWinners(ctx, ended.EventID)
	if err != nil || winners.Count == 0 {
		return nil, err
	}
	return &Champions{Type: "champions", AfterWin: ended.AfterWin, Winners: winners}, nil
}
