package account

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/db"
)

const (
	maxRemembered = 20_000
	// changesTopic counts the changes to accounts, where several servers can make them. No page follows it.
	changesTopic      = "account-changes"
	checkChangesEvery = time.Second
)

// lookupCache spares each move its look-ups of a login and of names. Every change to accounts starts a new one.
// Another server's change does so only within a second, so with several servers nothing but moves trusts it.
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
		if err := s.outdateCaches(tx); err != nil {
			return err
		}
		return change(tx)
	})
}

// outdateCaches is a part of every write that changes an account or its logins.
func (s *Store) outdateCaches(tx *gorm.DB) error {
	db.AfterCommit(tx, s.dropCache)
	if !s.db.Shared() {
		return nil
	}
	return s.bus.Touch(tx, changesTopic)
}

// watchChanges returns a job that drops the cache if another server may have changed an account.
func (s *Store) watchChanges() func(context.Context) error {
	seen := 0
	return func(ctx context.Context) error {
		stored, err := bus.FindVersions(s.db.Read(ctx), []string{changesTopic})
		if err != nil || stored[changesTopic] != seen {
			seen = stored[changesTopic]
			s.dropCache()
		}
		return err
	}
}

// RecallLogin is [Store.FindLogin] for playing. It may miss a change of Admin, which a command makes from outside.
func (s *Store) RecallLogin(ctx context.Context, token string) (Login, error) {
	if s.db.Shared() {
		return s.FindLogin(ctx, token)
	}
	return s.RecallLoginForMove(ctx, token)
}

// RecallLoginForMove is [Store.RecallLogin] that may also miss what another server changed in the last second.
func (s *Store) RecallLoginForMove(ctx context.Context, token string) (Login, error) {
	known := s.lookupCache.Load().logins
	if login, ok := known.Get(token); ok && s.clock.Now().Before(login.Expires) {
		return login, nil
	}
	login, err := s.FindLogin(ctx, token)
	if err == nil {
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
	return s.findLabels(ctx, ids, !s.db.Shared())
}

// LabelsForMove is [Store.Labels] that may miss what another server changed in the last second.
func (s *Store) LabelsForMove(ctx context.Context, ids ...ID) (map[ID]Label, error) {
	return s.findLabels(ctx, ids, true)
}

func (s *Store) findLabels(ctx context.Context, ids []ID, trustCache bool) (map[ID]Label, error) {
	known, nicknames, labels := s.lookupCache.Load().names, s.Naming.nicknames(), make(map[ID]Label, len(ids))
	var unknown []ID
	for _, id := range ids {
		if label, ok := known.Get(nameKey{id, nicknames}); ok && trustCache {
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
		labels[account.ID] = Label{account.Outward().Name, account.Private}
		known.Add(nameKey{account.ID, nicknames}, labels[account.ID])
	}, &account.ID, &account.Name, &account.Nickname, &account.Private)
	return labels, err
}
