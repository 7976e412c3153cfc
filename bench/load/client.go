package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/fasthttp/websocket"
	"github.com/valyala/fasthttp"
)

// client is one person's browser, with a connection of its own. It makes one request at a time.
type client struct {
	host     fasthttp.HostClient
	cookie   string
	request  fasthttp.Request
	response fasthttp.Response

	// header is added to every request.
	header map[string]string
}

// refusal is an answer of no.
type refusal struct {
	status  int
	problem string
}

func (r refusal) Error() string { return fmt.Sprint(r.status, " ", r.problem) }

func newClient(addr, cookie string) *client {
	return &client{cookie: cookie, host: fasthttp.HostClient{
		Addr: addr, ReadTimeout: patience, WriteTimeout: patience, MaxIdleConnDuration: time.Minute,
	}}
}

func (c *client) get(path string) ([]byte, error) { return c.call(http.MethodGet, path, "") }

func (c *client) post(path, body string) ([]byte, error) { return c.call(http.MethodPost, path, body) }

// call returns the body of a successful answer, which is good until the next call.
func (c *client) call(method, path, body string) ([]byte, error) {
	c.request.Reset()
	c.request.SetRequestURI("http://" + c.host.Addr + path)
	c.request.Header.SetMethod(method)
	if c.cookie != "" {
		c.request.Header.Set("Cookie", c.cookie)
	}
	for name, value := range c.header {
		c.request.Header.Set(name, value)
	}
	if body != "" {
		c.request.Header.SetContentType("application/json")
		c.request.SetBodyString(body)
	}
	if err := c.host.Do(&c.request, &c.response); err != nil {
		return nil, fmt.Errorf("%s %s: %w", method, path, err)
	}
	if status := c.response.StatusCode(); status >= http.StatusMultipleChoices {
		return nil, fmt.Errorf("%s %s: %w", method, path, refusal{status, string(c.response.Body())})
	}
	return c.response.Body(), nil
}

// dial opens a websocket, which closes when ctx ends.
func (c *client) dial(ctx context.Context, path string) (*socket, error) {
	dialer := websocket.Dialer{HandshakeTimeout: patience, ReadBufferSize: 2048, WriteBufferSize: 512}
	conn, response, err := dialer.DialContext(ctx, "ws://"+c.host.Addr+path, http.Header{"Cookie": {c.cookie}})
	if err != nil {
		return nil, fmt.Errorf("opening a socket: %w", err)
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return &socket{conn: conn}, response.Body.Close()
}

// pause waits, unless ctx ends first.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
