// Package plaque is Whack-a-Plaque, in which teeth pop up to be brushed.
//
// The game is played wholly in one browser, from a schedule that the match's
// seed decides. The browser hands in its hits as a single action and they are
// replayed here, so neither the score nor the time is taken on trust.
package plaque

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"parlor/pkg/game"
)

// handIn is the type of the game's only action.
const handIn = "log"

// Game is Whack-a-Plaque. It has one seat, which cannot lose.
type Game struct{}

type options struct {
	Pace string `json:"pace"`
}

// Name implements [game.Game].
func (Game) Name() string { return "plaque" }

// Plan implements [game.Game]. The only option is pace.
func (Game) Plan(raw json.RawMessage, seats int) (game.Plan, error) {
	chosen, err := readOptions(raw)
	if err != nil {
		return game.Plan{}, err
	}
	if seats != 1 {
		return game.Plan{}, game.Mistakes{{Field: "seats", Code: "out_of_range", Message: "Whack-a-Plaque has one seat."}}
	}
	return game.Plan{Options: chosen, Colors: []string{"pink"}, Category: chosen.Pace, HandedIn: true}, nil
}

// Start implements [game.Game].
func (Game) Start(setup game.Setup) (game.State, error) {
	chosen, err := readOptions(setup.Options)
	if err != nil {
		return nil, err
	}
	return state{pace: paces[chosen.Pace], Seed: setup.Seed}, nil
}

func readOptions(raw json.RawMessage) (options, error) {
	chosen := options{Pace: "normal"}
	if err := game.Decode("options", raw, &chosen); err != nil {
		return options{}, err
	}
	if _, ok := paces[chosen.Pace]; !ok {
		return options{}, game.Mistakes{{Field: "options.pace", Code: "invalid", Message: "Choose gentle, normal or quick."}}
	}
	return chosen, nil
}

// state is a match before its run is handed in, or after. It is its own view.
type state struct {
	pace   timing
	Seed   uint32 `json:"seed"`
	TimeMs *int64 `json:"timeMs"`
}

func (state) Turn() int       { return game.Nobody }
func (state) Legal() []string { return []string{} }
func (s state) View() any     { return s }

func (s state) Outcome() *game.Outcome {
	if s.TimeMs == nil {
		return nil
	}
	return &game.Outcome{
		Winner: 0, Reason: "all_clean", Moves: adultTeeth, Teeth: adultTeeth,
		Time: time.Duration(*s.TimeMs) * time.Millisecond,
	}
}

func (s state) Check(action game.Action, _ *rand.Rand) (game.Action, error) {
	if s.TimeMs != nil {
		return game.Action{}, game.Illegal("This run has already been counted.")
	}
	if action.Type != handIn || action.Move != "" {
		return game.Action{}, game.Illegal("Whack-a-Plaque takes only the log of a finished run.")
	}
	var log Log
	if game.Decode("data", action.Data, &log) != nil {
		return game.Action{}, game.Illegal("The log must hold a list of hits and nothing else.")
	}
	if err := replay(firstTooth(s.Seed, s.pace), log.Hits, action.Elapsed); err != nil {
		return game.Action{}, err
	}
	// One spelling is stored, however the sender laid out its JSON.
	data, err := json.Marshal(log)
	if err != nil {
		return game.Action{}, fmt.Errorf("encode log: %w", err)
	}
	action.Data = data
	return action, nil
}

func (s state) Apply(action game.Action) (game.State, error) {
	var log Log
	if err := json.Unmarshal(action.Data, &log); err != nil {
		return nil, fmt.Errorf("decode log: %w", err)
	}
	if len(log.Hits) == 0 {
		return nil, errors.New("the log has no hits")
	}
	s.TimeMs = &log.Hits[len(log.Hits)-1].At
	return s, nil
}
