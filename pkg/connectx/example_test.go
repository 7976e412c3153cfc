package connectx_test

import (
	"encoding/json"
	"fmt"

	"parlor/pkg/connectx"
)

func ExampleBoard_Runs() {
	board, cell := connectx.NewBoard(2, 4, 3), 0
	for turn, column := range []int{0, 0, 2, 2, 1} {
		board, cell = board.Drop(column, turn%2)
	}
	fmt.Println(board.Cells())
	fmt.Println(board.Runs(cell))
	// Output:
	// [1 -1 1 -1 0 0 0 -1]
	// [4 5 6]
}

func ExampleGame_Plan() {
	_, err := connectx.Game{}.Plan(json.RawMessage(`{"rows": 3, "columns": 3}`), 2)
	fmt.Println(err)
	// Output: options.connect: A run of 4 fits no row or column of this board.
}
