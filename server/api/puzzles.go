package api

import (
	"strings"

	"parlor/server/library"
	"parlor/server/puzzle"
)

// PuzzleRoutes give anyone puzzles and judge their moves. Only someone who is logged in is rated.
type PuzzleRoutes struct{ Puzzles *puzzle.Store }

func (r PuzzleRoutes) routes() []route {
	return []route{
		{"GET", v1 + "/puzzles", anyone, noBody, forLearner(r.overview)},
		{"GET", v1 + "/puzzle-sets/:id/next", anyone, noBody, forLearner(r.next)},
		{"GET", v1 + "/puzzle-sets/:id/daily", anyone, noBody, forLearner(r.daily)},
		{"GET", v1 + "/me/mistakes/next", loggedIn, noBody, r.nextMistake},
		{"GET", v1 + "/library/games/:id/next-problem", loggedIn, noBody, r.nextProblem},
		{"GET", v1 + "/puzzles/:id", anyone, noBody, forLearner(r.find)},
		{"POST", v1 + "/puzzles/:id/tries", anyone, formBody, withMoves(r.try)},
		{"POST", v1 + "/puzzles/:id/hint", anyone, formBody, withMoves(r.hint)},
		{"POST", v1 + "/puzzles/:id/solution", anyone, formBody, withMoves(r.giveUp)},
	}
}

func (r PuzzleRoutes) overview(c *request) error {
	return c.send(r.Puzzles.FindOverview(c.ctx, c.me))
}

func (r PuzzleRoutes) next(c *request) error {
	level, err := c.queryNumber("level", 0, 4000, 0)
	if err != nil {
		return err
	}
	recent := puzzle.Recent{Level: int(level), Seen: strings.Split(c.Query("seen"), ",")}
	return c.sendPicked(r.Puzzles.PickNext(c.ctx, c.me, c.Params("id"), recent))
}

func (r PuzzleRoutes) daily(c *request) error {
	return c.sendPicked(r.Puzzles.PickDaily(c.Params("id")))
}

func (r PuzzleRoutes) nextMistake(c *request) error {
	return c.sendPicked(r.Puzzles.PickMistake(c.ctx, c.me))
}

func (r PuzzleRoutes) nextProblem(c *request) error {
	return c.sendPicked(r.Puzzles.PickProblem(c.ctx, c.me, library.ParseGameID(c.Params("id"))))
}

func (c *request) sendPicked(id string, err error) error {
	return c.send(struct {
		ID string `json:"id,omitempty"`
	}{id}, err)
}

func (r PuzzleRoutes) find(c *request) error {
	return c.send(r.Puzzles.Find(c.ctx, c.me, c.Params("id")))
}

func (r PuzzleRoutes) try(c *request, moves []string) error {
	return c.send(r.Puzzles.Try(c.ctx, c.me, c.Params("id"), moves))
}

func (r PuzzleRoutes) hint(c *request, moves []string) error {
	return c.send(r.Puzzles.Hint(c.ctx, c.me, c.Params("id"), moves))
}

func (r PuzzleRoutes) giveUp(c *request, moves []string) error {
	return c.send(r.Puzzles.GiveUp(c.ctx, c.me, c.Params("id"), moves))
}
