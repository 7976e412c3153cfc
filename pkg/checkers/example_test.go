package checkers_test

import (
	"fmt"
	"log"

	"parlor/pkg/checkers"
)

func ExampleHistory() {
	history := checkers.NewHistory(checkers.English.Start())
	for _, text := range []string{"11-15", "22-18", "15x22"} {
		route, err := history.Position().ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		history = history.Play(route)
	}
	fmt.Println(history.Moves(), history.Position().Turn(), "to move")
	// Output: [11-15 22-18 15x22] White to move
}

func ExamplePosition_ParseMove() {
	position, err := checkers.English.ParseFEN("B:W6,7,14,15:B2")
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"2x18", "2x9"} {
		_, err := position.ParseMove(text)
		fmt.Println(err)
	}
	// Output:
	// 2x18 is ambiguous: it could be 2x9x18 or 2x11x18
	// 2x9 is unfinished: the piece must keep jumping
}

func ExamplePosition_ShortNotation() {
	position, err := checkers.Russian.ParseFEN("W:Wh6:Bg7,c5,d2")
	if err != nil {
		log.Fatal(err)
	}
	for _, route := range position.Routes() {
		fmt.Println(checkers.Russian.Notation(route), position.ShortNotation(route))
	}
	// Output: h6xf8xb4xe1 h6xe1
}

func ExamplePosition_AppendMoves() {
	position := checkers.International.Start()
	var buffer [64]checkers.Move
	moves := position.AppendMoves(buffer[:0])
	fmt.Println(len(moves), position.Play(moves[0]).Turn())
	// Output: 9 Black
}

func ExamplePosition_Perft() {
	fmt.Println(checkers.English.Start().Perft(6))
	// Output: 36768
}
