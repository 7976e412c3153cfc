package api

import (
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"
)

const v1 = "/api/v1"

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
	return slices.Concat(s.siteRoutes(), s.accountRoutes(), s.matchRoutes(), s.checkersRoutes(), s.scoreRoutes())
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
