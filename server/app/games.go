package app

import (
	"parlor/pkg/checkers"
	"parlor/pkg/connectx"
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
