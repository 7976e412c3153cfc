package live

import (
	"maps"
	"slices"
)

// index finds the clients under a key, and keeps no empty keys.
type index map[string]map[*client]struct{}

func (x index) add(key string, c *client) {
	if x[key] == nil {
		x[key] = map[*client]struct{}{}
	}
	x[key][c] = struct{}{}
}

func (x index) remove(key string, c *client) {
	delete(x[key], c)
	if len(x[key]) == 0 {
		delete(x, key)
	}
}

func (x index) list(key string) []*client {
	return slices.Collect(maps.Keys(x[key]))
}
