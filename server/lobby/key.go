package lobby

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/match"
)

const (
	maxKeyLength = 64
	keyLifetime  = 24 * time.Hour
)

// requestKey ties a request's Idempotency-Key to the match that it led to.
type requestKey struct {
	AccountID account.ID
	Key       string
	Digest    int64
	MatchID   string
	CreatedAt int64
}

var errRepeat = errors.New("the same request has just been carried out")

// idempotent calls start unless this request has already led to a match, which it then returns.
// Start must call the key's store in the transaction that gives the account its match.
func (l *Lobby) idempotent(ctx context.Context, asker account.ID, key string, request any, start func(requestKey) (match.Document, error)) (match.Document, error) {
	if key == "" {
		return start(requestKey{})
	}
	if len(key) > maxKeyLength {
		return match.Document{}, fault.New(fault.Malformed, "An Idempotency-Key has at most 64 characters.")
	}
	asked := requestKey{AccountID: asker, Key: key, CreatedAt: l.Clock.Now().UnixMilli()}
	var err error
	if asked.Digest, err = match.Digest(request); err != nil {
		return match.Document{}, err
	}
	for {
		var known requestKey
		err := db.Select(l.DB.Read(ctx), "SELECT digest, match_id FROM request_keys WHERE account_id = ? AND key = ?", asker, key).
			Scan(&known.Digest, &known.MatchID)
		switch {
		case err != nil:
			return match.Document{}, err
		case known.MatchID != "" && known.Digest != asked.Digest:
			return match.Document{}, fault.New(fault.Invalid, "This Idempotency-Key was used for another request. Send a new one.")
		case known.MatchID != "":
			return l.Referee.Find(ctx, known.MatchID, asker)
		}
		if document, err := start(asked); !errors.Is(err, errRepeat) {
			return document, err
		}
	}
}

// store notes the match that the request led to, and forgets the account's old keys. The account must be locked.
func (k requestKey) store(tx *gorm.DB, matchID string) error {
	if k.Key == "" {
		return nil
	}
	err := db.Select(tx, "SELECT 1 FROM request_keys WHERE account_id = ? AND key = ?", k.AccountID, k.Key).RefuseIfAny(errRepeat)
	if err != nil {
		return err
	}
	err = db.Queue(tx, "DELETE FROM request_keys WHERE account_id = ? AND created_at < ?", k.AccountID, k.CreatedAt-keyLifetime.Milliseconds())
	if err != nil {
		return err
	}
	return db.Queue(tx, "INSERT INTO request_keys (account_id, key, digest, match_id, created_at) VALUES (?, ?, ?, ?, ?)",
		k.AccountID, k.Key, k.Digest, matchID, k.CreatedAt)
}
