package api

import (
	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
)

type recovery struct {
	Username string `json:"username" validate:"required"`
	Code     string `json:"code" validate:"required"`
	Password string `json:"password" validate:"required"`
}

type meWithCode struct {
	account.Account

	RecoveryCode string `json:"recoveryCode"`
}

func (s *Server) recoverAccount(c *fiber.Ctx) error {
	form, err := body[recovery](c)
	if err != nil {
		return err
	}
	var login account.Login
	err = s.limits.tryPassword(s.address(c), form.Username, func() (err error) {
		login, err = s.Accounts.Recover(c.UserContext(), form.Username, form.Code, form.Password, device(c))
		return err
	})
	if err != nil {
		return err
	}
	s.setCookie(c, login)
	return c.JSON(meWithCode{login.Account, login.RecoveryCode})
}

func (s *Server) replaceRecoveryCode(c *fiber.Ctx, login account.Login) error {
	form, err := body[confirmation](c)
	if err != nil {
		return err
	}
	if err := s.confirmPassword(c, login, "password", form.Password); err != nil {
		return err
	}
	code, err := s.Accounts.ReplaceRecoveryCode(c.UserContext(), login.Account)
	if err != nil {
		return err
	}
	return c.JSON(meWithCode{login.Account, code})
}
