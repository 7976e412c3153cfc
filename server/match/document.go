package match

import (
	"context"
	"encoding/json"
	"slices"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/table"
)

// Document is a match as every screen sees it. It is the same for everyone,
// so it is encoded once for the answer and all the pushes.
type Document struct {
	*table.Table

	// JSON is a part of push.
	JSON json.RawMessage
	push []byte
}

const pushStart = `{"type":"match","match":`

// MarshalJSON implements [json.Marshaler].
func (d Document) MarshalJSON() ([]byte, error) { return d.JSON, nil }

// Push returns the document as sockets are told it.
func (d Document) Push() bus.Message {
	return bus.Message{Key: d.ID, Version: d.Version, Members: d.Players(), Body: d.push}
}

// field is a part of the document that another subject fills.
type field struct {
	name  string
	value func(*table.Table) any
}

// AddField lets a subject show in the document what its notes in the log amount to. A nil value is left out.
func (r *Referee) AddField(name string, value func(*table.Table) any) {
	r.fields = append(r.fields, field{name, value})
}

// Present returns the document of a table.
func (r *Referee) Present(ctx context.Context, t *table.Table) (Document, error) {
	return r.present(ctx, t, r.Accounts.Labels)
}

// findLabels is one of the ways to look up accounts' names.
type findLabels func(context.Context, ...account.ID) (map[account.ID]account.Label, error)

func (r *Referee) present(ctx context.Context, t *table.Table, find findLabels) (Document, error) {
	name, err := findSeatNames(ctx, t.Seats, find)
	if err != nil {
		return Document{}, err
	}
	encoded, err := json.Marshal(t.View(r.now(), name))
	if err != nil {
		return Document{}, err
	}
	for _, f := range r.fields {
		if value := f.value(t); value != nil {
			more, err := json.Marshal(map[string]any{f.name: value})
			if err != nil {
				return Document{}, err
			}
			// Two objects become one: the first loses its closing brace, and the second its opening one.
			encoded = slices.Concat(encoded[:len(encoded)-1], []byte(","), more[1:])
		}
	}
	push := slices.Concat([]byte(pushStart), encoded, []byte("}"))
	return Document{Table: t, JSON: slices.Clip(push[len(pushStart) : len(push)-1]), push: push}, nil
}

// findSeatNames returns a function that names each of these seats.
func findSeatNames(ctx context.Context, seats []table.Seat, find findLabels) (func(table.Seat) string, error) {
	names, err := find(ctx, table.EveryoneIn(seats)...)
	return func(s table.Seat) string {
		if s.MemberID != 0 {
			return names[s.MemberID].Name
		}
		own, exists := names[s.PlayerID]
		if !exists {
			return "" // what a deleted account typed goes with it
		}
		if typed := own.Typed(s.Name); typed != "" || s.Kind == table.Local {
			return typed
		}
		return own.Name
	}, err
}

// Find returns a match's document, if the viewer may see it.
func (r *Referee) Find(ctx context.Context, id string, viewer account.ID) (Document, error) {
	t, err := r.FindTable(ctx, id, viewer)
	if err != nil {
		return Document{}, err
	}
	return r.Present(ctx, t)
}

// FindPush is [Referee.Find] as a socket is told it.
func (r *Referee) FindPush(ctx context.Context, id string, viewer account.ID) (bus.Message, error) {
	document, err := r.Find(ctx, id, viewer)
	if err != nil {
		return bus.Message{}, err
	}
	return document.Push(), nil
}
