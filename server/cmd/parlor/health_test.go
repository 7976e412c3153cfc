package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/server/config"
)

func TestHealthPassesOnlyWhenReadyzAnswersOK(t *testing.T) {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /ready/readyz", func(http.ResponseWriter, *http.Request) {})
	routes.HandleFunc("GET /draining/readyz", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	routes.Handle("GET /moved/readyz", http.RedirectHandler("/ready/readyz", http.StatusFound))
	server := httptest.NewServer(routes)
	defer server.Close()

	health := func(basePath string) error {
		cmd := healthCommand()
		cmd.SetOut(io.Discard)
		cmd.SetErr(io.Discard)
		cmd.SetArgs([]string{"--addr", server.Listener.Addr().String(), "--base-path", basePath})
		return cmd.ExecuteContext(t.Context())
	}

	assert.NoError(t, health("ready"))
	assert.ErrorContains(t, health("draining"), "503")
	assert.ErrorContains(t, health("moved"), "302")
	server.Close()
	assert.ErrorContains(t, health("ready"), "not ready")
}

func TestHealthAsksLoopbackWhenTheServerListensEverywhere(t *testing.T) {
	for addr, want := range map[string]string{
		":8080":          "http://127.0.0.1:8080/",
		"0.0.0.0:8080":   "http://127.0.0.1:8080/",
		"[::]:8080":      "http://[::1]:8080/",
		"127.0.0.2:9000": "http://127.0.0.2:9000/",
	} {
		assert.Equal(t, want, localURL(config.Config{Addr: addr, BasePath: "/"}))
	}
}
