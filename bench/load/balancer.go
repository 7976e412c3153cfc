package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
)

// retryAfter is far shorter than a page waits, so that a server is under load from its first moment.
const retryAfter = 5 * time.Millisecond

var errNoServer = errors.New("no server is up")

// balancer has the address of each server while it is up, so that nothing is sent to a port that a killed one has given back.
type balancer struct {
	addrs []atomic.Pointer[string]
	// retried counts the requests that had to be sent again.
	retried atomic.Int64
}

func (b *balancer) pick() (string, error) {
	for _, n := range rand.Perm(len(b.addrs)) {
		if addr := b.addrs[n].Load(); addr != nil {
			return *addr, nil
		}
	}
	return "", errNoServer
}

// caller is a player who sends each request until some server answers it, as the API allows. Any refusal is an error.
type caller struct {
	*balancer

	account int
	client  *client
	// socket is nil until it is needed, and after it breaks.
	socket *socket
	hangUp context.CancelFunc
}

func (b *balancer) caller(account int) *caller {
	c := &caller{balancer: b, account: account, client: newClient("localhost", cookie(account)), hangUp: func() {}}
	c.client.host.MaxIdemponentCallAttempts = 1
	c.client.host.Dial = func(string) (net.Conn, error) {
		addr, err := b.pick()
		if err != nil {
			return nil, err
		}
		return net.Dial("tcp", addr)
	}
	return c
}

func (c *caller) close() {
	c.hangUp()
	c.client.host.CloseIdleConnections()
}

// insist gives up when a request has gone unanswered for longer than any kill explains.
func (c *caller) insist(ctx context.Context, send func() ([]byte, error)) (gjson.Result, error) {
	for start, first := time.Now(), true; ; first = false {
		answer, err := send()
		refused, answered := errors.AsType[refusal](err)
		if err == nil || answered && refused.status != http.StatusServiceUnavailable || time.Since(start) > patience {
			return gjson.Parse(string(answer)), err
		}
		if first {
			c.retried.Add(1)
		}
		if err := pause(ctx, retryAfter); err != nil {
			return gjson.Result{}, err
		}
	}
}

func (c *caller) get(ctx context.Context, path string) (gjson.Result, error) {
	return c.insist(ctx, func() ([]byte, error) { return c.client.get(path) })
}

// post gives its request a key, by which one that makes something is known when it comes again.
func (c *caller) post(ctx context.Context, path, body string) (gjson.Result, error) {
	c.client.header = map[string]string{"Idempotency-Key": token(rand.Int())}
	return c.insist(ctx, func() ([]byte, error) { return c.client.post(path, body) })
}

// act sends an action over a socket that watches the match, and returns the match in the answer.
func (c *caller) act(ctx context.Context, match string, ref int64, action string) (gjson.Result, error) {
	return c.insist(ctx, func() ([]byte, error) {
		answer, err := c.exchange(ctx, match, ref, action)
		if err != nil {
			c.hangUp()
			c.socket = nil
			return nil, err
		}
		if problem := answer.Get("problem"); problem.Exists() {
			return nil, refusal{int(problem.Get("status").Int()), problem.Raw}
		}
		return []byte(answer.Get("match").Raw), nil
	})
}

func (c *caller) exchange(ctx context.Context, match string, ref int64, action string) (gjson.Result, error) {
	if c.socket == nil {
		if err := c.openSocket(ctx, match); err != nil {
			return gjson.Result{}, err
		}
	}
	err := errors.Join(c.socket.send(act, match, ref, action), c.socket.conn.SetReadDeadline(time.Now().Add(patience)))
	for err == nil {
		var message []byte
		if _, message, err = c.socket.conn.ReadMessage(); gjson.GetBytes(message, "ref").Int() == ref {
			return gjson.ParseBytes(message), err
		}
	}
	return gjson.Result{}, err
}

func (c *caller) openSocket(ctx context.Context, match string) error {
	addr, err := c.pick()
	if err != nil {
		return err
	}
	ctx, c.hangUp = context.WithCancel(ctx)
	if c.socket, err = newClient(addr, cookie(c.account)).dial(ctx, "/ws"); err != nil {
		return err
	}
	return c.socket.send(watch, match)
}
