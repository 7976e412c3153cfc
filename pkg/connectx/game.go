package connectx

import (
	"encoding/json"

	"parlor/pkg/game"
)

// Game is a refereed match for two to five, played in rounds until a seat has
// won enough of them. A move is a column number from 1. Any seat may send
// "next" after a round, and "resume" in a match that has paused.
type Game struct{}

// Name implements [game.Game].
func (Game) Name() string { return "connectx" }

// Plan implements [game.Game].
func (Game) Plan(raw json.RawMessage, seats int) (game.Plan, error) {
	chosen, err := readOptions(raw)
	if err != nil {
		return game.Plan{}, err
	}
	if mistakes := chosen.mistakes(seats); mistakes != nil {
		return game.Plan{}, mistakes
	}
	palette := [maxSeats]string{"red", "yellow", "blue", "green", "purple"}
	category, setUp := chosen.category(seats), len(chosen.Opening) > 0
	return game.Plan{
		Options: chosen, Colors: palette[:seats], Palette: palette[:], Category: category,
		Unranked: setUp, Ratable: category == "standard" && !setUp,
	}, nil
}

// Start implements [game.Game].
func (Game) Start(setup game.Setup) (game.State, error) {
	chosen, err := readOptions(setup.Options)
	if err != nil {
		return nil, err
	}
	first := int(int64(setup.Seed) % int64(setup.Seats))
	if chosen.FirstSeat != nil {
		first = *chosen.FirstSeat
	}
	board, mistakes := chosen.firstBoard(setup.Seats)
	if mistakes != nil {
		return nil, mistakes
	}
	s := state{options: chosen, seats: setup.Seats}.startRound(first)
	s.board = board
	return s, nil
}
