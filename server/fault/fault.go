// Package fault holds the errors that are safe to show to a person. Any other
// error is logged and shown as [Internal].
package fault

import (
	"errors"
	"time"

	"parlor/pkg/game"
)

// Code names a kind of error. Programs rely on these, so they never change.
type Code string

// The codes. openapi.yaml lists them as ProblemCode.
const (
	Malformed        Code = "malformed"
	Invalid          Code = "invalid"
	TooLarge         Code = "too_large"
	NotJSON          Code = "not_json"
	NotFound         Code = "not_found"
	MethodNotAllowed Code = "method_not_allowed"
	CrossSite        Code = "cross_site"
	SwitchedOff      Code = "switched_off"
	LoginRequired    Code = "login_required"
	WrongCredentials Code = "wrong_credentials"
	AccountDisabled  Code = "account_disabled"
	AdminRequired    Code = "admin_required"
	OwnAccount       Code = "own_account"
	LastAdmin        Code = "last_admin"
	LinkExpired      Code = "link_expired"
	AlreadySetUp     Code = "already_set_up"
	NameTaken        Code = "name_taken"
	RateLimited      Code = "rate_limited"
	NotYourSeat      Code = "not_your_seat"
	Stale            Code = "stale"
	Illegal          Code = "illegal"
	TooManyMatches   Code = "too_many_matches"
	TooManyBackups   Code = "too_many_backups"
	RestoreEnded     Code = "restore_ended"
	AccountRequired  Code = "account_required"
	ManagedPlayer    Code = "managed_player"
	LeaderRequired   Code = "leader_required"
	LastLeader       Code = "last_leader"
	OutsideGroup     Code = "outside_group"
	TooManyScreens   Code = "too_many_screens"
	WrongPIN         Code = "wrong_pin"
	CreditRefused    Code = "credit_refused"
	GroupFull        Code = "group_full"
	TooManyGroups    Code = "too_many_groups"
	WrongCard        Code = "wrong_card"
	CardReleased     Code = "card_released"
	Busy             Code = "busy"
	DiskFull         Code = "disk_full"
	Unavailable      Code = "unavailable"
	Internal         Code = "internal"
)

// The codes about challenges.
const (
	CannotChallenge   Code = "cannot_challenge"
	ChallengeGone     Code = "challenge_gone"
	TooManyChallenges Code = "too_many_challenges"
	BlockedByYou      Code = "blocked_by_you"
	TooManyBlocks     Code = "too_many_blocks"
)

// The codes about tournaments.
const (
	OrganiserRequired  Code = "organiser_required"
	RoundUnfinished    Code = "round_unfinished"
	NoPairing          Code = "no_pairing"
	TooFewPlayers      Code = "too_few_players"
	AlreadyMet         Code = "already_met"
	KeptApart          Code = "kept_apart"
	TournamentOver     Code = "tournament_over"
	TournamentFull     Code = "tournament_full"
	TooManyTournaments Code = "too_many_tournaments"
	WrongCode          Code = "wrong_code"
	JoiningClosed      Code = "joining_closed"
)

// TooManyAssignments refuses a leader whose group has as many as it may.
const TooManyAssignments Code = "too_many_assignments"

// The codes about analysis.
const (
	GameInPlay      Code = "game_in_play"
	TooManyAnalyses Code = "too_many_analyses"
)

// The codes that say why a game of a library cannot be made a puzzle.
const (
	NotAProblem   Code = "not_a_problem"
	NothingToFind Code = "nothing_to_find"
)

// Error is a refusal that says what to do next.
type Error struct {
	Code    Code
	Message string
	// Fields says what is wrong with each field of a form.
	Fields game.Mistakes
	// RetryAfter is how long to wait, when that is known.
	RetryAfter time.Duration
	// Cause is for the log and is never shown.
	Cause error
}

// New returns an error with a message for people.
func New(code Code, message string) *Error {
	return &Error{Code: code, Message: message}
}

// Field returns an [Invalid] error about one field of a request.
func Field(field, code, message string) *Error {
	return From(game.Mistakes{{Field: field, Code: code, Message: message}})
}

// From returns the form of err that may be shown.
func From(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	if mistakes, ok := errors.AsType[game.Mistakes](err); ok {
		return &Error{Code: Invalid, Message: mistakes.Error(), Fields: mistakes}
	}
	if illegal, ok := errors.AsType[game.Illegal](err); ok {
		return New(Illegal, illegal.Error())
	}
	return &Error{Code: Internal, Message: "Something went wrong on the server. Try again.", Cause: err}
}

// Is reports whether err is shown with that code.
func Is(err error, code Code) bool {
	return err != nil && From(err).Code == code
}

func (e *Error) Error() string {
	if e.Cause != nil {
		return string(e.Code) + ": " + e.Cause.Error()
	}
	return string(e.Code) + ": " + e.Message
}

func (e *Error) Unwrap() error { return e.Cause }
