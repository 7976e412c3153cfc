package api

import (
	"context"
	"io"

	"github.com/gofiber/fiber/v2"

	"parlor/server/tournament"
)

// StandingsRoutes are what comes of tournaments: a person's places in them, and each one's standings and games as files.
type StandingsRoutes struct{ Tournaments *tournament.Store }

func (r StandingsRoutes) routes() []route {
	return []route{
		{"GET", v1 + "/scores/tournaments", loggedIn, noBody, r.placings},
		{"GET", v1 + "/tournaments/:id/standings", loggedIn, noBody, r.exportCSV},
		{"GET", v1 + "/tournaments/:id/pdn", loggedIn, noBody, r.exportPDN},
	}
}

func (r StandingsRoutes) placings(c *request) error {
	return c.sendItems(r.Tournaments.FindPlacings(c.ctx, c.me))
}

func (r StandingsRoutes) findExport(c *request) (tournament.Export, error) {
	if err := c.throttle(exports).Take(c.me); err != nil {
		return tournament.Export{}, err
	}
	return r.Tournaments.FindExport(c.ctx, c.Params("id"), c.me)
}

func (r StandingsRoutes) exportCSV(c *request) error {
	export, err := r.findExport(c)
	if err != nil {
		return err
	}
	return c.sendFile(download{"standings.csv", "text/csv; charset=utf-8", noTimeLimit, func(_ context.Context, w io.Writer) error {
		return export.WriteCSV(w)
	}})
}

func (r StandingsRoutes) exportPDN(c *request) error {
	zone, err := c.timeZone()
	if err != nil {
		return err
	}
	export, err := r.findExport(c)
	if err != nil {
		return err
	}
	site := c.settings.Get().SiteName
	return c.sendFile(download{"tournament.pdn", fiber.MIMETextPlainCharsetUTF8, noTimeLimit, func(ctx context.Context, w io.Writer) error {
		return export.WritePDN(ctx, w, site, zone)
	}})
}
