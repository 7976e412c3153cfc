package api

import (
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"
)

// The most that a request's body may hold.
const (
	noBody    = 1 << 10
	formBody  = 4 << 10
	setupBody = 16 << 10
	// A whole game from the free board is handed in as one action.
	actionBody = 256 << 10
)

type route struct {
	method, path string
	maxBody      int
	handle       fiber.Handler
}

// routes is the whole API. A test holds openapi.yaml to it.
func (s *Server) routes() []route {
	const v1 = "/api/v1"
	socket := s.Hub.Handler(s.admitSocket)
	return []route{
		{"GET", "/healthz", noBody, health},
		{"GET", "/readyz", noBody, s.ready},
		{"GET", "/ws", noBody, socket},
		{"GET", v1 + "/ws", noBody, socket},
		{"GET", v1 + "/openapi.yaml", noBody, openAPI},
		{"GET", v1 + "/site", noBody, s.site},
		{"GET", v1 + "/facts", noBody, s.todaysFacts},

		{"POST", v1 + "/accounts", formBody, s.register},
		{"POST", v1 + "/session", formBody, s.logIn},
		{"DELETE", v1 + "/session", noBody, s.logOut},
		{"GET", v1 + "/me", noBody, s.loggedIn(me)},
		{"DELETE", v1 + "/me", formBody, s.loggedIn(s.deleteAccount)},
		{"PUT", v1 + "/me/password", formBody, s.loggedIn(s.changePassword)},

		{"GET", v1 + "/matches", noBody, s.loggedIn(s.unfinishedMatches)},
		{"POST", v1 + "/matches", setupBody, s.loggedIn(s.createMatch)},
		{"GET", v1 + "/matches/:id", noBody, s.loggedIn(s.findMatch)},
		{"POST", v1 + "/matches/:id/join", noBody, s.loggedIn(s.joinMatch)},
		{"POST", v1 + "/matches/:id/actions", actionBody, s.loggedIn(s.act)},

		{"GET", v1 + "/scores", noBody, s.loggedIn(s.history)},
		{"GET", v1 + "/scores/totals", noBody, s.loggedIn(s.totals)},
		{"GET", v1 + "/scores/days", noBody, s.loggedIn(s.calendar)},
	}
}

// bodyLimits applies a route's limit as soon as the headers are in, so that an
// oversized body is never read. That is before Fiber has routed the request.
func bodyLimits(base string, routes []route) func(*fasthttp.RequestHeader) fasthttp.RequestConfig {
	return func(header *fasthttp.RequestHeader) fasthttp.RequestConfig {
		if !header.IsGet() {
			path, _, _ := strings.Cut(strings.TrimPrefix(string(header.RequestURI()), base), "?")
			for _, r := range routes {
				if r.method == string(header.Method()) && r.matches(path) {
					return fasthttp.RequestConfig{MaxRequestBodySize: r.maxBody}
				}
			}
		}
		return fasthttp.RequestConfig{MaxRequestBodySize: noBody}
	}
}

func (r route) matches(path string) bool {
	rest := strings.TrimSuffix(path, "/")
	for want := range strings.SplitSeq(r.path, "/") {
		var got string
		if got, rest, _ = strings.Cut(rest, "/"); got != want && !strings.HasPrefix(want, ":") {
			return false
		}
	}
	return rest == ""
}
