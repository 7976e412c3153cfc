package pdn

import "fmt"

// MaxFileBytes is the largest file that [Read] accepts.
const MaxFileBytes = 64 << 20

const (
	maxGameBytes = 1 << 20
	maxMoves     = 10_000 // in one game, by either side, variations included
	maxDepth     = 32     // of variations within variations
	maxTags      = 100    // in one game
)

// Cause is a stable code for why a game was refused.
type Cause string

// The causes.
const (
	Syntax             Cause = "syntax"
	IllegalMove        Cause = "illegal_move"
	AmbiguousMove      Cause = "ambiguous_move"
	UnsupportedVariant Cause = "unsupported_variant"
	BadFEN             Cause = "bad_fen"
	BadResult          Cause = "bad_result"
	TooDeep            Cause = "too_deep"
	TooLong            Cause = "too_long"
)

// Refusal is why a game could not be read.
type Refusal struct {
	// Line is where the fault is, from 1.
	Line int
	// Move is the move at fault, such as "12... 23-19", or empty.
	Move  string
	Cause Cause
	// Message is in plain English. It may quote a little of the file.
	Message string
}

func (r *Refusal) Error() string {
	if r.Move == "" {
		return fmt.Sprintf("line %d: %s", r.Line, r.Message)
	}
	return fmt.Sprintf("line %d, move %s: %s", r.Line, r.Move, r.Message)
}

func refuse(line int, cause Cause, format string, args ...any) *Refusal {
	return &Refusal{Line: line, Cause: cause, Message: fmt.Sprintf(format, args...)}
}
