package api

import (
	"parlor/server/assignment"
	"parlor/server/inbox"
)

// InboxRoutes are what waits for the person who asks.
type InboxRoutes struct {
	Inbox       *inbox.Inbox
	Assignments *assignment.Store
}

func (r InboxRoutes) routes() []route {
	return []route{
		{"GET", v1 + "/inbox", cachedLogin, noBody, r.find},
		{"DELETE", v1 + "/inbox/endings/:id", cachedLogin, noBody, r.markSeen},
	}
}

func (r InboxRoutes) find(c *request) (err error) {
	var all struct {
		inbox.Contents

		Assignment *assignment.Waiting `json:"assignment,omitempty"`
	}
	if all.Contents, err = r.Inbox.Find(c.ctx, c.me); err == nil {
		all.Assignment, err = r.Assignments.FindWaiting(c.ctx, c.me)
	}
	return c.send(all, err)
}

func (r InboxRoutes) markSeen(c *request) error {
	return c.sendNothing(r.Inbox.MarkSeen(c.ctx, c.me, c.Params("id")))
}
