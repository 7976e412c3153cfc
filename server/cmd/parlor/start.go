package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"parlor/server/app"
	"parlor/server/built"
	"parlor/server/clock"
	"parlor/server/config"
	"parlor/server/db"
	"parlor/server/setup"
)

// userFolder is where start keeps the site unless it is told otherwise. On Windows it is in
// the local profile, which no server copies about while the database is open.
func userFolder() string { return filepath.Join(xdg.DataHome, "parlor") }

// starter is one run of `parlor start`.
type starter struct {
	settings  config.Config
	out       io.Writer
	noBrowser bool
}

func startCommand() *cobra.Command {
	var s starter
	command := &cobra.Command{
		Use: "start", Short: "Serve the site from your own data folder on a free port, and open it in the browser", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			// An addr that stays empty was not given. The log is quiet, so that the greeting stays in sight.
			defaults := config.Default()
			defaults.Data, defaults.Addr, defaults.LogLevel = userFolder(), "", slog.LevelWarn
			if s.settings, err = config.LoadOver(defaults, command.Flags()); err != nil {
				return err
			}
			s.out = command.OutOrStdout()
			slog.SetDefault(newLogger(s.settings, os.Stderr))
			ctx, stop := signal.NotifyContext(command.Context(), stopSignals()...)
			defer stop()
			return s.run(ctx)
		},
	}
	config.Flags(command.Flags())
	command.Flags().BoolVar(&s.noBrowser, "no-browser", false, "only print the address")
	command.Flags().Lookup("log-level").DefValue = "warn"
	data := command.Flags().Lookup("data")
	data.DefValue, data.Usage = "", data.Usage+" (default: parlor, in your own folder for application data)"
	return command
}

// stopSignals adds the closing of the window to the usual two, unless nohup is there to outlast it.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

func (s starter) run(ctx context.Context) (err error) {
	if s.settings.Data, err = filepath.Abs(s.settings.Data); err != nil {
		return err
	}
	folder, err := takeTurn(ctx, s.settings.Data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, folder.release()) }()
	running, err := folder.findRunning(ctx)
	if err != nil {
		return err
	}
	if !running {
		return s.serve(ctx, folder)
	}
	note := folder.readNote()
	if err := folder.turn.Unlock(); err != nil {
		return err
	}
	return s.reopen(ctx, note)
}

func (s starter) serve(ctx context.Context, folder *startFolder) error {
	// Printed QR codes hold the port, so the last one comes first unless an address was given.
	last, preferred := folder.readNote().Port, 0
	if s.settings.Addr == "" {
		s.settings.Addr, preferred = config.Default().Addr, last
	}
	listener, err := listenNear(ctx, s.settings.Addr, preferred)
	if err != nil {
		return err
	}
	s.settings = withPortOf(listener, s.settings)
	note := startNote{URL: localURL(s.settings), Port: listener.Addr().(*net.TCPAddr).Port, Version: version}

	var first sync.Once
	return app.Serve(ctx, s.settings, listener, app.Options{Version: version, Frontend: built.Frontend, OnServing: func(setupPath string) {
		s.greet(note.URL, setupPath)
		first.Do(func() {
			if last != 0 && last != note.Port {
				fmt.Fprintf(s.out, "The address has changed, from port %d to %d. Print any QR code again.\n", last, note.Port)
			}
			if err := errors.Join(folder.writeNote(note), folder.turn.Unlock()); err != nil {
				slog.Warn("the next start may not find this one", "error", err)
			}
			go s.open(ctx, note.URL+setupPath)
		})
	}})
}

func (s starter) greet(site, setupPath string) {
	fmt.Fprintf(s.out, "\nParlor is running at %s\nIts data is in %s\n\n", site, s.settings.Data)
	s.invite(site, setupPath)
	fmt.Fprintln(s.out, "Keep this window open while people play. To stop, close it or press Ctrl+C.")
}

func (s starter) invite(site, setupPath string) {
	if setupPath != "" {
		fmt.Fprintf(s.out, "Set it up with this link. Keep it to yourself: whoever uses it runs the site.\n\n    %s\n\n", site+setupPath)
	}
}

// reopen leads to the site that another start is serving.
func (s starter) reopen(ctx context.Context, running startNote) error {
	// Opening the database would also migrate it, under the feet of an older server.
	if running.Version != version {
		return fmt.Errorf("version %s is running at %s, and this is %s; close that one's window, and start again", running.Version, running.URL, version)
	}
	setupPath, err := createSetupLink(ctx, s.settings.Database())
	if err != nil {
		return err
	}
	fmt.Fprintf(s.out, "Parlor is already running at %s\n\n", running.URL)
	s.invite(running.URL, setupPath)
	if !s.open(ctx, running.URL+setupPath) {
		holdWindow()
	}
	return nil
}

func createSetupLink(ctx context.Context, at db.Location) (path string, err error) {
	database, err := db.Open(ctx, at)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, database.Close()) }()
	return setup.Links{DB: database, Clock: new(clock.Clock)}.Create(ctx)
}

// open reports false if the browser failed. Where it has to be started, this may last for as long as the browser does.
func (s starter) open(ctx context.Context, address string) bool {
	if s.noBrowser {
		return true
	}
	browser.Stdout, browser.Stderr = nil, nil // a browser's own log would bury the greeting
	done := make(chan error, 1)
	go func() { done <- browser.OpenURL(address) }()
	select {
	case err := <-done:
		if err != nil {
			fmt.Fprintf(s.out, "No browser could be opened. Open one yourself, and go to %s\n", address)
		}
		return err == nil
	case <-ctx.Done():
		return true
	}
}
