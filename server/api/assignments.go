package api

import (
	"time"

	"parlor/server/assignment"
)

// AssignmentRoutes are the lessons and puzzles that leaders set for their groups.
type AssignmentRoutes struct{ Assignments *assignment.Store }

func (r AssignmentRoutes) routes() []route {
	groups := r.Assignments.Groups
	return []route{
		{"GET", v1 + "/groups/:id/assignments", loggedIn, noBody, r.outcomes},
		{"POST", v1 + "/groups/:id/assignments", loggedIn, formBody, forLeader(groups, r.create)},
		{"DELETE", v1 + "/groups/:id/assignments/:assignment", loggedIn, noBody, forLeader(groups, r.delete)},
		{"GET", v1 + "/me/assignments", loggedIn, noBody, r.mine},
		{"GET", v1 + "/puzzle-sets/:id/themes", loggedIn, noBody, r.themes},
	}
}

// Each change has every page of the group's members read again.
var assignmentChanges = &personalLimit{each: rateLimit{60, 5 * time.Second}}

func (r AssignmentRoutes) outcomes(c *request) error {
	return c.sendItems(r.Assignments.FindOutcomes(c.ctx, c.Params("id"), c.me))
}

func (r AssignmentRoutes) create(c *request) error {
	form, err := bodyWithin[assignment.Request](c, assignmentChanges)
	if err != nil {
		return err
	}
	return c.created().send(r.Assignments.Create(c.ctx, c.Params("id"), c.me, form, c.Get(idempotencyKey)))
}

func (r AssignmentRoutes) delete(c *request) error {
	if err := c.spend(assignmentChanges); err != nil {
		return err
	}
	return c.sendNothing(r.Assignments.Delete(c.ctx, c.Params("id"), c.me, c.Params("assignment")))
}

func (r AssignmentRoutes) mine(c *request) error {
	return c.sendItems(r.Assignments.FindMine(c.ctx, c.me))
}

func (r AssignmentRoutes) themes(c *request) error {
	return c.sendItems(r.Assignments.Puzzles.FindThemes(c.Params("id")))
}
