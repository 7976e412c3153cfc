// Package site serves the frontend.
package site

import (
	"embed"
	"errors"
	"html"
	"io/fs"
	"path"
	"strings"

	"github.com/gofiber/fiber/v2"

	"parlor/server/fault"
)

var errNotBuilt = fault.New(fault.Unavailable, "This binary was built without the site. Build it with `make build`.")

// Handler serves the files of the frontend's folder dist under the base path, and its one
// page at every other address there that could be a page. It passes on the rest.
func Handler(frontend embed.FS, base string, name func() string) (fiber.Handler, error) {
	index, err := frontend.ReadFile("dist/index.html")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	built, err := listFiles(frontend)
	if err != nil {
		return nil, err
	}
	page := strings.Replace(string(index), `<base href="/"`, `<base href="`+html.EscapeString(base)+`"`, 1)

	return func(c *fiber.Ctx) error {
		file, inside := strings.CutPrefix(c.Path(), base)
		switch {
		case c.Method() != fiber.MethodGet && c.Method() != fiber.MethodHead, strings.HasPrefix(file, "api/"):
			return c.Next()
		case !inside && (file == "/" || file+"/" == base):
			return c.Redirect(base + query(c))
		case !inside:
			return c.Next()
		case file == wholeSite.manifest:
			return wholeSite.sendManifest(c, base, name())
		case file == kiosk.manifest:
			return kiosk.sendManifest(c, base, name())
		case file != "index.html" && path.Ext(file) != "":
			return built.send(c, file)
		case page == "":
			return errNotBuilt
		}
		c.Set(fiber.HeaderCacheControl, "no-cache")
		offered := wholeSite
		if strings.TrimSuffix(file, "/") == kiosk.start {
			offered = kiosk
		}
		named := strings.Replace(page, "<title>Parlor</title>", "<title>"+html.EscapeString(name())+"</title>", 1)
		return c.Type("html", "utf-8").SendString(offered.offer(named, base))
	}, nil
}

func query(c *fiber.Ctx) string {
	if q := c.Request().URI().QueryArgs().String(); q != "" {
		return "?" + q
	}
	return ""
}
