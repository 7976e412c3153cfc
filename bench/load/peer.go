package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"
)

const (
	peerLobby = "/games/connect-four/"
	// Socket.IO's packets, written by hand since its client would take more CPU than the server does.
	peerConnect = "40/connect-four,"
	peerEvent   = "42/connect-four,"
	peerPing    = "2"
	peerPong    = "3"
)

func startPeer(ctx context.Context) (*process, error) {
	peer, err := startProcess(ctx, []string{"NODE_ENV=production"}, "node", "bench/boardgame.io/server.js")
	if err != nil {
		return nil, fmt.Errorf("%w; `make bench` installs boardgame.io", err)
	}
	return peer, nil
}

// peerTable plays on boardgame.io with the messages of its own client. Like a parlorTable, it keeps its sockets between matches.
type peerTable struct {
	players     [2]*client
	screens     [2]*screen
	credentials [2]string
	match       string
	version     int64
}

func seatPeerTable(ctx context.Context, addr string) (*peerTable, error) {
	t := &peerTable{}
	for seat := range t.players {
		t.players[seat] = newClient(addr, "")
		socket, err := t.players[seat].dial(ctx, "/socket.io/?EIO=4&transport=websocket")
		if err != nil {
			return nil, err
		}
		// The server greets, is asked for the game's namespace, and agrees.
		_, _, greeted := socket.conn.ReadMessage()
		asked := socket.send(peerConnect)
		_, _, agreed := socket.conn.ReadMessage()
		if err := errors.Join(greeted, asked, agreed); err != nil {
			return nil, err
		}
		t.screens[seat] = newScreen(socket, func(message []byte) push {
			if string(message) == peerPing {
				_ = socket.send(peerPong) // a broken socket fails the next read too
			}
			return readPeerPush(message)
		})
	}
	return t, nil
}

func readPeerPush(message []byte) push {
	event := bytes.TrimPrefix(message, []byte(peerEvent))
	var state string
	switch {
	case bytes.HasPrefix(event, []byte(`["update"`)):
		state = "2"
	case bytes.HasPrefix(event, []byte(`["sync"`)):
		state = "2.state"
	default:
		return push{}
	}
	found := gjson.GetManyBytes(event, "1", state+"._stateID", state+".ctx.gameover")
	return push{match: found[0].Str, version: found[1].Int(), over: found[2].Exists()}
}

func (t *peerTable) open() error {
	created, err := t.players[0].post(peerLobby+"create", `{"numPlayers":2}`)
	if err != nil {
		return err
	}
	t.match, t.version = gjson.GetBytes(created, "matchID").Str, 0
	for seat, player := range t.players {
		joined, err := player.post(peerLobby+t.match+"/join", fmt.Sprintf(`{"playerID":"%d","playerName":"Player %[1]d"}`, seat))
		if err != nil {
			return err
		}
		t.credentials[seat] = gjson.GetBytes(joined, "playerCredentials").Str
	}
	for seat, screen := range t.screens {
		if err := screen.send(peerEvent+`["sync",%q,"%d",%q,2]`, t.match, seat, t.credentials[seat]); err != nil {
			return err
		}
		if _, err := screen.await(t.match, 0); err != nil {
			return err
		}
	}
	return nil
}

func (t *peerTable) move(seat, column int) (push, error) {
	const update = `["update",{"type":"MAKE_MOVE","payload":{"type":"drop","args":[%d],"playerID":"%d","credentials":%q}},%d,%q,"%d"]`
	if err := t.screens[seat].send(peerEvent+update, column, seat, t.credentials[seat], t.version, t.match, seat); err != nil {
		return push{}, err
	}
	t.version++
	return t.screens[1-seat].await(t.match, t.version)
}
