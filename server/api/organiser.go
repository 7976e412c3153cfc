package api

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/group"
	"parlor/server/tournament"
)

// OrganiserRoutes are what an organiser does with a tournament.
type OrganiserRoutes struct{ Tournaments *tournament.Store }

func (r OrganiserRoutes) routes() []route {
	const one = v1 + "/tournaments/:id"
	return []route{
		{"POST", v1 + "/tournaments", unmanaged, listBody, r.create},
		{"POST", v1 + "/tournaments/list", unmanaged, listBody, r.previewList},
		{"POST", v1 + "/groups/:id/arena", loggedIn, setupBody, forLeader(r.Tournaments.Groups, r.startArena)},
		{"PATCH", one, unmanaged, formBody, organise(r.Tournaments.Alter)},
		{"DELETE", one, unmanaged, noBody, r.delete},
		{"POST", one + "/players", unmanaged, listBody, organise(r.Tournaments.AddPlayers)},
		{"PATCH", one + "/players/:playerId", unmanaged, formBody, r.alterPlayer},
		{"PUT", one + "/apart", unmanaged, formBody, organise(r.keepApart)},
		{"POST", one + "/pairings", unmanaged, formBody, organise(r.pair)},
		{"POST", one + "/swaps", unmanaged, formBody, organise(r.Tournaments.Swap)},
		{"POST", one + "/rounds", unmanaged, formBody, organise(r.start)},
		{"PATCH", one + "/pairings/:pairingId", unmanaged, formBody, r.setWooden},
		{"PUT", one + "/pairings/:pairingId/result", unmanaged, formBody, r.setResult},
		{"DELETE", one + "/pairings/:pairingId/result", unmanaged, noBody, r.clearResult},
		{"POST", one + "/time", unmanaged, formBody, organise(r.Tournaments.AddTime)},
		{"POST", one + "/finish", unmanaged, noBody, r.finish},
	}
}

// No guest organises, so this has no limit for guests.
var newTournaments = &personalLimit{each: rateLimit{60, 10 * time.Second}}

// organise is the handler of a route that only passes its body on.
func organise[Form any](change func(ctx context.Context, id string, organiser account.ID, form Form) (tournament.Document, error)) func(*request) error {
	return func(c *request) error {
		form, err := body[Form](c)
		if err != nil {
			return err
		}
		return c.send(change(c.ctx, c.Params("id"), c.me, form))
	}
}

// pathNumber reads a number in the path. What is not one is 0, which nothing has.
func (c *request) pathNumber(name string) int {
	number, _ := strconv.Atoi(c.Params(name))
	return number
}

// bodyFromRegistered is bodyWithin for a route that no guest may use.
func bodyFromRegistered[T any](c *request, limit *personalLimit) (value T, err error) {
	if c.login.Account.Guest {
		return value, fault.New(fault.AccountRequired, "Make an account first, to hold a tournament.")
	}
	return bodyWithin[T](c, limit)
}

func (r OrganiserRoutes) create(c *request) error {
	form, err := bodyFromRegistered[tournament.Request](c, newTournaments)
	if err != nil {
		return err
	}
	return c.created().send(r.Tournaments.Create(c.ctx, c.me, form, c.Get(idempotencyKey)))
}

func (r OrganiserRoutes) previewList(c *request) error {
	list, err := bodyFromRegistered[group.List](c, previews)
	if err != nil {
		return err
	}
	return c.send(list.Preview())
}

func (r OrganiserRoutes) startArena(c *request) error {
	form, err := bodyWithin[tournament.ArenaRequest](c, newTournaments)
	if err != nil {
		return err
	}
	return c.created().send(r.Tournaments.StartArena(c.ctx, c.Params("id"), c.me, form))
}

func (r OrganiserRoutes) delete(c *request) error {
	return c.sendNothing(r.Tournaments.Delete(c.ctx, c.Params("id"), c.me))
}

func (r OrganiserRoutes) alterPlayer(c *request) error {
	form, err := body[tournament.PlayerChange](c)
	if err != nil {
		return err
	}
	return c.send(r.Tournaments.AlterPlayer(c.ctx, c.Params("id"), c.me, c.pathNumber("playerId"), form))
}

type apartForm struct {
	tournament.Two

	Apart *bool `json:"apart" validate:"required"`
}

func (r OrganiserRoutes) keepApart(ctx context.Context, id string, me account.ID, form apartForm) (tournament.Document, error) {
	return r.Tournaments.KeepApart(ctx, id, me, form.Two, *form.Apart)
}

type roundForm struct {
	Round int `json:"round" validate:"required,min=1"`
}

func (r OrganiserRoutes) pair(ctx context.Context, id string, me account.ID, form roundForm) (tournament.Document, error) {
	return r.Tournaments.Pair(ctx, id, me, form.Round)
}

func (r OrganiserRoutes) start(ctx context.Context, id string, me account.ID, form roundForm) (tournament.Document, error) {
	return r.Tournaments.Start(ctx, id, me, form.Round)
}

func (r OrganiserRoutes) setWooden(c *request) error {
	form, err := body[struct {
		Wooden *bool `json:"wooden" validate:"required"`
	}](c)
	if err != nil {
		return err
	}
	return c.send(r.Tournaments.SetWooden(c.ctx, c.Params("id"), c.me, c.pathNumber("pairingId"), *form.Wooden))
}

func (r OrganiserRoutes) setResult(c *request) error {
	form, err := body[struct {
		// Winner is raw, so that leaving it out is not taken for a draw.
		Winner  json.RawMessage `json:"winner" validate:"required"`
		Forfeit bool            `json:"forfeit"`
	}](c)
	if err != nil {
		return err
	}
	winner, known := map[string]*int{"0": new(0), "1": new(1), "null": nil}[string(form.Winner)]
	if !known {
		return fault.Field("winner", "invalid", "Use 0 or 1, or null for a draw.")
	}
	return c.send(r.Tournaments.SetResult(c.ctx, c.Params("id"), c.me, c.pathNumber("pairingId"), tournament.Verdict{Winner: winner, Forfeit: form.Forfeit}))
}

func (r OrganiserRoutes) clearResult(c *request) error {
	return c.send(r.Tournaments.ClearResult(c.ctx, c.Params("id"), c.me, c.pathNumber("pairingId")))
}

func (r OrganiserRoutes) finish(c *request) error {
	return c.send(r.Tournaments.Finish(c.ctx, c.Params("id"), c.me))
}
