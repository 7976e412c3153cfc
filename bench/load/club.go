package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
)

const (
	// There are fewer members than seats, so that endings race for the same totals and ratings.
	clubMembers = 32
	clubTables  = 16

	tournamentsPath = "/api/v1/tournaments"
	lookAgainAfter  = 100 * time.Millisecond
)

// format is a kind of tournament that the club always has running. With a break its timer starts the rounds, and else its organiser.
type format struct {
	name                         string
	players, rounds, breakLength int
}

var clubFormats = []format{{"swiss", 9, 3, 0}, {"swiss", 8, 3, 1}, {"round_robin", 5, 5, 0}, {"round_robin", 4, 3, 1}}

// club is members who play rated games and tournaments with no rest, and write down all that they are told.
type club struct {
	balancer
	ledger

	games atomic.Int64
	// calm is closed once the kills are over. What has been begun is then played out.
	calm chan struct{}
}

// play returns when all is played out, or at the first wrong answer.
func (c *club) play(ctx context.Context) error {
	return together(ctx, clubTables+len(clubFormats), func(ctx context.Context, n int) (err error) {
		for err == nil && !c.isCalm() {
			if n < clubTables {
				err = c.playInvitation(ctx)
			} else {
				err = c.holdTournament(ctx, n-clubTables)
			}
		}
		return err
	})
}

func (c *club) isCalm() bool {
	select {
	case <-c.calm:
		return true
	default:
		return false
	}
}

// someMembers returns different members, at random.
func (c *club) someMembers(count int) []*caller {
	members := make([]*caller, count)
	for i, n := range rand.Perm(clubMembers)[:count] {
		members[i] = c.caller(1 + n)
	}
	return members
}

func closeAll(callers []*caller) {
	for _, each := range callers {
		each.close()
	}
}

func (c *club) playInvitation(ctx context.Context) error {
	players := c.someMembers(2)
	defer closeAll(players)
	match, err := players[0].post(ctx, matchesPath, openMatch)
	if err != nil {
		return err
	}
	id := match.Get("id").Str
	if match, err = players[1].post(ctx, matchesPath+"/"+id+"/join", ""); err != nil {
		return err
	}
	c.note(&c.actions, id, match.Get("version").Int(), players[1].account, "join", "")
	return c.playMatch(ctx, id, match.Get("version").Int(), players)
}

// playMatch plays a seeded game from a version on. Every other game goes over sockets, and the rest by HTTP.
func (c *club) playMatch(ctx context.Context, id string, version int64, players []*caller) (err error) {
	number := int(c.games.Add(1))
	game := seededGame(number, 0)
	for ply, column := range game {
		mover, move := players[ply%2], strconv.Itoa(column+1)
		action := moveAction(version, move)
		version++
		var answer gjson.Result
		if number%2 == 0 {
			answer, err = mover.act(ctx, id, version, action)
		} else {
			answer, err = mover.post(ctx, matchesPath+"/"+id+"/actions", action)
		}
		if err != nil {
			return fmt.Errorf("%s in match %s: %w", action, id, err)
		}
		if over := answer.Get("status").Str == "finished"; answer.Get("version").Int() != version || over != (ply == len(game)-1) {
			return fmt.Errorf("%s in the game %v was answered with %s", action, game, answer.Raw)
		}
		c.note(&c.actions, id, version, mover.account, "move", move)
	}
	c.note(&c.matches, id, winnerOf(game))
	return nil
}

func (c *club) holdTournament(ctx context.Context, kind int) error {
	f := clubFormats[kind]
	members := c.someMembers(1 + f.players)
	defer closeAll(members)
	organiser := members[0]
	shown, err := organiser.post(ctx, tournamentsPath, fmt.Sprintf(
		`{"name":"Cup",%s,"format":%q,"rounds":%d,"breakSeconds":%d,"noShowSeconds":3600,"open":true,"rated":true}`,
		oneRound, f.name, f.rounds, f.breakLength))
	if err != nil {
		return err
	}
	id, code := shown.Get("id").Str, fmt.Sprintf(`{"code":%q}`, shown.Get("joinCode").Str)
	path := tournamentsPath + "/" + id
	err = together(ctx, f.players, func(ctx context.Context, n int) error {
		_, err := members[1+n].post(ctx, tournamentsPath+"/join", code)
		return err
	})
	for round := 1; round <= f.rounds && err == nil; round++ {
		if round == 1 || f.breakLength == 0 {
			shown, err = organiser.post(ctx, path+"/rounds", fmt.Sprintf(`{"round":%d}`, round))
		} else {
			shown, err = organiser.await(ctx, path, "round", strconv.Itoa(round))
		}
		if err == nil {
			err = c.playRound(ctx, shown, round)
		}
	}
	if err == nil {
		shown, err = organiser.await(ctx, path, "state", "finished")
	}
	if err != nil {
		return fmt.Errorf("tournament %s: %w", id, err)
	}
	c.note(&c.tournaments, id, "finished", f.rounds, f.players)
	for _, standing := range shown.Get("standings").Array() {
		c.note(&c.standings, id, standing.Get("playerId").Int(), 2*standing.Get("points").Num)
	}
	return nil
}

// await reads a tournament until its timer has given a field a value. The timer needs a server that lives for a while.
func (c *caller) await(ctx context.Context, path, field, value string) (gjson.Result, error) {
	for start := time.Now(); time.Since(start) < 4*patience; {
		if shown, err := c.get(ctx, path); err != nil || shown.Get(field).String() == value {
			return shown, err
		}
		if err := pause(ctx, lookAgainAfter); err != nil {
			return gjson.Result{}, err
		}
	}
	return gjson.Result{}, fmt.Errorf("its %s never became %s", field, value)
}

func (c *club) playRound(ctx context.Context, tournament gjson.Result, round int) error {
	pairings := tournament.Get(fmt.Sprintf("pairings.#(round==%d)#", round)).Array()
	return together(ctx, len(pairings), func(ctx context.Context, n int) error {
		ids, match := pairings[n].Get("players").Array(), pairings[n].Get("matchId").Str
		c.note(&c.boards, tournament.Get("id").Str, round, ids[0].Int(), ids[1].Int(), match)
		if ids[1].Type == gjson.Null {
			return nil // a bye
		}
		var players []*caller
		for seat, id := range ids {
			account := tournament.Get(fmt.Sprintf("players.#(id==%d).accountId", id.Int())).Int()
			players = append(players, c.caller(int(account)))
			c.note(&c.actions, match, 1+seat, account, "join", "") // a tournament takes the seats for its players
		}
		defer closeAll(players)
		return c.playMatch(ctx, match, int64(len(players)), players)
	})
}
