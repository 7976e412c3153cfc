// Package tree holds an analysis: the moves that were tried from one position, and what was said about them.
package tree

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/pkg/game"
	"parlor/server/fault"
	"parlor/server/position"
)

// The limits of a tree. Texts are counted in characters.
const (
	// MaxNodes counts the start and every move.
	MaxNodes = 2000
	// MaxNesting is how deep variations may lie within variations, which is as deep as PDN is read.
	MaxNesting  = 32
	maxComment  = 4000
	maxTitle    = 200
	maxTags     = 90
	maxTagName  = 100
	maxShapes   = 32
	maxNAGs     = 8
	maxPlyShift = 19_000
)

var (
	validMark = regexp.MustCompile(`^[!?]{0,8}$`)
	// Its length is checked apart: a counted repeat of all letters takes 3 MB to compile.
	validTagName = regexp.MustCompile(`^[\pL\d_][\pL\d_-]*$`)
	// PDN has no way to write a brace within a comment.
	unbracer = strings.NewReplacer("{", "(", "}", ")")
)

// Tree is Analysis in the API.
type Tree struct {
	Game    string          `json:"game" validate:"required"`
	Options json.RawMessage `json:"options"`
	Title   string          `json:"title,omitempty"`
	// Tags and PlyShift come from a PDN file, and are kept to be written back.
	Tags     []Tag `json:"tags,omitempty"`
	PlyShift int   `json:"plyShift,omitempty"`
	// Nodes begins with the start position. Each later one is a move from an earlier one,
	// and the first move from a position is its main line.
	Nodes []Node `json:"nodes"`
}

// Tag is a named fact about a game.
type Tag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Node is a move, and the position after it.
type Node struct {
	Parent int    `json:"parent"`
	Move   string `json:"move"`
	// Mark is a judgement such as "!" or "?!", and NAGs are PDN's numbered ones.
	Mark string `json:"mark,omitempty"`
	NAGs []int  `json:"nags,omitempty"`
	// Before is a comment that leads up to the move.
	Before  string  `json:"before,omitempty"`
	Comment string  `json:"comment,omitempty"`
	Shapes  []Shape `json:"shapes,omitempty"`
}

// Shape is an arrow between two cells, or a ring if they are the same.
type Shape struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Color is G, R, Y or B, as in PDN.
	Color string `json:"color"`
}

// IsColor reports whether a shape can have this colour.
func IsColor(letter string) bool { return slices.Contains([]string{"G", "R", "Y", "B"}, letter) }

// Children lists the moves from each node, in order.
func (t Tree) Children() [][]int {
	children := make([][]int, len(t.Nodes))
	for i, node := range t.Nodes[1:] {
		children[node.Parent] = append(children[node.Parent], i+1)
	}
	return children
}

// WithoutWords returns the tree with nothing in it that someone has typed.
func (t Tree) WithoutWords() Tree {
	t.Title, t.Tags, t.Nodes = "", nil, slices.Clone(t.Nodes)
	for i := range t.Nodes {
		t.Nodes[i].Before, t.Nodes[i].Comment = "", ""
	}
	return t
}

// Check plays every move, and returns the tree as PDN can hold it: options and moves in full, and texts on one line.
func Check(t Tree, positions position.Finder) (Tree, error) {
	if len(t.Nodes) == 0 || len(t.Nodes) > MaxNodes {
		return Tree{}, tooLarge("nodes", "An analysis holds its start and up to %d moves.", MaxNodes-1)
	}
	start, err := positions.Find(position.Line{Game: t.Game, Options: t.Options})
	if err != nil {
		return Tree{}, err
	}
	t.Options, t.Title, t.Tags, t.Nodes = start.Options, oneLine(t.Title), slices.Clone(t.Tags), slices.Clone(t.Nodes)
	t.Nodes[0] = Node{Comment: t.Nodes[0].Comment, Shapes: t.Nodes[0].Shapes}
	if err := t.checkHeading(); err != nil {
		return Tree{}, err
	}
	for i := range t.Nodes {
		if err := t.Nodes[i].checkNotes(fmt.Sprintf("nodes.%d", i)); err != nil {
			return Tree{}, err
		}
	}
	return t, t.checkMoves(start.State)
}

func (t Tree) checkHeading() error {
	switch {
	case utf8.RuneCountInString(t.Title) > maxTitle:
		return tooLarge("title", "A title has up to %d characters.", maxTitle)
	case len(t.Tags) > maxTags:
		return tooLarge("tags", "An analysis has up to %d tags.", maxTags)
	case t.PlyShift < -1 || t.PlyShift > maxPlyShift:
		return fault.Field("plyShift", "out_of_range", fmt.Sprintf("Use a number from -1 to %d.", maxPlyShift))
	}
	for i, tag := range t.Tags {
		repeated := slices.ContainsFunc(t.Tags[:i], func(other Tag) bool { return strings.EqualFold(other.Name, tag.Name) })
		if repeated || utf8.RuneCountInString(tag.Name) > maxTagName || !validTagName.MatchString(tag.Name) {
			return fault.Field(fmt.Sprintf("tags.%d.name", i), "invalid", "A tag's name is one word, which no other tag has.")
		}
		t.Tags[i].Value = oneLine(tag.Value)
	}
	return nil
}

func (n *Node) checkNotes(field string) error {
	n.Before, n.Comment = unbracer.Replace(oneLine(n.Before)), unbracer.Replace(oneLine(n.Comment))
	switch {
	case max(utf8.RuneCountInString(n.Before), utf8.RuneCountInString(n.Comment)) > maxComment:
		return tooLarge(field+".comment", "A comment has up to %d characters.", maxComment)
	case len(n.Shapes) > maxShapes:
		return tooLarge(field+".shapes", "A position has up to %d arrows and rings.", maxShapes)
	case !validMark.MatchString(n.Mark):
		return fault.Field(field+".mark", "invalid", "A mark is a short run of ! and ?.")
	case len(n.NAGs) > maxNAGs || slices.ContainsFunc(n.NAGs, func(nag int) bool { return nag < 0 || nag > 255 }):
		return fault.Field(field+".nags", "invalid", fmt.Sprintf("A move has up to %d of these, from 0 to 255.", maxNAGs))
	case slices.ContainsFunc(n.Shapes, func(s Shape) bool { return !IsColor(s.Color) }):
		return fault.Field(field+".shapes", "invalid", "A colour is G, R, Y or B.")
	}
	return nil
}

func (t Tree) checkMoves(start game.State) error {
	type place struct {
		state          game.State
		moves, nesting int
		continued      bool
	}
	places := append(make([]place, 0, len(t.Nodes)), place{state: start})
	for i := 1; i < len(t.Nodes); i++ {
		node, field := &t.Nodes[i], fmt.Sprintf("nodes.%d", i)
		if node.Parent < 0 || node.Parent >= i {
			return fault.Field(field+".parent", "invalid", "A move follows an earlier node.")
		}
		from := &places[node.Parent]
		next := place{moves: from.moves + 1, nesting: from.nesting}
		if from.continued {
			next.nesting++
		}
		if next.moves > position.MaxMoves || next.nesting > MaxNesting {
			return tooLarge(field, "A line has up to %d moves, and lies within up to %d others.", position.MaxMoves, MaxNesting)
		}
		state, move, err := position.Play(from.state, node.Move)
		if err != nil {
			return game.Mistakes{{Field: field + ".move", Code: "move_illegal", Message: fault.From(err).Message, Subject: fmt.Sprintf("%.30s", node.Move)}}
		}
		next.state, node.Move, from.continued = state, move, true
		places = append(places, next)
	}
	return nil
}

func tooLarge(field, format string, limits ...any) error {
	return fault.Field(field, "analysis_too_large", fmt.Sprintf(format, limits...))
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
