// Package built holds the frontend, which Vite builds into dist.
//
// Only the command imports it, so an edit to the frontend leaves the server's test results in Go's cache.
package built

import "embed"

// Frontend has the pages' files in its folder dist.
//
//go:embed all:dist
var Frontend embed.FS
