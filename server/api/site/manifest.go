package site

import (
	"html"
	"strings"

	"github.com/gofiber/fiber/v2"
)

// paper is the pages' background, which a phone shows while the app starts.
const paper = "#fff6e9"

// app is something that a browser can install on a home screen.
type app struct {
	manifest string
	// start is the first page, under the base path. The app holds every address that begins with it.
	start   string
	display string
}

var (
	wholeSite = app{manifest: "site.webmanifest", display: "standalone"}
	kiosk     = app{manifest: "kiosk.webmanifest", start: "kiosk", display: "fullscreen"}
)

// offer links a page to the app's manifest.
func (a app) offer(page, base string) string {
	return strings.Replace(page, "</title>", `</title><link rel="manifest" href="`+html.EscapeString(base+a.manifest)+`">`, 1)
}

func (a app) sendManifest(c *fiber.Ctx, base, name string) error {
	icon := func(file, sizes, purpose string) fiber.Map {
		return fiber.Map{"src": base + "icons/" + file, "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	return c.JSON(fiber.Map{
		"name": name, "id": base + a.start, "start_url": base + a.start, "scope": base + a.start,
		"display": a.display, "background_color": paper, "theme_color": paper,
		"icons": []fiber.Map{
			icon("icon-192.png", "192x192", "any"),
			icon("icon-512.png", "512x512", "any"),
			icon("maskable-512.png", "512x512", "maskable"),
		},
	}, "application/manifest+json")
}
