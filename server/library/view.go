package library

import (
	"encoding/json"
	"fmt"
	"strings"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/pdn"
	"parlor/pkg/game"
)

// Game is LibraryGame in the API: all that a replay needs, without the rules.
type Game struct {
	Summary
	board

	OptionalCaptures bool `json:"optionalCaptures"`
	FirstPly         int  `json:"firstPly"`
	SetPosition      bool `json:"setPosition,omitempty"`

	FileName string   `json:"fileName"`
	Tags     []tag    `json:"tags"`
	Comments []string `json:"comments"`
	Moves    []move   `json:"moves"`
}

// board is the part of a match's state that draws a position.
type board struct {
	Size   int             `json:"size"`
	FEN    string          `json:"fen"`
	Pieces json.RawMessage `json:"pieces"`
}

type tag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type move struct {
	Route          json.RawMessage `json:"route"`
	FEN            string          `json:"fen"`
	Annotation     string          `json:"annotation"`
	CommentsBefore []string        `json:"commentsBefore"`
	Comments       []string        `json:"comments"`
	Variations     [][]move        `json:"variations"`
}

// startOf returns the options and the first state of a match that starts as a PDN game does.
func startOf(g *pdn.Game) (json.RawMessage, game.State, error) {
	variant := g.Start.Variant()
	options, err := json.Marshal(map[string]any{
		"variant": variant.Name(), "fen": g.Start.FEN(), "optionalCaptures": variant.OptionalCaptures(),
	})
	if err != nil {
		return nil, nil, err
	}
	state, err := checkers.Game{}.Start(game.Setup{Options: options, Seats: 2})
	return options, state, err
}

// view plays a game as a match would, so that both are drawn from the same views.
func view(row stored, g *pdn.Game) (Game, error) {
	variant := g.Start.Variant()
	_, start, err := startOf(g)
	if err != nil {
		return Game{}, err
	}
	shown := Game{Summary: row.Summary, FileName: row.FileName, Tags: make([]tag, len(g.Tags)), Comments: list(g.Comments)}
	shown.OptionalCaptures, shown.FirstPly, shown.Result = variant.OptionalCaptures(), g.FirstPly(), resultOf(g)
	shown.SetPosition = isProblem(row.Text)
	for i, t := range g.Tags {
		shown.Tags[i] = tag(t)
	}
	if err := recode(start.View(), &shown.board); err != nil {
		return Game{}, err
	}
	shown.Moves, err = viewLine(variant, start, g.Moves)
	return shown, err
}

func viewLine(variant *checkers.Variant, state game.State, nodes []pdn.Node) (line []move, err error) {
	line = make([]move, len(nodes))
	for i, node := range nodes {
		m := move{
			Annotation: annotation(node), CommentsBefore: list(node.Before), Comments: list(node.Comments),
			Variations: make([][]move, len(node.Variations)),
		}
		for j, variation := range node.Variations {
			if m.Variations[j], err = viewLine(variant, state, variation); err != nil {
				return nil, err
			}
		}
		if state, err = state.Apply(game.Action{Type: game.Move, Move: variant.Notation(node.Route)}); err != nil {
			return nil, err
		}
		if err := recode(state.(game.Stepped).Step(), &m); err != nil {
			return nil, err
		}
		line[i] = m
	}
	return line, nil
}

func annotation(node pdn.Node) string {
	text := []byte(node.Annotation)
	for _, nag := range node.NAGs {
		text = fmt.Appendf(text, " $%d", nag)
	}
	return strings.TrimSpace(string(text))
}

// recode copies the fields that two JSON forms share.
func recode(from, to any) error {
	encoded, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, to)
}

// list keeps an empty list from being null in JSON.
func list(texts []string) []string { return append([]string{}, texts...) }
