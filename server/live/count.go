package live

import "parlor/server/account"

// Connected is who has a socket to this server. Other servers count their own.
type Connected struct {
	// People is how many accounts, however many pages each has open.
	People int `json:"people"`
	// Visitors is how many pages are open with no login.
	Visitors int `json:"visitors"`
	// Partial is set when the site may have other servers.
	Partial bool `json:"partial"`
}

// Connected counts who has an open socket.
func (h *Hub) Connected() Connected {
	h.mu.RLock()
	defer h.mu.RUnlock()
	pages := map[account.ID]int{0: 0}
	for c := range h.clients {
		pages[c.Account]++
	}
	return Connected{People: len(pages) - 1, Visitors: pages[0], Partial: h.Bus.Shared()}
}

// OpenSockets returns the number of sockets on this server.
func (h *Hub) OpenSockets() int {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.open
}
