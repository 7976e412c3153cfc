// Package position plays moves in any game for two, with no match and no storage.
package position

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlor/pkg/game"
	"parlor/server/fault"
)

const (
	seats = 2
	// MaxMoves is the most moves that may lead to a position.
	MaxMoves = 1000
)

// Line names a position: a game's options give the start, and the moves lead on from it.
type Line struct {
	Game    string          `json:"game" validate:"required"`
	Options json.RawMessage `json:"options"`
	Moves   []string        `json:"moves"`
}

// Position is where a [Line] ends. Its options have every default filled in, and its moves are spelt in full.
type Position struct {
	Line

	State game.State
	// Earlier holds the state before each move.
	Earlier []game.State
}

// Finder finds the positions of the games that it is given.
type Finder struct {
	FindGame func(name string) (game.Game, error)
}

// Find plays a line. A move that is not legal is a mistake in the field "moves.N".
func (f Finder) Find(line Line) (Position, error) {
	if len(line.Moves) > MaxMoves {
		return Position{}, fault.Field("moves", "out_of_range", fmt.Sprintf("The most is %d.", MaxMoves))
	}
	p, err := f.start(line.Game, line.Options)
	if err != nil {
		return Position{}, err
	}
	for i, move := range line.Moves {
		p.Earlier = append(p.Earlier, p.State)
		if p.State, move, err = Play(p.State, move); err != nil {
			return Position{}, fault.Field(fmt.Sprintf("moves.%d", i), "invalid", fault.From(err).Message)
		}
		p.Moves = append(p.Moves, move)
	}
	return p, nil
}

func (f Finder) start(name string, asked json.RawMessage) (Position, error) {
	rules, err := f.FindGame(name)
	if err != nil {
		return Position{}, err
	}
	options, err := fillIn(rules, asked)
	if err != nil {
		return Position{}, err
	}
	state, err := rules.Start(game.Setup{Options: options, Seats: seats})
	return Position{Line: Line{name, options, []string{}}, State: state}, err
}

// fillIn takes a tournament's defaults where a game has them, since those make one round that seat 0 opens.
func fillIn(rules game.Game, asked json.RawMessage) (json.RawMessage, error) {
	if contested, ok := rules.(game.Contested); ok {
		contest, err := contested.Contest(asked)
		if err != nil {
			return nil, err
		}
		return json.Marshal(contest.Options)
	}
	plan, err := rules.Plan(asked, seats)
	if err != nil || plan.HandedIn {
		return nil, fault.Field("game", "invalid", "This game is not played here in turns, by two.")
	}
	return json.Marshal(plan.Options)
}

// Play makes a move for the seat on turn, if it is legal. It returns the next state, and the move spelt in full.
func Play(state game.State, move string) (game.State, string, error) {
	action, err := state.Check(game.Action{Type: game.Move, Seat: state.Turn(), Move: move}, nil)
	if err != nil {
		return nil, "", err
	}
	next, err := state.Apply(action)
	return next, action.Move, err
}

// Next returns the state after each legal move.
func Next(state game.State) (next []game.State) {
	for _, move := range state.Legal() {
		if after, _, err := Play(state, move); err == nil {
			next = append(next, after)
		}
	}
	return next
}

// Along returns the position after each of some moves, for as long as they are legal.
func (p Position) Along(moves ...string) (positions []Position) {
	for _, move := range moves {
		next, move, err := Play(p.State, move)
		if err != nil {
			break
		}
		p.Moves, p.Earlier = append(slices.Clip(p.Moves), move), append(slices.Clip(p.Earlier), p.State)
		p.State = next
		positions = append(positions, p)
	}
	return positions
}

type outcomeView struct {
	Winner *int   `json:"winner"`
	Reason string `json:"reason"`
}

// MarshalJSON writes Position in the API.
func (p Position) MarshalJSON() ([]byte, error) {
	view := struct {
		Line

		State   any          `json:"state"`
		Legal   []string     `json:"legal"`
		Turn    *int         `json:"turn"`
		Outcome *outcomeView `json:"outcome"`
	}{Line: p.Line, State: p.State.View(), Legal: append([]string{}, p.State.Legal()...)}
	if outcome := p.State.Outcome(); outcome != nil {
		view.Outcome = &outcomeView{seatOrNil(outcome.Winner), outcome.Reason}
	} else {
		view.Turn = seatOrNil(p.State.Turn())
	}
	return json.Marshal(view)
}

func seatOrNil(seat int) *int {
	if seat == game.Nobody {
		return nil
	}
	return &seat
}
