package api

import (
	"time"

	"parlor/server/lobby"
	"parlor/server/match"
	"parlor/server/table"
)

const actionsPath = v1 + "/matches/:id/actions"

// MatchRoutes are playing and watching a match. The lobby takes the actions that are about a rematch.
type MatchRoutes struct {
	Referee *match.Referee
	Lobby   *lobby.Lobby
}

func (r MatchRoutes) routes() []route {
	return []route{
		{"POST", actionsPath, cachedLogin, actionBody, r.act},
		{"GET", v1 + "/matches", cachedLogin, noBody, r.unfinished},
		{"GET", v1 + "/matches/:id", cachedLogin, noBody, r.find},
		{"GET", v1 + "/matches/:id/replay", cachedLogin, noBody, r.replay},
		{"POST", v1 + "/matches/:id/reactions", cachedLogin, formBody, r.react},
	}
}

var reactions = &personalLimit{rateLimit{4, 5 * time.Second}, rateLimit{200, 50 * time.Millisecond}}

func (r MatchRoutes) act(c *request) error {
	action, err := body[table.Action](c)
	if err != nil {
		return err
	}
	return c.sendMatch(r.carryOut(&c.caller, c.Params("id"), action))
}

// carryOut takes an action, whether it came in a request or over a socket.
func (r MatchRoutes) carryOut(c *caller, id string, action table.Action) (match.Document, error) {
	if action.Type == lobby.AskForRematch {
		if err := c.spend(newMatches); err != nil {
			return match.Document{}, err
		}
	}
	if lobby.IsAboutRematch(action) {
		return r.Lobby.Rematch(c.ctx, id, c.login, action)
	}
	return r.Referee.Act(c.ctx, id, c.me, action)
}

func (r MatchRoutes) unfinished(c *request) error {
	return c.sendItems(r.Referee.FindUnfinished(c.ctx, c.me))
}

func (r MatchRoutes) find(c *request) error {
	return c.sendMatch(r.Referee.Find(c.ctx, c.Params("id"), c.me))
}

func (r MatchRoutes) replay(c *request) error {
	return c.send(r.Referee.FindReplay(c.ctx, c.Params("id"), c.me))
}

func (r MatchRoutes) react(c *request) error {
	reaction, err := bodyWithin[match.Reaction](c, reactions)
	if err != nil {
		return err
	}
	return c.sendNothing(r.Referee.React(c.ctx, c.Params("id"), c.me, reaction))
}
