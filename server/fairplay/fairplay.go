// Package fairplay refuses the computer's help with a rated or tournament game that is still being played.
//
// It goes by the position and not by the match, so a copied FEN or PDN gets no help either. Anyone can log out or
// become a guest, so whoever has no account of their own is refused the positions of everyone's games.
package fairplay

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/position"
	"parlor/server/table"
)

const (
	// maxGames is how many games are looked at for one question, from the one last played in.
	maxGames       = 1000
	maxCachedGames = 4096
	// Many games pass through the same first positions, so someone else's counts only after this many moves.
	openingMoves = 8
)

var errInPlay = fault.New(fault.GameInPlay, "This position is in a rated or tournament game that is still being played. Ask again when it is over.")

// Config is what a [Guard] works with.
type Config struct {
	DB      *db.DB
	Referee *match.Referee
	// Origins are those whose matches count even when they are not rated.
	Origins []string
}

// Guard knows the positions that stand in the games which count.
type Guard struct {
	Config

	boards *lru.Cache[string, board]
}

// board is what matters of one version of a match.
type board struct {
	version, moves int
	players        []account.ID
	// standing is the key of its position, or empty if the match does not count.
	standing string
	// near holds that key and those of the positions that one move leads to. It is empty at the usual start,
	// which every line passes through.
	near []string
}

// NewGuard returns a guard, which also keeps the computer from playing on from such a position.
func NewGuard(config Config) *Guard {
	boards, _ := lru.New[string, board](maxCachedGames) // fails only for a size of 0
	g := &Guard{config, boards}
	g.Referee.AddSeatRule(func(tx *gorm.DB, t *table.Table) error {
		if t.TopLevel() == 0 || !t.Unranked {
			return nil
		}
		return g.check(tx, Question{Asker: t.HostID, Game: t.Game, About: t.State})
	})
	return g
}

// Question is help that someone wants.
type Question struct {
	// Asker is 0 for someone with no login.
	Asker account.ID
	Game  string
	// About is the position that is asked about, if there is just one.
	About game.State
	// Around holds the other positions that the answer would throw light on.
	Around []game.State
	// Except is a match whose own policy allows this help.
	Except string
}

// Check returns a [fault.GameInPlay] if the help must be refused.
func (g *Guard) Check(ctx context.Context, q Question) error { return g.check(g.DB.Read(ctx), q) }

func (g *Guard) check(tx *gorm.DB, q Question) error {
	guests, err := account.FindGuestFlags(tx, []account.ID{q.Asker})
	if err != nil {
		return err
	}
	// Zero stands for everyone's games.
	whose := q.Asker
	if guests[q.Asker] {
		whose = 0
	}
	versions, err := match.FindRatedOrFrom(tx, q.Game, g.Origins, whose, maxGames)
	if err != nil || len(versions) == 0 {
		return err
	}
	about := keyOf(q.About)
	asked := map[string]bool{about: true}
	for _, state := range q.Around {
		asked[keyOf(state)] = true
	}
	for id, version := range versions {
		b, err := g.findBoard(tx, id, version)
		if err != nil {
			return err
		}
		counts := slices.Contains(b.players, q.Asker) || whose == 0 && b.moves >= openingMoves
		if counts && id != q.Except && b.standing != "" &&
			(b.standing == about || slices.ContainsFunc(b.near, func(key string) bool { return asked[key] })) {
			return errInPlay
		}
	}
	return nil
}

func (g *Guard) findBoard(tx *gorm.DB, id string, version int) (board, error) {
	if cached, ok := g.boards.Get(id); ok && cached.version == version {
		return cached, nil
	}
	t, err := g.Referee.FindTableWithin(tx, id)
	if errors.Is(err, match.ErrNoMatch) {
		return board{}, nil
	} else if err != nil {
		return board{}, err
	}
	b := board{version: t.Version, moves: t.Moves}
	if t.Playing() && (t.IsRated() || slices.Contains(g.Origins, t.OriginKind)) {
		b.players, b.standing = table.EveryoneIn(t.Seats), keyOf(t.State)
		start, err := position.Finder{FindGame: g.Referee.FindGame}.Find(position.Line{Game: t.Game, Options: json.RawMessage(t.Options)})
		if err != nil || t.Unranked || keyOf(start.State) != b.standing {
			for _, state := range append(position.Next(t.State), t.State) {
				b.near = append(b.near, keyOf(state))
			}
		}
	}
	g.boards.Add(id, b)
	return b, nil
}

// keyOf is empty for no state, and in a game whose positions cannot be compared.
func keyOf(state game.State) string {
	if keyed, ok := state.(game.Keyed); ok {
		return keyed.Key()
	}
	return ""
}
