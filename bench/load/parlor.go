package main

import (
	"bytes"
	"context"
	"fmt"
	"strconv"

	"github.com/tidwall/gjson"
)

const (
	matchesPath = "/api/v1/matches"
	oneRound    = `"game":"connectx","options":{"winsNeeded":1,"firstSeat":0}`
	openMatch   = `{` + oneRound + `,"seats":[{"kind":"me"},{"kind":"open"}]}`

	watch   = `{"type":"watch","id":%q}`
	unwatch = `{"type":"unwatch","id":%q}`
	act     = `{"type":"act","id":%q,"ref":%d,"action":%s}`
)

// parlorTable plays through the public API, as the page does: its moves go over its sockets.
type parlorTable struct {
	players [2]*client
	screens [2]*screen
	match   string
	version int64
}

// seatTables seats the first 2×count accounts. Their sockets close when ctx ends.
func (s *site) seatTables(ctx context.Context, count int) ([]table, error) {
	tables := make([]table, count)
	for n := range tables {
		t := &parlorTable{}
		for seat := range t.players {
			account := 1 + 2*n + seat
			t.players[seat] = s.player(account)
			socket, err := t.players[seat].dial(ctx, "/ws")
			if err != nil {
				return nil, err
			}
			t.screens[seat] = newScreen(socket, readParlorPush)
			if err := socket.send(watch, fmt.Sprint("inbox:", account)); err != nil {
				return nil, err
			}
		}
		tables[n] = t
	}
	return tables, nil
}

func readParlorPush(message []byte) push {
	if bytes.HasPrefix(message, []byte(`{"type":"problem"`)) {
		return push{refusal: string(message)}
	}
	if !bytes.HasPrefix(message, []byte(`{"type":"match"`)) {
		return push{}
	}
	found := gjson.GetManyBytes(message, "match.id", "match.version", "match.status")
	return push{match: found[0].Str, version: found[1].Int(), over: found[2].Str == "finished"}
}

func (t *parlorTable) open() error {
	created, err := t.players[0].post(matchesPath, openMatch)
	if err != nil {
		return err
	}
	previous := t.match
	t.match = gjson.GetBytes(created, "id").Str
	joined, err := t.players[1].post(matchesPath+"/"+t.match+"/join", "")
	if err != nil {
		return err
	}
	t.version = gjson.GetBytes(joined, "version").Int()
	for _, screen := range t.screens {
		if previous != "" {
			if err := screen.send(unwatch, previous); err != nil {
				return err
			}
		}
		if err := screen.send(watch, t.match); err != nil {
			return err
		}
		if _, err := screen.await(t.match, t.version); err != nil {
			return err
		}
	}
	return nil
}

func moveAction(version int64, move string) string {
	return fmt.Sprintf(`{"version":%d,"type":"move","move":%q}`, version, move)
}

func (t *parlorTable) move(seat, column int) (push, error) {
	action := moveAction(t.version, strconv.Itoa(column+1))
	t.version++
	if err := t.screens[seat].send(act, t.match, t.version, action); err != nil {
		return push{}, err
	}
	if _, err := t.screens[seat].await(t.match, t.version); err != nil {
		return push{}, err
	}
	return t.screens[1-seat].await(t.match, t.version)
}

// postingTable sends its moves as HTTP requests, as a page does while its socket is down.
type postingTable struct{ *parlorTable }

func (t postingTable) move(seat, column int) (push, error) {
	answer, err := t.players[seat].post(matchesPath+"/"+t.match+"/actions", moveAction(t.version, strconv.Itoa(column+1)))
	if err != nil {
		return push{}, err
	}
	t.version = gjson.GetBytes(answer, "version").Int()
	return t.screens[1-seat].await(t.match, t.version)
}
