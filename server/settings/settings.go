// Package settings keeps what administrators have chosen, and says which values are in force on this server.
//
// A stored value overrides the default. A file, variable or flag overrides the stored value, and locks it.
package settings

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/config"
	"parlor/server/db"
)

const (
	// The job also runs at once when another server tells of a change. This is in case that news is lost.
	refreshEvery = 2 * time.Second

	settingsLock             = "settings"
	versionCounter           = "settings"
	settingsChanged bus.Kind = "settings"
)

// Check refuses settings that parse, but that the server cannot follow.
type Check func(config.Config) error

// Config is what a [Store] works with.
type Config struct {
	DB    *db.DB
	Bus   *bus.Bus
	Clock *clock.Clock
	// Given is what the server was started with.
	Given config.Config
	// Checks are run, by key, on a value that is given or changed.
	Checks map[string]Check
}

// Store holds the settings in force, and follows every server's changes to them.
type Store struct {
	Config

	current atomic.Pointer[snapshot]
	job     *clock.Job
	// refreshing keeps the snapshots, and the calls about them, in order. It guards subscribers.
	refreshing  sync.Mutex
	subscribers []func(before, after config.Config)
}

// snapshot is never changed once it is current.
type snapshot struct {
	version int64
	values  config.Config
	logo    Logo
}

// Open reads the stored settings, and adds the job that follows them to the clock.
func Open(ctx context.Context, parts Config) (*Store, error) {
	for key, lock := range parts.Given.Locks {
		if check := parts.Checks[key]; check != nil {
			if err := check(parts.Given); err != nil {
				return nil, fmt.Errorf("%s, set by %s: %w", key, lock, err)
			}
		}
	}
	s := &Store{Config: parts}
	if err := s.refresh(ctx); err != nil {
		return nil, err
	}
	s.job = s.Clock.Every(refreshEvery, "following the stored settings", s.refresh)
	s.Bus.Subscribe(settingsChanged, func(bus.Message) { s.job.RunWithin(0) })
	return s, nil
}

// Get returns the values in force. It is cheap and never waits. The caller must not change the slices and maps in them.
func (s *Store) Get() config.Config { return s.current.Load().values }

// Version counts the changes to the settings and the logo that are in force here.
func (s *Store) Version() int64 { return s.current.Load().version }

// Locked returns the file, variable or flag that has set a key, if one has.
func (s *Store) Locked(key string) (lock config.Lock, locked bool) {
	lock, locked = s.Given.Locks[key]
	return lock, locked
}

// OnChange subscribes to each new version, whichever server stored it. Subscribers are called one at a time, outside
// any write, once [Store.Get] gives the new values. The two may be equal. A subscriber must not change the settings.
func (s *Store) OnChange(subscriber func(before, after config.Config)) {
	s.refreshing.Lock()
	defer s.refreshing.Unlock()
	s.subscribers = append(s.subscribers, subscriber)
}

// refresh puts what is stored in force, if its version is another than the current one.
func (s *Store) refresh(ctx context.Context) error {
	s.refreshing.Lock()
	defer s.refreshing.Unlock()
	// The version is read first, so a change that comes between the reads is read again next time.
	version, err := db.FindCounter(s.DB.Read(ctx), versionCounter)
	before := s.current.Load()
	if err != nil || before != nil && before.version == version {
		return err
	}
	next := &snapshot{version: version}
	if next.values, err = s.findValues(s.DB.Read(ctx)); err != nil {
		return err
	}
	if err := s.DB.Read(ctx).Table("logo").Find(&next.logo).Error; err != nil {
		return err
	}
	s.current.Store(next)
	for _, subscriber := range s.subscribers {
		subscriber(before.values, next.values)
	}
	return nil
}

// findValues lays the stored values over the given ones. One that this release cannot read does not keep the site down.
func (s *Store) findValues(tx *gorm.DB) (config.Config, error) {
	var rows []struct{ Name, Value string }
	if err := tx.Table("settings").Find(&rows).Error; err != nil {
		return config.Config{}, err
	}
	stored := map[string]string{}
	for _, row := range rows {
		if _, locked := s.Locked(row.Name); !locked {
			stored[row.Name] = row.Value
		}
	}
	values, mistakes := s.Given.With(stored)
	if mistakes != nil {
		slog.Warn("some stored settings are left out", "error", mistakes)
	}
	return values, nil
}

// touch gives the settings a new version, which is in force here by the time that the write returns.
func (s *Store) touch(tx *gorm.DB) error {
	db.AfterCommit(tx, func() {
		s.Bus.TellOthers(settingsChanged, bus.Message{})
		if s.refresh(context.Background()) != nil {
			s.job.RunWithin(0) // which logs the failure if it lasts
		}
	})
	_, err := db.AddToCounter(tx, versionCounter, 1)
	return err
}
