package engine_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine"
)

func ExampleEngine_Best() {
	position, err := checkers.English.ParseFEN("B:W6,14:B2")
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	route, score := engine.New().Best(ctx, checkers.NewHistory(position))
	fmt.Println(checkers.English.Notation(route), score)
	// Output: 2x9x18 29999
}
