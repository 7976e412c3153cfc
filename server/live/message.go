package live

import (
	"encoding/json"
	"log/slog"

	"parlor/server/account"
	"parlor/server/fault"
)

// command is what a socket sends. Ref and Action are read only in an action.
type command struct {
	Type, ID    string
	Ref, Action json.RawMessage
}

type problemMessage struct {
	Type    string `json:"type"`
	Ref     int64  `json:"ref"`
	Problem any    `json:"problem"`
}

type signalMessage struct {
	Type string `json:"type"`
	ID   string `json:"id,omitempty"`
}

type errorMessage struct {
	Type string     `json:"type"`
	Code fault.Code `json:"code"`
	ID   string     `json:"id,omitempty"`
}

type presenceMessage struct {
	Type    string       `json:"type"`
	ID      string       `json:"id"`
	Players []account.ID `json:"players"`
	// AwayMs is how long each of the other players has been away.
	AwayMs map[account.ID]int64 `json:"awayMs"`
}

// errorPush answers a command that could not be carried out.
func errorPush(err error, id string) []byte {
	shown := fault.From(err)
	if shown.Cause != nil {
		slog.Error("a socket's command failed", "error", shown.Cause)
	}
	return encode(errorMessage{Type: "error", Code: shown.Code, ID: id})
}

func encode(message any) []byte {
	encoded, err := json.Marshal(message)
	if err != nil {
		panic(err) // every message is plain data
	}
	return encoded
}
