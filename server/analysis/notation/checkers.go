package notation

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/pdn"
	"parlor/pkg/game"
	"parlor/server/analysis/tree"
)

const resultTag = "Result"

func squareNames(v *checkers.Variant) cellNames {
	names := cellNames{}
	for square := range v.Board().Squares() {
		names[v.Cell(square)] = fmt.Sprintf("%02s", v.SquareName(square))
	}
	return names
}

func writeCheckers(w io.Writer, t tree.Tree) error {
	state, err := checkers.Game{}.Start(game.Setup{Options: t.Options, Seats: 2})
	if err != nil {
		return err
	}
	g := &pdn.Game{Start: checkers.HistoryOf(state).Position(), PlyShift: t.PlyShift, KeepPaths: true}
	for _, tag := range tagsOf(t) {
		g.Tags = append(g.Tags, pdn.Tag(tag))
	}
	for _, result := range []pdn.Result{pdn.WhiteWins, pdn.BlackWins, pdn.Draw} {
		if g.Tag(resultTag) == result.Notation(g.Start.Variant()) {
			g.Result = result
		}
	}
	out := checkersWriter{t.Nodes, t.Children(), squareNames(g.Start.Variant())}
	comment, err := out.names.comment(t.Nodes[0])
	if err != nil {
		return err
	}
	g.Comments = []string{comment}
	if g.Moves, err = out.line(g.Start, out.children[0]); err != nil {
		return err
	}
	return pdn.Write(w, g)
}

type checkersWriter struct {
	nodes    []tree.Node
	children [][]int
	names    cellNames
}

// line follows the first of some moves from p to its end. The others become its variations.
func (w checkersWriter) line(p checkers.Position, choices []int) (line []pdn.Node, err error) {
	for ; len(choices) > 0; choices = w.children[choices[0]] {
		node, err := w.node(p, w.nodes[choices[0]])
		if err != nil {
			return nil, err
		}
		for _, other := range choices[1:] {
			variation, err := w.line(p, []int{other})
			if err != nil {
				return nil, err
			}
			node.Variations = append(node.Variations, variation)
		}
		line, p = append(line, node), p.Play(node.Route.Move)
	}
	return line, nil
}

func (w checkersWriter) node(p checkers.Position, n tree.Node) (pdn.Node, error) {
	route, err := p.ParseMove(n.Move)
	if err != nil {
		return pdn.Node{}, err
	}
	comment, err := w.names.comment(n)
	node := pdn.Node{Route: route, Annotation: n.Mark}
	// The writer numbers the move after one that has comments, even empty ones.
	if n.Before != "" {
		node.Before = []string{n.Before}
	}
	if comment != "" {
		node.Comments = []string{comment}
	}
	for _, nag := range n.NAGs {
		node.NAGs = append(node.NAGs, uint8(nag)) // tree.Check has seen that it fits
	}
	return node, err
}

func readCheckers(data []byte) (tree.Tree, error) {
	var found *pdn.Game
	for entry := range pdn.Read(data, nil) {
		switch {
		case found != nil:
			return tree.Tree{}, errNotOneGame
		case entry.Refusal != nil:
			return tree.Tree{}, unreadable(entry.Refusal.Line, entry.Refusal.Move, entry.Refusal.Message)
		}
		found = entry.Game
	}
	if found == nil {
		return tree.Tree{}, errNotOneGame
	}
	return FromPDN(found)
}

// FromPDN turns a game that has been read into a tree, which has yet to pass [tree.Check].
func FromPDN(g *pdn.Game) (tree.Tree, error) {
	v := g.Start.Variant()
	options := map[string]any{"variant": v.Name(), "optionalCaptures": v.OptionalCaptures()}
	if g.Start != v.Start() {
		options["fen"] = g.Start.FEN()
	}
	encoded, err := json.Marshal(options)
	t := tree.Tree{Game: checkers.Game{}.Name(), Options: encoded, PlyShift: g.PlyShift, Nodes: make([]tree.Node, 1)}
	for _, tag := range g.Tags {
		addTag(&t, tree.Tag(tag))
	}
	if g.Result != pdn.Unknown {
		addTag(&t, tree.Tag{Name: resultTag, Value: g.Result.Notation(v)})
	}
	in := checkersReader{&t, v, squareNames(v)}
	t.Nodes[0].Comment, t.Nodes[0].Shapes = in.names.split(strings.Join(g.Comments, " "))
	in.addLine(0, g.Moves)
	return t, err
}

type checkersReader struct {
	tree    *tree.Tree
	variant *checkers.Variant
	names   cellNames
}

func (r checkersReader) addLine(parent int, line []pdn.Node) {
	for _, written := range line {
		node := tree.Node{Parent: parent, Move: r.variant.Notation(written.Route), Mark: written.Annotation, Before: strings.Join(written.Before, " ")}
		node.Comment, node.Shapes = r.names.split(strings.Join(written.Comments, " "))
		for _, nag := range written.NAGs {
			node.NAGs = append(node.NAGs, int(nag))
		}
		added := len(r.tree.Nodes)
		r.tree.Nodes = append(r.tree.Nodes, node)
		for _, variation := range written.Variations {
			r.addLine(parent, variation)
		}
		parent = added
	}
}
