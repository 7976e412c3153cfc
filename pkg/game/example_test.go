package game_test

import (
	"fmt"
	"log"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
)

// A referee checks each action, stores what Check returned, and applies that.
func ExampleState() {
	state, err := checkers.Game{}.Start(game.Setup{Seats: 2})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range []string{"11-15", "22-18", "9-13"} {
		action, err := state.Check(game.Action{Type: game.Move, Seat: state.Turn(), Move: move}, nil)
		if err != nil {
			fmt.Println(err)
			continue
		}
		if state, err = state.Apply(action); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("seat", state.Turn(), "may play", state.Legal())
	// Output:
	// 9-13 is not a legal move: a capture such as 15x22 must be played.
	// seat 0 may play [15x22]
}
