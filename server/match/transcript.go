package match

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"parlor/server/account"
)

// transcript is a match with its whole log, takebacks and offers included.
type transcript struct {
	Match Document       `json:"match"`
	Log   []loggedAction `json:"log"`
}

type loggedAction struct {
	Version int       `json:"version"`
	Type    string    `json:"type"`
	Seat    int       `json:"seat"`
	Move    string    `json:"move,omitempty"`
	Data    string    `json:"data,omitempty"`
	At      time.Time `json:"at"`
}

// export writes a line for each match in which an account has a seat or is credited with one.
func (r *Referee) export(ctx context.Context, archive *account.Archive, player account.ID) {
	archive.Add("matches.jsonl", func(w io.Writer) error {
		return r.eachPage(ctx, player, func(ids []string) error {
			for _, id := range ids {
				found, err := r.findTranscript(ctx, id, player)
				if err == nil {
					err = json.NewEncoder(w).Encode(found)
				}
				if err != nil && !errors.Is(err, ErrNoMatch) {
					return err
				}
			}
			return nil
		})
	})
}

func (r *Referee) findTranscript(ctx context.Context, id string, player account.ID) (transcript, error) {
	document, err := r.Find(ctx, id, player)
	if err != nil {
		return transcript{}, err
	}
	entries, err := findEntries(r.DB.Read(ctx), document.Table)
	log := make([]loggedAction, len(entries))
	for i, e := range entries {
		log[i] = loggedAction{e.Version, e.Type, e.Seat, e.Move, e.Data, time.UnixMilli(e.WallTime).UTC()}
	}
	return transcript{Match: document, Log: log}, err
}
