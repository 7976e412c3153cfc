// Package library keeps the PDN files that people upload, and imports their
// games in the background. Every write is small, so that no move waits on one.
package library

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"parlor/server/db"
)

// pollEvery is how soon Run finds work that nothing woke it for: a deleted
// account's files, or an import that met a full disk or whose server died.
const pollEvery = 10 * time.Second

// Store holds every account's library.
type Store struct {
	db   *db.DB
	work chan struct{}
}

// NewStore returns the libraries of a database. Nothing is imported until [Store.Run].
func NewStore(database *db.DB) *Store {
	return &Store{db: database, work: make(chan struct{}, 1)}
}

// Run sweeps deleted files and imports queued ones, one at a time, until ctx ends.
func (s *Store) Run(ctx context.Context) {
	for ctx.Err() == nil {
		swept := s.sweep(ctx)
		found, err := s.importNext(ctx)
		if err := errors.Join(swept, err); err != nil && ctx.Err() == nil {
			slog.Warn("tending the library", "error", err)
		}
		if found && err == nil {
			continue
		}
		select {
		case <-ctx.Done():
		case <-s.work:
		case <-time.After(pollEvery):
		}
	}
}

func (s *Store) wake() {
	select {
	case s.work <- struct{}{}:
	default:
	}
}
