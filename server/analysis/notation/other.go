package notation

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"parlor/server/analysis/tree"
)

// The tags that name a game other than checkers, and give its options as JSON.
const (
	gameTag    = "ParlorGame"
	optionsTag = "ParlorOptions"
)

// maxCells is more than any board has.
const maxCells = 256

var (
	namesOtherGame = regexp.MustCompile(`(?m)^\s*\[` + gameTag + `\s`)
	escaper        = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	unescaper      = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	// token finds a tag, a comment, a move's number, a numbered annotation, a move, a mark, or any other one character.
	token    = regexp.MustCompile(`\[[^\s"]+\s+"(?:[^"\\\n]|\\.)*"\s*\]|\{[^{}]*\}|\d+\.+|\$\d{1,3}|\w+|[!?]+|[^\s\p{Z}]`)
	tagParts = regexp.MustCompile(`^\[(\S+)\s+"(.*)"\s*\]$`)
	word     = regexp.MustCompile(`^\w+$`)
)

func cellNumbers() cellNames {
	names := cellNames{}
	for cell := range maxCells {
		names[cell] = fmt.Sprintf("%03d", cell)
	}
	return names
}

func writeOther(w io.Writer, t tree.Tree) error {
	out := otherWriter{nodes: t.Nodes, children: t.Children(), names: cellNumbers()}
	for _, tag := range append(tagsOf(t), tree.Tag{Name: gameTag, Value: t.Game}, tree.Tag{Name: optionsTag, Value: string(t.Options)}) {
		fmt.Fprintf(&out, "[%s \"%s\"]\n", tag.Name, escaper.Replace(tag.Value))
	}
	out.WriteString("\n")
	out.notes(t.Nodes[0])
	if out.line(0, out.children[0]); out.err != nil {
		return out.err
	}
	_, err := io.WriteString(w, out.String()+"*\n")
	return err
}

type otherWriter struct {
	strings.Builder

	nodes    []tree.Node
	children [][]int
	names    cellNames
	err      error
}

// line follows the first of some moves to its end. The others become its variations.
func (w *otherWriter) line(ply int, choices []int) {
	for numbered := true; len(choices) > 0; ply, choices = ply+1, w.children[choices[0]] {
		node := w.nodes[choices[0]]
		w.comment(node.Before)
		if ply%2 == 0 {
			fmt.Fprintf(w, "%d. ", ply/2+1)
		} else if numbered {
			fmt.Fprintf(w, "%d... ", ply/2+1)
		}
		w.WriteString(node.Move + node.Mark + " ")
		w.notes(node)
		for _, other := range choices[1:] {
			w.WriteString("( ")
			w.line(ply, []int{other})
			w.WriteString(")\n")
		}
		numbered = len(choices) > 1 || node.Comment != ""
	}
}

func (w *otherWriter) notes(node tree.Node) {
	for _, nag := range node.NAGs {
		fmt.Fprintf(w, "$%d ", nag)
	}
	comment, err := w.names.comment(node)
	if err != nil {
		w.err = err
	}
	w.comment(comment)
}

func (w *otherWriter) comment(text string) {
	if text != "" {
		w.WriteString("{" + text + "} ")
	}
}

func readOther(text string) (tree.Tree, error) {
	in := otherReader{tree: tree.Tree{Nodes: make([]tree.Node, 1)}}
	for _, at := range token.FindAllStringIndex(text, -1) {
		found := text[at[0]:at[1]]
		if in.ended {
			return tree.Tree{}, errNotOneGame
		}
		if !in.read(found) {
			return tree.Tree{}, unreadable(1+strings.Count(text[:at[0]], "\n"), found, fmt.Sprintf("%.20q is out of place", found))
		}
	}
	if len(in.outer) > 0 {
		return tree.Tree{}, unreadable(1+strings.Count(strings.TrimSpace(text), "\n"), "", `a variation is not closed with ")"`)
	}
	in.tree.Nodes[in.last].Comment += in.before
	names := cellNumbers()
	for i := range in.tree.Nodes {
		node := &in.tree.Nodes[i]
		node.Comment, node.Shapes = names.split(node.Comment)
	}
	return in.tree, nil
}

type otherReader struct {
	tree tree.Tree
	// last is the node that the next move follows, and outer holds that of each line whose variation is being read.
	last  int
	outer []int
	// After a bracket, comments gather in before, for the next move.
	afterBracket bool
	before       string
	ended        bool
}

// read takes one token, and reports false if it is out of place.
func (r *otherReader) read(found string) bool {
	node := &r.tree.Nodes[r.last]
	afterMove := r.last > 0 && !r.afterBracket
	switch first := found[0]; {
	case first == '[' && len(r.tree.Nodes) == 1:
		return r.readTag(found)
	case first == '{' && len(found) > 1 && r.afterBracket:
		r.before += " " + found[1:len(found)-1]
	case first == '{' && len(found) > 1:
		node.Comment += " " + found[1:len(found)-1]
	case first == '(' && r.last > 0:
		r.outer, r.last, r.afterBracket = append(r.outer, r.last), node.Parent, true
	case first == ')' && len(r.outer) > 0:
		r.last, r.outer, r.afterBracket = r.outer[len(r.outer)-1], r.outer[:len(r.outer)-1], true
	case first == '$' && afterMove:
		nag, err := strconv.Atoi(found[1:])
		node.NAGs = append(node.NAGs, nag)
		return err == nil
	case (first == '!' || first == '?') && afterMove:
		node.Mark += found
	case first == '*':
		r.ended = true
	case word.MatchString(found):
		r.tree.Nodes = append(r.tree.Nodes, tree.Node{Parent: r.last, Move: found, Before: r.before})
		r.last, r.before, r.afterBracket = len(r.tree.Nodes)-1, "", false
	default:
		return len(found) > 1 && strings.HasSuffix(found, ".") // a move's number says nothing new
	}
	return true
}

func (r *otherReader) readTag(found string) bool {
	parts := tagParts.FindStringSubmatch(found)
	if parts == nil {
		return false
	}
	switch tag := (tree.Tag{Name: parts[1], Value: unescaper.Replace(parts[2])}); tag.Name {
	case gameTag:
		r.tree.Game = tag.Value
	case optionsTag:
		r.tree.Options = json.RawMessage(tag.Value)
	default:
		addTag(&r.tree, tag)
	}
	return true
}
