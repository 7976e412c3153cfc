package api

import (
	"errors"
	"log/slog"
	"math"
	"net/http"
	"strconv"

	"github.com/gofiber/fiber/v2"

	"parlor/server/fault"
)

var statuses = map[fault.Code]int{
	fault.Malformed:        http.StatusBadRequest,
	fault.Invalid:          http.StatusUnprocessableEntity,
	fault.TooLarge:         http.StatusRequestEntityTooLarge,
	fault.NotJSON:          http.StatusUnsupportedMediaType,
	fault.NotFound:         http.StatusNotFound,
	fault.MethodNotAllowed: http.StatusMethodNotAllowed,
	fault.CrossSite:        http.StatusForbidden,
	fault.SwitchedOff:      http.StatusForbidden,
	fault.LoginRequired:    http.StatusUnauthorized,
	fault.WrongCredentials: http.StatusUnauthorized,
	fault.AccountDisabled:  http.StatusForbidden,
	fault.AdminRequired:    http.StatusForbidden,
	fault.OwnAccount:       http.StatusConflict,
	fault.LastAdmin:        http.StatusConflict,
	fault.LinkExpired:      http.StatusGone,
	fault.AlreadySetUp:     http.StatusGone,
	fault.NameTaken:        http.StatusConflict,
	fault.RateLimited:      http.StatusTooManyRequests,
	fault.NotYourSeat:      http.StatusForbidden,
	fault.Stale:            http.StatusConflict,
	fault.Illegal:          http.StatusUnprocessableEntity,
	fault.TooManyMatches:   http.StatusConflict,
	fault.TooManyBackups:   http.StatusConflict,
	fault.RestoreEnded:     http.StatusGone,
	fault.AccountRequired:  http.StatusForbidden,
	fault.ManagedPlayer:    http.StatusForbidden,
	fault.LeaderRequired:   http.StatusForbidden,
	fault.LastLeader:       http.StatusConflict,
	fault.OutsideGroup:     http.StatusForbidden,
	fault.TooManyScreens:   http.StatusConflict,
	fault.WrongPIN:         http.StatusForbidden,
	fault.CreditRefused:    http.StatusForbidden,
	fault.GroupFull:        http.StatusConflict,
	fault.TooManyGroups:    http.StatusConflict,
	fault.WrongCard:        http.StatusUnauthorized,
	fault.CardReleased:     http.StatusConflict,
	fault.Busy:             http.StatusServiceUnavailable,
	fault.DiskFull:         http.StatusInsufficientStorage,
	fault.Unavailable:      http.StatusServiceUnavailable,
	fault.Internal:         http.StatusInternalServerError,

	fault.CannotChallenge:   http.StatusNotFound,
	fault.ChallengeGone:     http.StatusGone,
	fault.TooManyChallenges: http.StatusConflict,
	fault.BlockedByYou:      http.StatusConflict,
	fault.TooManyBlocks:     http.StatusConflict,

	fault.GameInPlay:      http.StatusForbidden,
	fault.TooManyAnalyses: http.StatusConflict,

	fault.TooManyAssignments: http.StatusConflict,
	fault.NotAProblem:        http.StatusUnprocessableEntity,
	fault.NothingToFind:      http.StatusUnprocessableEntity,

	fault.OrganiserRequired:  http.StatusForbidden,
	fault.RoundUnfinished:    http.StatusConflict,
	fault.NoPairing:          http.StatusConflict,
	fault.TooFewPlayers:      http.StatusConflict,
	fault.AlreadyMet:         http.StatusConflict,
	fault.KeptApart:          http.StatusConflict,
	fault.TournamentOver:     http.StatusConflict,
	fault.TournamentFull:     http.StatusConflict,
	fault.TooManyTournaments: http.StatusConflict,
	fault.WrongCode:          http.StatusNotFound,
	fault.JoiningClosed:      http.StatusForbidden,
}

// problem is an RFC 9457 problem document.
type problem struct {
	Type   string                  `json:"type"`
	Title  string                  `json:"title"`
	Status int                     `json:"status"`
	Code   fault.Code              `json:"code"`
	Detail string                  `json:"detail"`
	Fields map[string]fieldProblem `json:"fields,omitempty"`
	// RetryAfter is in seconds. A socket has no header for it.
	RetryAfter int `json:"retryAfter,omitempty"`
}

type fieldProblem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Subject string `json:"subject,omitempty"`
}

// describe is the one place where errors become problem documents. It logs those that are the server's fault.
func describe(err error, method, route string) problem {
	shown := fault.From(err)
	status := statuses[shown.Code]
	if refused, ok := errors.AsType[*fiber.Error](err); ok {
		shown, status = fromFiber(refused.Code)
	}
	if shown.Cause != nil {
		slog.Error("request failed", "method", method, "route", route, "code", shown.Code, "error", shown.Cause)
	}
	fields := map[string]fieldProblem{}
	for _, mistake := range shown.Fields {
		fields[mistake.Field] = fieldProblem{mistake.Code, mistake.Message, mistake.Subject}
	}
	return problem{
		Type: "about:blank", Title: http.StatusText(status), Status: status,
		Code: shown.Code, Detail: shown.Message, Fields: fields, RetryAfter: int(math.Ceil(shown.RetryAfter.Seconds())),
	}
}

func sendProblem(c *fiber.Ctx, err error) error {
	p := describe(err, c.Method(), c.Route().Path)
	if unread := c.Request().IsBodyStream() && c.Request().Header.ContentLength() != 0; unread || p.Code == fault.TooLarge {
		c.Context().SetConnectionClose()
		linger(c.Context().Conn())
	}
	if p.RetryAfter > 0 {
		c.Set(fiber.HeaderRetryAfter, strconv.Itoa(p.RetryAfter))
	}
	return c.Status(p.Status).JSON(p, "application/problem+json")
}

// fromFiber words the refusals that are made before a request reaches its handler.
func fromFiber(status int) (*fault.Error, int) {
	switch status {
	case http.StatusNotFound:
		return fault.New(fault.NotFound, "There is nothing at this address."), status
	case http.StatusMethodNotAllowed:
		return fault.New(fault.MethodNotAllowed, "This address does not take that method."), status
	case http.StatusRequestEntityTooLarge:
		return fault.New(fault.TooLarge, "The request is larger than this address accepts."), status
	case http.StatusRequestHeaderFieldsTooLarge:
		return fault.New(fault.TooLarge, "The headers are too large. Clear this site's cookies."), status
	case http.StatusUpgradeRequired:
		return fault.New(fault.Malformed, "This address takes only websockets."), status
	case http.StatusRequestTimeout:
		return fault.New(fault.Malformed, "The request took too long to arrive. Try again."), status
	}
	return fault.New(fault.Malformed, "The request could not be read."), http.StatusBadRequest
}
