package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/tidwall/gjson"
)

const (
	gamesEach = 10
	// A person thinks for up to this long.
	longestThought = 2 * time.Second
	computerSeat   = 1
	topLevel       = `"seats":[{"kind":"me"},{"kind":"computer","level":6}]`
)

// challenge is many games against the computer's top level, and the times that they took.
type challenge struct {
	until                 time.Time
	acknowledged, replied timings
}

func computers(ctx context.Context, s settings) error {
	site, err := openSite(ctx, s, tableCount/gamesEach)
	if err != nil {
		return err
	}
	defer site.close()
	setups := []string{`{` + oneRound + `,` + topLevel + `}`, `{"game":"checkers",` + topLevel + `}`}
	c := challenge{until: time.Now().Add(s.length)}
	took, err := site.profile(ctx, "computers", 0, func() error {
		return together(ctx, tableCount, func(ctx context.Context, n int) error {
			return c.play(ctx, site.player(1+n/gamesEach), setups[n%len(setups)], rand.New(rand.NewPCG(uint64(n), 0)))
		})
	})
	if err != nil {
		return err
	}
	row("Load", fmt.Sprintf("%d games at once, half Connect Four and half checkers", tableCount))
	row("Server", took)
	row("People's moves acknowledged", &c.acknowledged)
	row("The computer's replies, on the socket", &c.replied)
	return nil
}

func (c *challenge) play(ctx context.Context, player *client, setup string, dice *rand.Rand) error {
	socket, err := player.dial(ctx, "/ws")
	if err != nil {
		return err
	}
	var match gjson.Result
	for time.Now().Before(c.until) {
		if err := pause(ctx, time.Duration(dice.Int64N(int64(longestThought)))); err != nil {
			return err
		}
		if match.Get("status").Str != "playing" {
			previous := match.Get("id").Str
			if match, err = parse(player.post(matchesPath, setup)); err != nil {
				return err
			}
			if err := errors.Join(socket.send(unwatch, previous), socket.send(watch, match.Get("id").Str)); err != nil {
				return err
			}
		}
		legal := match.Get("legal").Array()
		if match, err = c.exchange(socket, match, legal[dice.IntN(len(legal))].Str); err != nil {
			return err
		}
	}
	return nil
}

// exchange makes a move, and returns the match after the computer's reply.
func (c *challenge) exchange(s *socket, before gjson.Result, move string) (gjson.Result, error) {
	id, version, start := before.Get("id").Str, before.Get("version").Int(), time.Now()
	if err := errors.Join(s.conn.SetReadDeadline(start.Add(patience)), s.send(act, id, version, moveAction(version, move))); err != nil {
		return before, err
	}
	for {
		_, raw, err := s.conn.ReadMessage()
		if err != nil {
			return before, fmt.Errorf("waiting for the computer: %w", err)
		}
		heard, match := readParlorPush(raw), gjson.GetBytes(raw, "match")
		if heard.refusal != "" {
			return before, errors.New(heard.refusal)
		}
		if gjson.GetBytes(raw, "ref").Exists() {
			c.acknowledged.add(time.Since(start))
		}
		if heard.match == id && heard.version > version && match.Get("turn").Int() != computerSeat {
			if heard.version > version+1 {
				c.replied.add(time.Since(start))
			}
			return match, nil
		}
	}
}

func parse(body []byte, err error) (gjson.Result, error) { return gjson.ParseBytes(body), err }
