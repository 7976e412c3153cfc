package apptest

import "testing"

// Attach returns a site that runs in another process, which the caller starts and stops.
func Attach(t *testing.T, url string) *Site { return &Site{t: t, URL: url} }

// Via returns the same browser, with its login, talking to another server of the site.
func (c *Client) Via(server *Site) *Client {
	return &Client{Header: c.Header, site: server, http: c.http}
}
