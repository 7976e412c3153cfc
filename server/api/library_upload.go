package api

import (
	"context"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/library"
)

const (
	uploadPath = v1 + "/library/files"
	// uploadTimeout lets the largest file arrive at one megabit a second.
	uploadTimeout = 3 * time.Minute
	// uploadMemory bounds the uploads under way. One account, or all guests
	// together, may take the room of one largest file.
	uploadMemory = 3 * library.MaxFileBytes
	// A small upload counts as this much, which bounds their number too.
	leastUpload = 256 << 10
)

var errUploadsBusy = &fault.Error{
	Code: fault.Busy, RetryAfter: 5 * time.Second,
	Message: "Other uploads are under way, and this one was not saved. Try again in a moment.",
}

// uploads holds what was decided about each upload from its headers, until the
// request is answered. The address of its headers is all that identifies a request so early.
type uploads struct {
	mu      sync.Mutex
	tickets map[*fasthttp.RequestHeader]*ticket
	// held is the bytes set aside for each account, with all guests under 0.
	held  map[account.ID]int
	total int
}

// ticket is either a refusal or room in memory.
type ticket struct {
	refusal error
	holder  account.ID
	bytes   int
	expiry  *time.Timer
}

// admitUpload lets a large body be read only for someone who is logged in and has room for it.
func (s *Server) admitUpload(header *fasthttp.RequestHeader) fasthttp.RequestConfig {
	if !s.uploads.issue(header, s.judgeUpload(header)) {
		return fasthttp.RequestConfig{MaxRequestBodySize: noBody}
	}
	return fasthttp.RequestConfig{MaxRequestBodySize: library.MaxFileBytes, ReadTimeout: uploadTimeout}
}

func (s *Server) judgeUpload(header *fasthttp.RequestHeader) *ticket {
	ctx := context.Background()
	login, err := s.Accounts.FindLogin(ctx, string(header.Cookie(cookieName)))
	if err != nil {
		return &ticket{refusal: err}
	}
	if err := s.limits.imports.take(login.Account); err != nil {
		return &ticket{refusal: err}
	}
	size := header.ContentLength()
	if err := s.Library.CheckRoom(ctx, login.Account.ID, max(size, 0)); err != nil {
		return &ticket{refusal: err}
	}
	if size < 0 { // sent in chunks, so it may be any size
		size = library.MaxFileBytes
	}
	t := &ticket{bytes: max(size, leastUpload)}
	if !login.Account.Guest {
		t.holder = login.Account.ID
	}
	return t
}

// issue keeps a ticket, and reports whether it got its room.
func (u *uploads) issue(header *fasthttp.RequestHeader, t *ticket) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.tickets == nil {
		u.tickets, u.held = map[*fasthttp.RequestHeader]*ticket{}, map[account.ID]int{}
	}
	if u.total+t.bytes > uploadMemory || u.held[t.holder]+t.bytes > library.MaxFileBytes {
		t = &ticket{refusal: errUploadsBusy}
	}
	u.tickets[header] = t
	u.held[t.holder] += t.bytes
	u.total += t.bytes
	// fasthttp drops some broken requests without calling any handler.
	t.expiry = time.AfterFunc(uploadTimeout+writeTimeout, func() { u.release(header) })
	return t.refusal == nil
}

// release ends a request's ticket, and returns it if there was one.
func (u *uploads) release(header *fasthttp.RequestHeader) *ticket {
	u.mu.Lock()
	defer u.mu.Unlock()
	t := u.tickets[header]
	if t == nil {
		return nil
	}
	t.expiry.Stop()
	delete(u.tickets, header)
	u.total -= t.bytes
	if u.held[t.holder] -= t.bytes; u.held[t.holder] == 0 {
		delete(u.held, t.holder)
	}
	return t
}

// finish gives back a request's room, and returns its refusal if it had one.
func (u *uploads) finish(c *fiber.Ctx) error {
	t := u.release(&c.Request().Header)
	if t == nil {
		return nil
	}
	c.Request().ReleaseBody(0) // or the connection would keep the buffer
	return t.refusal
}

// guard is the middleware for requests whose body was read.
func (u *uploads) guard(c *fiber.Ctx) error {
	u.mu.Lock()
	t := u.tickets[&c.Request().Header]
	u.mu.Unlock()
	if t == nil {
		return c.Next()
	}
	if t.refusal != nil {
		return u.finish(c)
	}
	defer u.finish(c) //nolint:errcheck // This ticket has no refusal.
	return c.Next()
}

// sendProblem gives the true reason to an upload whose body was left unread.
func (u *uploads) sendProblem(c *fiber.Ctx, err error) error {
	if refusal := u.finish(c); refusal != nil {
		linger(c.Context().Conn())
		err = refusal
	}
	return sendProblem(c, err)
}
