package live

// OpenSockets returns the number of sockets on this server.
func (h *Hub) OpenSockets() int {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return len(h.clients)
}
