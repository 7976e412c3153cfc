package api

import (
	"github.com/gofiber/fiber/v2"

	"parlor/server/fault"
)

// The kiosk's login has a cookie of its own, so it never uses or ends the login of whoever set the tablet up.
const kioskCookie = "parlor_kiosk"

// fromKiosk reports whether the kiosk's page sent a request. A websocket can carry no header, so it says so in its query.
func fromKiosk(c *fiber.Ctx) bool {
	return c.Get("Parlor-Kiosk") != "" || c.Query("kiosk") != ""
}

// cookieFor names the cookie that holds a request's login.
func cookieFor(c *fiber.Ctx) string {
	if fromKiosk(c) {
		return kioskCookie
	}
	return cookieName
}

// createKioskGuest always makes a fresh guest, and deletes the one before.
func (s *Server) createKioskGuest(c *fiber.Ctx) error {
	if !s.Settings.Kiosk {
		return fault.New(fault.SwitchedOff, "The kiosk is switched off. Set kiosk to on.")
	}
	if err := s.limits.newKioskGuest(s.address(c)); err != nil {
		return err
	}
	if err := s.logOut(c); err != nil {
		return err
	}
	login, err := s.Accounts.CreateKioskGuest(c.UserContext())
	if err != nil {
		return err
	}
	s.setCookie(c, login)
	return me(c.Status(fiber.StatusCreated), login)
}
