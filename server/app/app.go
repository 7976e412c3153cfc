// Package app puts the parts of the server together, and starts and stops them in order.
package app

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"net"
	"sync"
	"time"

	"parlor/pkg/game"
	"parlor/server/api"
	"parlor/server/backup"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/config"
	"parlor/server/db"
	"parlor/server/network"
	"parlor/server/settings"
)

// drainTimeout leaves time to close the database within the ten seconds that Docker allows.
const drainTimeout = 4 * time.Second

// Options are what a command or a test may put into the site. The zero value is a site without pages.
type Options struct {
	// OnServing is called once the site is up, with a new setup link relative to its address, or "" if it needs none.
	OnServing func(setupPath string)
	// Version is the program's, which the admin page shows.
	Version string
	// Frontend holds the pages, in its folder dist.
	Frontend embed.FS

	// Clock is one that the test can move.
	Clock     *clock.Clock
	MoreGames []game.Game
	// CheapHashes saves the time that a password's hash is meant to take.
	CheapHashes bool
	// Machine stands in for the network and the certificate authority.
	Machine network.Machine
	// Join adds a subject, once the others are joined and before anything runs.
	Join func(Subjects)

	restorer *backup.Restorer
}

// Serve runs the site on a listener until ctx ends. It then finishes the
// requests under way, closes the sockets and closes the database.
//
// For a restore the site stops in the same way, and is then put together afresh, so nothing remembers the old data.
func Serve(ctx context.Context, settings config.Config, listener net.Listener, options Options) (err error) {
	release, err := settings.Database().Claim()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()

	if options.Clock == nil {
		options.Clock = new(clock.Clock)
	}
	options.restorer = backup.NewRestorer(settings.Database(), options.Clock)
	defer options.restorer.Close()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	shared := share(ctx, listener)
	for again := true; again; {
		lent := shared.lend()
		err = errors.Join(run(ctx, settings, lent, options), lent.Close())
		options.Clock.DropJobs()
		options.OnServing = nil // A restore must not open another browser.
		again, err = options.restorer.AfterRun(ctx, err)
	}
	return err
}

// run serves the site until ctx ends or a restore is confirmed.
func run(ctx context.Context, settings config.Config, listener net.Listener, options Options) (err error) {
	database, err := db.Open(ctx, settings.Database())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, database.Close()) }()

	events, err := bus.Open(settings.NATSURL)
	if err != nil {
		return err
	}
	defer events.Close()

	subjects, err := assemble(ctx, settings, options, database, events)
	if err != nil {
		return err
	}
	server, err := api.New(subjects.Config, subjects.Routes...)
	if err != nil {
		return err
	}

	// The background outlives ctx, so that the last requests still reach the sockets.
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	if err := startMetrics(background, subjects, server, &running); err != nil {
		return err
	}
	// Accepting begins only when nothing more can fail, or a failed start would take a visitor from the next.
	listener = subjects.Network.Attach(listener)
	running.Go(func() {
		subjects.Clock.Run(background)
		subjects.Hub.Close()     // after the jobs, whose last broadcasts the sockets still send
		subjects.Network.Close() // after the hub has said goodbye to the sockets
	})
	running.Go(func() { subjects.Bot.Run(background) })

	options.restorer.Started()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	slog.Info("serving", "url", "http://"+listener.Addr().String()+settings.BasePath, "data", settings.Data)
	if options.OnServing != nil {
		setupPath, err := subjects.Setup.Create(ctx)
		if err != nil { // A site on a full disk still starts.
			slog.Error("no setup link could be made; start again when this is mended", "error", err)
		}
		options.OnServing(setupPath)
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		slog.Info("shutting down")
	case <-options.restorer.Stop():
		slog.Info("stopping for a restore")
	}

	draining, cancel := context.WithTimeout(background, drainTimeout)
	defer cancel()
	if err := server.Shutdown(draining); err != nil {
		slog.Warn("some connections were cut off", "error", err)
	}
	return nil
}

func assemble(ctx context.Context, given config.Config, options Options, database *db.DB, events *bus.Bus) (Subjects, error) {
	if err := options.Clock.KeepSiteTime(ctx, database, events.Shared()); err != nil {
		return Subjects{}, err
	}
	store, err := settings.Open(ctx, settings.Config{
		DB: database, Bus: events, Clock: options.Clock, Given: given,
		Checks: map[string]settings.Check{"games": options.checkGames},
	})
	if err != nil {
		return Subjects{}, err
	}
	subjects, err := joinSubjects(ctx, store, options, database, events)
	if err == nil && options.Join != nil {
		options.Join(subjects)
	}
	return subjects, err
}
