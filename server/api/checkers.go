package api

import (
	"github.com/gofiber/fiber/v2"

	"parlor/pkg/checkers"
	"parlor/server/account"
)

func (s *Server) checkersRoutes() []route {
	return []route{{"POST", v1 + "/checkers/position", formBody, s.loggedIn(readPosition)}}
}

type positionRequest struct {
	FEN  string `json:"fen" validate:"required"`
	Size int    `json:"size"`
}

func readPosition(c *fiber.Ctx, _ account.Login) error {
	request, err := body[positionRequest](c)
	if err != nil {
		return err
	}
	diagram, err := checkers.ReadDiagram(request.FEN, request.Size)
	if err != nil {
		return err
	}
	return c.JSON(diagram)
}
