package api

import (
	"net/url"
	"strings"

	"github.com/gofiber/fiber/v2"

	"parlor/server/fault"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"

var errCrossSite = fault.New(fault.CrossSite, "This request came from another site, so it was refused.")

func (s *Server) setSecurityHeaders(c *fiber.Ctx) error {
	c.Set(fiber.HeaderContentSecurityPolicy, contentSecurityPolicy)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	c.Set(fiber.HeaderXFrameOptions, "DENY")
	c.Set(fiber.HeaderReferrerPolicy, "same-origin")
	c.Set(fiber.HeaderCrossOriginResourcePolicy, "same-origin")
	c.Set(fiber.HeaderCacheControl, "no-store")
	if s.overTLS(c) {
		// Browsers ignore this over plain HTTP, and complain of it.
		c.Set("Cross-Origin-Opener-Policy", "same-origin")
	}
	return c.Next()
}

func (s *Server) refuseCrossSiteWrites(c *fiber.Ctx) error {
	if !fiber.IsMethodSafe(c.Method()) && s.crossSite(c) {
		return errCrossSite
	}
	return c.Next()
}

// crossSite reports whether a browser sent the request for another origin's
// page. Over plain HTTP there is no Sec-Fetch-Site, and Origin decides. A
// request with neither is not from a browser, so it carries nobody else's cookie.
func (s *Server) crossSite(c *fiber.Ctx) bool {
	if site := c.Get("Sec-Fetch-Site"); site != "" {
		return site != "same-origin" && site != "none"
	}
	origin := c.Get(fiber.HeaderOrigin)
	if origin == "" {
		return false
	}
	parsed, err := url.Parse(origin)
	return err != nil || parsed.Host == "" || !strings.EqualFold(parsed.Host, s.host(c))
}
