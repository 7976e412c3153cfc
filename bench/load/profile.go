package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
)

// The server takes a profile's length in advance.
const profileSeconds = 5

// profile measures work. If profiles are wanted, it saves the CPU's from after a delay, and the heap's at the end.
func (s *site) profile(ctx context.Context, name string, delay time.Duration, work func() error) (cost, error) {
	if s.profiles == "" {
		return s.measure(work)
	}
	var cpu errgroup.Group
	cpu.Go(func() error {
		if err := pause(ctx, delay); err != nil {
			return err
		}
		return s.saveProfile(ctx, name+".cpu", fmt.Sprint("profile?seconds=", profileSeconds))
	})
	took, err := s.measure(work)
	if err != nil {
		return took, err
	}
	if err := cpu.Wait(); err != nil {
		return took, err
	}
	return took, s.saveProfile(ctx, name+".heap", "heap?gc=1")
}

func (s *site) saveProfile(ctx context.Context, name, query string) error {
	profile, err := s.inspect(ctx, "/debug/pprof/"+query)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(s.profiles, 0o750); err != nil {
		return err
	}
	path := filepath.Join(s.profiles, name+".pprof")
	row("Saved", path)
	return os.WriteFile(path, profile, 0o600)
}

// inspect reads a page of the metrics listener.
func (s *site) inspect(ctx context.Context, path string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+s.metricsAddr+path, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", path, response.Status)
	}
	return io.ReadAll(response.Body)
}
