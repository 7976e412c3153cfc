package solver_test

import (
	"context"
	"fmt"
	"log"

	"parlor/pkg/connectx/solver"
)

func ExampleSolver_Solve() {
	position, err := solver.Parse("4455")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := solver.New(1).Solve(context.Background(), position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("score", solution.Score, "wins in", position.MovesToEnd(solution.Score))
	// Output: score 18 wins in 3
}
