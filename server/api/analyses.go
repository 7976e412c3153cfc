package api

import (
	"time"

	"parlor/server/analysis"
	"parlor/server/analysis/notation"
	"parlor/server/analysis/tree"
	"parlor/server/library"
)

// AnalysisRoutes save and share analyses, and turn them into PDN and back.
type AnalysisRoutes struct {
	Analyses *analysis.Store
	Library  *library.Store
}

func (r AnalysisRoutes) routes() []route {
	return []route{
		{"GET", v1 + "/analyses", loggedIn, noBody, r.list},
		{"GET", v1 + "/analyses/:id", loggedIn, noBody, r.find},
		{"PUT", v1 + "/analyses/:id", loggedIn, analysis.MaxBytes, r.save},
		{"DELETE", v1 + "/analyses/:id", loggedIn, noBody, r.delete},
		{"PUT", v1 + "/analyses/:id/link", loggedIn, noBody, r.share(true)},
		{"DELETE", v1 + "/analyses/:id/link", loggedIn, noBody, r.share(false)},
		{"GET", v1 + "/shared-analyses/:id", anyone, noBody, r.shared},
		{"POST", v1 + "/pdn/write", anyone, analysis.MaxBytes, r.write},
		{"POST", v1 + "/pdn/read", anyone, analysis.MaxBytes, r.read},
		{"GET", v1 + "/library/games/:id/analysis", loggedIn, noBody, r.fromLibrary},
	}
}

var (
	analysisSaves = &personalLimit{rateLimit{60, time.Second}, rateLimit{300, 200 * time.Millisecond}}
	// These need no login, and a whole class may open one link at once.
	analysesFromAddress = &rateLimit{200, 200 * time.Millisecond}
)

func (r AnalysisRoutes) list(c *request) error { return c.sendItems(r.Analyses.FindAll(c.ctx, c.me)) }

func (r AnalysisRoutes) find(c *request) error {
	return c.send(r.Analyses.Find(c.ctx, c.me, c.Params("id")))
}

func (r AnalysisRoutes) save(c *request) error {
	form, err := bodyWithin[struct {
		Version  int       `json:"version" validate:"min=0"`
		Analysis tree.Tree `json:"analysis"`
	}](c, analysisSaves)
	if err != nil {
		return err
	}
	return c.send(r.Analyses.Save(c.ctx, c.login.Account, c.Params("id"), form.Version, form.Analysis))
}

func (r AnalysisRoutes) delete(c *request) error {
	return c.sendNothing(r.Analyses.Delete(c.ctx, c.me, c.Params("id")))
}

func (r AnalysisRoutes) share(shared bool) func(*request) error {
	return func(c *request) error { return c.send(r.Analyses.Share(c.ctx, c.me, c.Params("id"), shared)) }
}

func (r AnalysisRoutes) shared(c *request) error {
	if err := c.spendByAddress(analysesFromAddress); err != nil {
		return err
	}
	return c.send(r.Analyses.FindShared(c.ctx, c.Params("id")))
}

func (r AnalysisRoutes) write(c *request) error {
	if err := c.spendByAddress(analysesFromAddress); err != nil {
		return err
	}
	t, err := body[tree.Tree](c)
	if err != nil {
		return err
	}
	_, file, err := r.Analyses.Check(t)
	return c.sendPDN("analysis", file, err)
}

func (r AnalysisRoutes) read(c *request) error {
	if err := c.spendByAddress(analysesFromAddress); err != nil {
		return err
	}
	t, err := notation.Read(c.Request().Body())
	return r.sendChecked(c, t, err)
}

func (r AnalysisRoutes) fromLibrary(c *request) error {
	record, err := r.Library.FindRecord(c.ctx, c.me, library.ParseGameID(c.Params("id")))
	if err != nil {
		return err
	}
	t, err := notation.FromPDN(record)
	return r.sendChecked(c, t, err)
}

func (r AnalysisRoutes) sendChecked(c *request, t tree.Tree, err error) error {
	if err == nil {
		t, _, err = r.Analyses.Check(t)
	}
	return c.send(t, err)
}
