package checkers

import (
	"encoding/json"

	"parlor/pkg/game"
)

var (
	_ game.Contested = Game{}
	_ game.Resumable = state{}
)

// Contest implements [game.Contested]. International draughts counts 2 for a win, and the other variants 1.
func (g Game) Contest(raw json.RawMessage) (game.Contest, error) {
	plan, err := g.Plan(raw, 2)
	if plan.Category == International.name {
		return game.Contest{Options: plan.Options, Win: 2, Draw: 1}, err
	}
	return game.Contest{Options: plan.Options, Win: 1, Draw: 0.5}, err
}

// OptionsAfter implements [game.Contested].
func (Game) OptionsAfter(raw json.RawMessage, moves []string) (json.RawMessage, error) {
	chosen, start, err := readOptions(raw)
	if err != nil {
		return nil, err
	}
	history := NewHistory(start)
	for _, move := range moves {
		route, err := history.position.ParseMove(move)
		if err != nil {
			return nil, err
		}
		history = history.Play(route)
	}
	chosen.FEN = history.position.FEN()
	return json.Marshal(chosen)
}

// Options implements [game.Resumable].
func (s state) Options() any {
	p := s.history.position
	return options{Variant: p.Variant().name, FEN: p.FEN(), OptionalCaptures: p.Variant().OptionalCaptures()}
}
