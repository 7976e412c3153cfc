package app

import (
	"parlor/pkg/checkers"
	checkersengine "parlor/pkg/checkers/engine"
	"parlor/pkg/connectx"
	connectxengine "parlor/pkg/connectx/engine"
	"parlor/pkg/freeboard"
	"parlor/pkg/game"
	"parlor/pkg/plaque"
)

// games is the one place where the server learns of a game.
var games = []game.Game{
	checkers.Game{},
	connectx.Game{},
	freeboard.Game{},
	plaque.Game{},
}

// engines holds those of the games that the computer plays.
var engines = map[string]func() game.Engine{
	checkers.Game{}.Name(): func() game.Engine { return checkersengine.New() },
	connectx.Game{}.Name(): func() game.Engine { return connectxengine.New() },
}
