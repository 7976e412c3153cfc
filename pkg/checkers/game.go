package checkers

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"

	"parlor/pkg/game"
)

// Game is refereed checkers for two. Seat 0 has the side that opens in the
// variant, even if a set position has the other side to move.
type Game struct{}

type options struct {
	Variant string `json:"variant"`
	FEN     string `json:"fen,omitempty"`
	// OptionalCaptures is the house rule of [Variant.WithOptionalCaptures].
	OptionalCaptures bool `json:"optionalCaptures,omitempty"`
}

// Name implements [game.Game].
func (Game) Name() string { return "checkers" }

// Plan implements [game.Game].
func (Game) Plan(raw json.RawMessage, seats int) (game.Plan, error) {
	if seats != 2 {
		return game.Plan{}, mistake("seats", "out_of_range", "checkers is for two players")
	}
	chosen, start, err := readOptions(raw)
	if err != nil {
		return game.Plan{}, err
	}
	if start.foe == 0 || !start.CanMove() {
		return game.Plan{}, mistake("options.fen", "position_over", "the game is already over in this position")
	}
	if chosen.FEN != "" {
		chosen.FEN = start.FEN()
	}
	standard := chosen.FEN == "" && !chosen.OptionalCaptures
	first := start.Variant().first
	return game.Plan{
		Options:  chosen,
		Colors:   []string{paint[first], paint[first.Other()]},
		Category: chosen.Variant,
		Unranked: !standard,
		Ratable:  standard,
		Clocks:   true,
	}, nil
}

// Start implements [game.Game].
func (Game) Start(setup game.Setup) (game.State, error) {
	_, start, err := readOptions(setup.Options)
	if err != nil {
		return nil, err
	}
	return state{history: NewHistory(start)}, nil
}

func readOptions(raw json.RawMessage) (options, Position, error) {
	chosen := options{Variant: English.name}
	if err := game.Decode("options", raw, &chosen); err != nil {
		return options{}, Position{}, err
	}
	v, err := ParseVariant(chosen.Variant)
	if err != nil {
		return options{}, Position{}, mistake("options.variant", "invalid", err.Error())
	}
	if chosen.OptionalCaptures {
		v = v.WithOptionalCaptures()
	}
	if chosen.FEN == "" {
		return chosen, v.Start(), nil
	}
	start, err := v.ParseFEN(chosen.FEN)
	if err != nil {
		return options{}, Position{}, fenMistake("options.fen", err)
	}
	return chosen, start, nil
}

// mistake refuses one field, with the problem made into a sentence.
func mistake(field, code, problem string) game.Mistakes {
	return game.Mistakes{{Field: field, Code: code, Message: strings.ToUpper(problem[:1]) + problem[1:] + "."}}
}

// state implements [game.State].
type state struct {
	history *History
	// captured is how many pieces each seat has taken.
	captured [2]int
}

// HistoryOf returns the game behind a state, which must have come from [Game].
func HistoryOf(s game.State) *History { return s.(state).history }

func (s state) Turn() int {
	if p := s.history.position; p.Turn() == p.Variant().first {
		return 0
	}
	return 1
}

// routes lists the legal moves, of which a drawn game has none.
func (s state) routes() []Route {
	if s.history.Ending() != "" {
		return nil
	}
	return s.history.position.Routes()
}

func (s state) Legal() []string {
	routes := s.routes()
	legal := make([]string, len(routes))
	for i, r := range routes {
		legal[i] = s.history.position.Variant().Notation(r)
	}
	return legal
}

func (s state) Check(action game.Action, _ *rand.Rand) (game.Action, error) {
	if action.Type != game.Move {
		return game.Action{}, game.Illegalf("Checkers has no %.20q action.", action.Type)
	}
	if s.history.Ending() != "" {
		return game.Action{}, game.Illegal("The game is over.")
	}
	p := s.history.position
	route, err := p.ParseMove(action.Move)
	if err != nil {
		return game.Action{}, game.Illegalf("%v.", err)
	}
	action.Move, action.Data = p.Variant().Notation(route), nil
	return action, nil
}

func (s state) Apply(action game.Action) (game.State, error) {
	route, err := s.history.position.trace(action.Move)
	if err != nil {
		return nil, fmt.Errorf("replaying checkers: %w", err)
	}
	s.captured[s.Turn()] += route.Captured.Count()
	s.history = s.history.Play(route)
	return s, nil
}

func (s state) Outcome() *game.Outcome {
	switch ending := s.history.Ending(); {
	case ending == "":
		return nil
	case ending.IsDraw():
		return &game.Outcome{Winner: game.Nobody, Reason: string(ending)}
	default:
		return &game.Outcome{Winner: 1 - s.Turn(), Reason: string(ending)}
	}
}
