package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"

	"parlor/server/app"
	"parlor/server/built"
	"parlor/server/clock"
	"parlor/server/config"
)

// gcPercent is twice Go's own. Each collection scans every socket's stack, so fewer of them save CPU and shorten the slowest moves.
const gcPercent = 200

func serveCommand() *cobra.Command {
	return siteCommand("serve", "Serve the site", 0,
		func(ctx context.Context, settings config.Config, _ []string) (string, error) {
			slog.SetDefault(newLogger(settings, os.Stderr))
			listener, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.Addr)
			if err != nil {
				return "", fmt.Errorf("%w; choose another address with --addr", err)
			}
			site := localURL(withPortOf(listener, settings))
			if settings.Domain != "" {
				site = "https://" + settings.Domain + settings.BasePath
			}
			return "", app.Serve(ctx, settings, listener, app.Options{Version: version, Frontend: built.Frontend, OnServing: func(setupPath string) {
				if os.Getenv("GOGC") == "" {
					debug.SetGCPercent(gcPercent)
				}
				if setupPath != "" {
					logSetupLink(ctx, site+setupPath)
				}
			}})
		})
}

// withPortOf puts the port that a listener was given into addr.
func withPortOf(listener net.Listener, settings config.Config) config.Config {
	host, _, _ := net.SplitHostPort(settings.Addr) // config has checked the form.
	settings.Addr = net.JoinHostPort(host, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	return settings
}

// logSetupLink goes straight to the handler, since the link must show whatever log_level says.
func logSetupLink(ctx context.Context, link string) {
	record := slog.NewRecord(new(clock.Clock).Now(), slog.LevelInfo,
		"the site has no administrator: open this link to become one, with the site's own host and port if they differ", 0)
	record.Add("link", link)
	_ = slog.Default().Handler().Handle(ctx, record) // as slog itself does with a log that cannot be written
}

func newLogger(settings config.Config, out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.LogLevel}
	if settings.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}
