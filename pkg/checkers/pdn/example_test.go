package pdn_test

import (
	"fmt"
	"os"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/pdn"
)

func ExampleRead() {
	file := "1. 32-28 19-23 2-0\n1. 11-15 22-15 *"
	for entry := range pdn.Read([]byte(file), nil) {
		if game := entry.Game; game != nil {
			fmt.Println(entry.Number, game.Start.Variant().Name(), len(game.Moves), game.Result)
		} else {
			fmt.Println(entry.Number, entry.Refusal)
		}
	}
	// Output:
	// 1 international 2 white
	// 2 line 2, move 1... 22-15: 22-15 is not a legal move (english rules)
}

func ExampleWrite() {
	start, _ := checkers.English.ParseFEN("B:W6,7,14,15:B2")
	route, _ := start.ParseMove("2x9x18")
	err := pdn.Write(os.Stdout, &pdn.Game{
		Tags:   []pdn.Tag{{Name: "Event", Value: "Two ways round"}},
		Start:  start,
		Result: pdn.Win(checkers.Black),
		Moves:  []pdn.Node{{Route: route, Annotation: "!"}},
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output:
	// [Event "Two ways round"]
	// [Result "1-0"]
	// [GameType "21"]
	// [FEN "B:W6,7,14,15:B2"]
	//
	// 1. 2x9x18! *
}
