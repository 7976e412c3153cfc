package api

import (
	"github.com/gofiber/fiber/v2"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/pdn"
	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/library"
	"parlor/server/match"
)

// courseFinder returns the game that a request is about, if the login may see it.
type courseFinder func(*fiber.Ctx, account.Login) (match.Course, error)

func (s *Server) adviceRoutes() []route {
	return []route{
		{"POST", v1 + "/matches/:id/hint", noBody, s.loggedIn(s.hint)},
		{"GET", v1 + "/matches/:id/review", noBody, s.review(s.matchCourse)},
		{"POST", v1 + "/matches/:id/review", noBody, s.startReview(s.matchCourse)},
		{"GET", v1 + "/library/games/:id/review", noBody, s.review(s.libraryCourse)},
		{"POST", v1 + "/library/games/:id/review", noBody, s.startReview(s.libraryCourse)},
	}
}

func (s *Server) hint(c *fiber.Ctx, login account.Login) error {
	hint, err := s.Bot.Hint(c.UserContext(), c.Params("id"), login.Account.ID)
	if err != nil {
		return err
	}
	return c.JSON(hint)
}

func (s *Server) review(find courseFinder) fiber.Handler {
	return s.loggedIn(func(c *fiber.Ctx, login account.Login) error {
		course, err := find(c, login)
		if err != nil {
			return err
		}
		review, err := s.Bot.FindReview(c.UserContext(), course)
		if err != nil {
			return err
		}
		return c.JSON(review)
	})
}

func (s *Server) startReview(find courseFinder) fiber.Handler {
	return s.loggedIn(func(c *fiber.Ctx, login account.Login) error {
		course, err := find(c, login)
		if err != nil {
			return err
		}
		review, err := s.Bot.StartReview(c.UserContext(), course, login.Account.ID)
		if err != nil {
			return err
		}
		return c.JSON(review)
	})
}

func (s *Server) matchCourse(c *fiber.Ctx, _ account.Login) (match.Course, error) {
	return s.Referee.FindCourse(c.UserContext(), c.Params("id"))
}

func (s *Server) libraryCourse(c *fiber.Ctx, login account.Login) (match.Course, error) {
	record, err := s.Library.FindRecord(c.UserContext(), login.Account.ID, library.ParseGameID(c.Params("id")))
	if err != nil {
		return match.Course{}, err
	}
	return mainLine(record)
}

// mainLine plays a PDN game's moves as a match would.
func mainLine(record *pdn.Game) (match.Course, error) {
	rules, variant := checkers.Game{}, record.Start.Variant()
	setup, err := library.SetupOf(record)
	if err != nil {
		return match.Course{}, err
	}
	state, err := rules.Start(setup)
	course := match.Course{Game: rules.Name(), Options: setup.Options, States: []game.State{state}}
	for i := 0; err == nil && i < len(record.Moves); i++ {
		move := variant.Notation(record.Moves[i].Route)
		state, err = state.Apply(game.Action{Type: game.Move, Move: move})
		course.States, course.Moves = append(course.States, state), append(course.Moves, move)
	}
	return course, err
}
