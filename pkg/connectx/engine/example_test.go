package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"parlor/pkg/connectx"
	"parlor/pkg/connectx/engine"
	"parlor/pkg/game"
)

func ExampleEngine_Advise() {
	options := json.RawMessage(`{"rows": 3, "columns": 4, "connect": 3, "firstSeat": 0,
		"opening": [{"seat": 1, "column": 2}, {"seat": 1, "column": 2}]}`)
	state, err := connectx.Game{}.Start(game.Setup{Options: options, Seats: 2})
	if err != nil {
		log.Fatal(err)
	}
	advice := engine.New().Advise(context.Background(), state)
	fmt.Println(advice.Move, advice.Reason)
	// Output: 2 blocks
}
