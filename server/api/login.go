package api

import (
	"context"
	"errors"
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/live"
)

const cookieName = "parlor_session"

type loginHandler func(*fiber.Ctx, account.Login) error

// loggedIn makes a handler of one that needs a login.
func (s *Server) loggedIn(handle loginHandler) fiber.Handler {
	return s.withLogin(s.Accounts.FindLogin, handle)
}

// playing is loggedIn for the routes of play, which are the busiest and never ask who is an administrator.
func (s *Server) playing(handle loginHandler) fiber.Handler {
	return s.withLogin(s.Accounts.RecallLogin, handle)
}

func (s *Server) withLogin(find func(context.Context, string) (account.Login, error), handle loginHandler) fiber.Handler {
	return func(c *fiber.Ctx) error {
		login, err := find(c.UserContext(), c.Cookies(cookieFor(c)))
		if err != nil {
			return err
		}
		if err := s.limits.requests.take(login.Account); err != nil {
			return err
		}
		return handle(c, login)
	}
}

// optionalLogin returns the request's login, which is zero if there is none.
func (s *Server) optionalLogin(c *fiber.Ctx) (account.Login, error) {
	login, err := s.Accounts.FindLogin(c.UserContext(), c.Cookies(cookieFor(c)))
	if errors.Is(err, account.ErrLoggedOut) {
		return account.Login{}, nil
	}
	return login, err
}

func (s *Server) admitSocket(c *fiber.Ctx) (live.Visitor, error) {
	if s.crossSite(c) {
		return live.Visitor{}, errCrossSite
	}
	login, err := s.optionalLogin(c)
	return live.Visitor{Address: s.address(c), Login: login.ID, Account: login.Account.ID}, err
}

func (s *Server) setCookie(c *fiber.Ctx, login account.Login) {
	c.Cookie(&fiber.Cookie{
		Name: cookieFor(c), Value: login.Token, Expires: login.Expires, Path: s.Settings.BasePath,
		HTTPOnly: true, SameSite: fiber.CookieSameSiteLaxMode,
		// Over plain HTTP on a LAN, a browser would drop a Secure cookie.
		Secure: s.overTLS(c),
	})
}

func (s *Server) clearCookie(c *fiber.Ctx) {
	s.setCookie(c, account.Login{Expires: time.Unix(0, 0)})
}
