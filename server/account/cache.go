package account

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"parlor/server/db"
)

const maxRemembered = 20_000

// lookupCache spares each move its look-ups of a login and of names. Every change to
// accounts starts a new one, so what it holds is never out of date.
type lookupCache struct {
	logins *lru.Cache[string, Login]
	names  *lru.Cache[nameKey, Label]
}

// nameKey says whether a name was read in kid mode, so that no typed name is served once that is switched on.
type nameKey struct {
	id        ID
	nicknames bool
}

// dropCache starts a new cache. A read that began before it goes into the old one, which nobody sees again.
func (s *Store) dropCache() {
	logins, _ := lru.New[string, Login](maxRemembered) // fails only for a size of 0
	names, _ := lru.New[nameKey, Label](maxRemembered)
	s.lookupCache.Store(&lookupCache{logins, names})
}

// write commits a change to accounts or their logins. The cache is dropped before anyone is told of the change.
func (s *Store) write(ctx context.Context, change func(tx *gorm.DB) error) error {
	defer s.dropCache() // a commit that seems to fail may have been kept
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		db.AfterCommit(tx, s.dropCache)
		return change(tx)
	})
}

// RecallLogin is [Store.FindLogin] for playing. It may miss a change of Admin, which a command makes from outside.
func (s *Store) RecallLogin(ctx context.Context, token string) (Login, error) {
	known := s.lookupCache.Load().logins
	if login, ok := known.Get(token); ok && s.clock.Now().Before(login.Expires) {
		return login, nil
	}
	login, err := s.FindLogin(ctx, token)
	// With several servers no login is cached, since this one would miss the others' changes.
	if err == nil && !s.db.Shared() {
		known.Add(token, login)
	}
	return login, err
}

// Names returns the name by which others see each of these accounts that still exists.
func (s *Store) Names(ctx context.Context, ids ...ID) (map[ID]string, error) {
	labels, err := s.Labels(ctx, ids...)
	names := make(map[ID]string, len(labels))
	for id, label := range labels {
		names[id] = label.Name
	}
	return names, err
}

// Labels is [Store.Names] for a caller who also shows what these accounts typed.
func (s *Store) Labels(ctx context.Context, ids ...ID) (map[ID]Label, error) {
	known, nicknames, labels := s.lookupCache.Load().names, s.Naming.nicknames(), make(map[ID]Label, len(ids))
	var unknown []ID
	for _, id := range ids {
		if label, ok := known.Get(nameKey{id, nicknames}); ok {
			labels[id] = label
		} else {
			unknown = append(unknown, id)
		}
	}
	if unknown == nil {
		return labels, nil
	}
	var account Account
	err := db.Select(s.db.Read(ctx), "SELECT id, name, nickname, private FROM accounts WHERE id IN ? AND NOT deleted", db.List(unknown)).Each(func() {
		account.Private = account.Private || nicknames
		if labels[account.ID] = (Label{account.Outward().Name, account.Private}); !s.db.Shared() {
			known.Add(nameKey{account.ID, nicknames}, labels[account.ID])
		}
	}, &account.ID, &account.Name, &account.Nickname, &account.Private)
	return labels, err
}
