package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/spf13/cobra"

	"parlor/server/config"
)

// healthTimeout is below the image's HEALTHCHECK timeout, so that a stuck server is reported with a reason.
const healthTimeout = 4 * time.Second

func healthCommand() *cobra.Command {
	return siteCommand("health", "Ask the server that has these settings whether it is ready; exit 1 if not", 0,
		func(ctx context.Context, settings config.Config, _ []string) (string, error) {
			if err := askReady(ctx, localURL(settings)+"readyz"); err != nil {
				return "", fmt.Errorf("not ready: %w", err)
			}
			return "ready", nil
		})
}

// localURL is where this machine reaches the site: on loopback, if it listens on every interface.
func localURL(settings config.Config) string {
	host, port, _ := net.SplitHostPort(settings.Addr) // config has checked the form.
	switch host {
	case "", "0.0.0.0":
		host = "127.0.0.1"
	case "::":
		host = "::1"
	}
	target := url.URL{Scheme: "http", Host: net.JoinHostPort(host, port), Path: settings.BasePath}
	return target.String()
}

func askReady(ctx context.Context, target string) error {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target, nil)
	if err != nil {
		return err
	}
	// A bare transport heeds no HTTP_PROXY and follows no redirect, so the answer is the server's own.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return fmt.Errorf("%s: %w", target, err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", target, response.Status)
	}
	return nil
}
