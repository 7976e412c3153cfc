// Package inbox tells a person what waits for them: the matches in which
// someone awaits their move, and those that ended while they were away.
package inbox

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"slices"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/table"
)

// Topic is followed by an account's pages, with a colon and the account's id after it.
// It has no stored version, which would add a write to every move, so a page also reads its inbox once a minute.
const Topic = "inbox"

// Config is what an [Inbox] works with.
type Config struct {
	DB      *db.DB
	Bus     *bus.Bus
	Referee *match.Referee
}

// Inbox sorts a person's matches by what they ask of that person.
type Inbox struct{ Config }

// New returns an inbox that is subscribed to the referee and the bus.
func New(config Config) *Inbox {
	in := &Inbox{config}
	in.Referee.OnEnd(recordEnding)
	in.Bus.Subscribe(bus.Changed, in.tellPlayers)
	return in
}

// Contents is one person's inbox.
type Contents struct {
	// Turns are the matches in which another person awaits their move, the most pressing first.
	Turns []match.Document `json:"turns"`
	// Others are the rest of their unfinished matches, last played first.
	Others []match.Document `json:"others"`
	// Endings are the matches whose result they have yet to see, newest first.
	Endings []match.Document `json:"endings"`
}

// Find returns an account's inbox.
func (in *Inbox) Find(ctx context.Context, id account.ID) (Contents, error) {
	unfinished, err := in.Referee.FindUnfinished(ctx, id)
	if err != nil {
		return Contents{}, err
	}
	contents := Contents{Turns: []match.Document{}, Others: []match.Document{}}
	for _, m := range unfinished {
		if awaits(m.Table, id) {
			contents.Turns = append(contents.Turns, m)
		} else if !m.Finished() { // It may have ended since it was listed.
			contents.Others = append(contents.Others, m)
		}
	}
	slices.SortFunc(contents.Turns, func(a, b match.Document) int {
		return cmp.Or(cmp.Compare(turnEnd(a.Table), turnEnd(b.Table)), cmp.Compare(a.TurnSince, b.TurnSince), cmp.Compare(a.ID, b.ID))
	})
	contents.Endings, err = in.findEndings(ctx, id)
	return contents, err
}

// awaits reports whether someone else waits for an account to move. The computer does not mind waiting.
func awaits(t *table.Table, id account.ID) bool {
	turn := t.State.Turn()
	return t.Playing() && !t.Paused && turn != game.Nobody && t.Seats[turn].PlayerID == id && len(t.Players()) > 1
}

// turnEnd is the site time at which the turn runs out. A turn with no limit ends after all that have one.
func turnEnd(t *table.Table) int64 {
	if t.TurnLeft(t.ActiveAt) == nil {
		return math.MaxInt64
	}
	return t.Deadline()
}

// GuardTopic lets a person follow their own inbox and no other.
func GuardTopic(_ context.Context, id string, viewer account.ID) error {
	if id != viewer.String() {
		return fault.New(fault.NotFound, "That inbox is not yours.")
	}
	return nil
}

// tellPlayers passes a change to a match on to its players' inboxes. The server that stored it does so for the whole site,
// since a player may have a page at a server that does not follow the match.
func (in *Inbox) tellPlayers(change bus.Message) {
	if change.Remote {
		return
	}
	for _, id := range change.Members {
		message := news(id, change.Key)
		message.Except = change.Key // a page that watches the match has its push
		in.Bus.Publish(bus.Transient, message)
	}
}

// news says that one of an account's matches may have moved in its inbox.
func news(id account.ID, matchID string) bus.Message {
	body, _ := json.Marshal(struct { // Strings always encode.
		Type  string `json:"type"`
		ID    string `json:"id"`
		Match string `json:"match"`
	}{Topic, id.String(), matchID})
	return bus.Message{Key: Topic + ":" + id.String(), Body: body}
}
