package api

import "github.com/gofiber/fiber/v2"

// A reset link's token travels only in bodies, which no proxy logs.
type resetToken struct {
	Token string `json:"token" validate:"required"`
}

type passwordReset struct {
	Token    string `json:"token" validate:"required"`
	Password string `json:"password" validate:"required"`
}

func (s *Server) resetRoutes() []route {
	return []route{
		{"POST", v1 + "/reset/check", formBody, s.checkResetLink},
		{"POST", v1 + "/reset", formBody, s.resetPassword},
	}
}

func (s *Server) checkResetLink(c *fiber.Ctx) error {
	form, err := body[resetToken](c)
	if err != nil {
		return err
	}
	if err := s.limits.passwordChecks.Take(s.address(c)); err != nil {
		return err
	}
	owner, err := s.Accounts.FindResettable(c.UserContext(), form.Token)
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"username": owner.Name})
}

func (s *Server) resetPassword(c *fiber.Ctx) error {
	form, err := body[passwordReset](c)
	if err != nil {
		return err
	}
	if err := s.limits.passwordChecks.Take(s.address(c)); err != nil {
		return err
	}
	login, err := s.Accounts.Reset(c.UserContext(), form.Token, form.Password, device(c))
	if err != nil {
		return err
	}
	s.setCookie(c, login)
	return c.JSON(meWithCode{login.Account, login.RecoveryCode})
}
