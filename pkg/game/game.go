// Package game says what a game must provide to be refereed.
//
// A match is a [Setup] and a log of [Action] values. Folding the log through
// [State.Apply] gives the position, so a game needs no storage, clock or
// network, and the referee needs to know nothing about any one game.
package game

import (
	"encoding/json"
	"math/rand/v2"
	"time"
)

// Nobody stands in for a seat number: the winner of a draw, or the turn when
// no one seat is waited for.
const Nobody = -1

// Game is one game's rules.
type Game interface {
	// Name identifies the game in the API and in stored matches.
	Name() string

	// Plan checks the options asked for a table of that many seats and fills
	// in their defaults. The options may be empty. A refusal is [Mistakes].
	Plan(options json.RawMessage, seats int) (Plan, error)

	// Start returns the position before any action.
	Start(Setup) (State, error)
}

// Plan is how a game would run a match that someone has asked for.
type Plan struct {
	// Options has every default filled in. It is stored as JSON and comes
	// back as [Setup.Options].
	Options any
	// Colors holds the default colour of each seat.
	Colors []string
	// Palette holds the colours that seats may choose from, if they have a choice.
	Palette []string
	// Category groups results that can be compared, such as a rule set.
	Category string
	// Unranked marks a match whose result proves nothing about skill.
	Unranked bool
	// Ratable marks a two-seat match in a form that is worth a rating.
	Ratable bool
	// Clocks marks a two-seat match that may be played with chess clocks.
	Clocks bool
	// HandedIn marks a game played wholly in one browser, which hands in its
	// log as a single action. Until then the match is listed nowhere.
	HandedIn bool
}

// Contested is a [Game] in which tournaments are held. Its two seats take turns, and seat 0 opens.
type Contested interface {
	// Contest checks a tournament's options, and fills in the defaults that suit one.
	Contest(options json.RawMessage) (Contest, error)

	// OptionsAfter returns the options of a match that starts where these
	// legal moves lead, from the start that the given options have.
	OptionsAfter(options json.RawMessage, moves []string) (json.RawMessage, error)
}

// Contest is how a game is played in a tournament.
type Contest struct {
	// Options has every default filled in, and is ready for JSON.
	Options any
	// Win and Draw are their points. A loss has none.
	Win, Draw float64
}

// Setup is all that is fixed before the first action.
type Setup struct {
	Options json.RawMessage
	Seats   int
	// Seed is drawn by the server, for whatever is random from the start.
	Seed uint32
}

// State is a position. It never changes, so it can be shared and kept.
type State interface {
	// Turn is the seat that must act, or [Nobody] when any seat may.
	Turn() int

	// Legal lists the moves open to that seat.
	Legal() []string

	// Check decides whether an action is allowed here, and returns it in
	// full: short forms spelt out and any random draw made. The referee has
	// already checked the seat. A refusal is [Illegal].
	Check(Action, *rand.Rand) (Action, error)

	// Apply returns the position after an action that Check returned. It
	// does not judge legality, so a corrected rule never breaks an old log.
	Apply(Action) (State, error)

	// Outcome reports how the game ended, or nil while it goes on.
	Outcome() *Outcome

	// View is what every screen needs to draw the position, ready for JSON.
	View() any
}

// Timed is a [State] in which a turn can run out.
type Timed interface {
	// TurnLimit is how long the seat on turn has, or 0 for as long as it
	// likes. After that the referee applies a [Timeout] for the seat.
	TurnLimit() time.Duration
}

// Leavable is a [State] that can go on when a seat resigns. A game for more
// than two must provide it. The referee ends the match when one seat is left.
type Leavable interface {
	Without(seat int) State
}

// Tallied is a [State] that keeps a score for each seat, such as rounds won.
type Tallied interface {
	Tally() []int
}

// Stepped is a [State] that can be replayed a step at a time.
type Stepped interface {
	// Step is what the last action changed, ready for JSON. Added to the view
	// before it, it is enough to draw the position.
	Step() any
}

// Charted is a [State] whose moves travel over the board.
type Charted interface {
	// Path returns the cells that a legal move starts from and lands on.
	Path(move string) []int
}

// Placed is a [State] whose pieces stand on the cells of a board.
type Placed interface {
	Pieces() []Piece
}

// Piece is one of a [Placed] state's. Cells count row by row from the upper left.
type Piece struct {
	Cell, Seat int
	King       bool
}

// Keyed is a [State] that can be compared with those of other matches.
type Keyed interface {
	// Key is the same for two positions in which the seat on turn faces the same board, however they were reached.
	Key() string
}

// Resumable is a [State] from which another game for two can start.
type Resumable interface {
	// Options are those of one untimed round that starts in this position, ready for JSON. A seat must be on turn.
	Options() any
}

// The types of action that mean the same in every game.
const (
	// Move plays one of [State.Legal].
	Move = "move"
	// Timeout ends a [Timed] turn. Only the referee makes one, so Check never sees it.
	Timeout = "timeout"
)

// Action is one thing that a seat does.
type Action struct {
	Type string
	Seat int
	Move string
	// Data is the payload of a game's own action types.
	Data json.RawMessage
	// Elapsed is the server's time since the match was made.
	Elapsed time.Duration
}

// Outcome is how a game ended.
type Outcome struct {
	// Winner is a seat, or [Nobody] in a draw.
	Winner int
	// Reason is a stable code, such as "repetition".
	Reason string
	// Moves is the length of the game when that is not its number of [Move]
	// actions, as in a game that is handed in.
	Moves int
	// Duration is how long the game took, when it was played before its match was made.
	Duration time.Duration
	// Time is the winner's time in a game against the clock, where less is better.
	Time time.Duration
	// Teeth is how many teeth the game cleaned. The site adds them all up.
	Teeth int
}
