package notation

import (
	"regexp"
	"strings"

	"parlor/server/analysis/tree"
	"parlor/server/fault"
)

// cellNames holds the name of each cell that a shape can stand on. All are equally long, so that two can be written with nothing between.
type cellNames map[int]string

// shapeCommand is how chess and draughts sites put rings and arrows in a comment: [%csl G11] and [%cal G1115,R2218].
var shapeCommand = regexp.MustCompile(`\[%(?:csl|cal)\s+([^\]]*)\]`)

var errOffBoard = fault.Field("nodes", "invalid", "An arrow or a ring is not on a playing square.")

// comment returns what is written after a move: its comment, and then its shapes in their order.
func (names cellNames) comment(node tree.Node) (string, error) {
	text, open := node.Comment, ""
	for _, s := range node.Shapes {
		if names[s.From] == "" || names[s.To] == "" {
			return "", errOffBoard
		}
		command, shape := "csl", s.Color+names[s.From]
		if s.From != s.To {
			command, shape = "cal", shape+names[s.To]
		}
		if command == open {
			text = strings.TrimSuffix(text, "]") + "," + shape + "]"
		} else {
			text, open = text+" [%"+command+" "+shape+"]", command
		}
	}
	return strings.TrimSpace(text), nil
}

// split undoes [cellNames.comment]. A command that it does not understand stays in the text.
func (names cellNames) split(comment string) (text string, shapes []tree.Shape) {
	text = shapeCommand.ReplaceAllStringFunc(comment, func(command string) string {
		var found []tree.Shape
		for written := range strings.SplitSeq(shapeCommand.FindStringSubmatch(command)[1], ",") {
			shape, ok := names.parseShape(strings.TrimSpace(written))
			if !ok {
				return command
			}
			found = append(found, shape)
		}
		shapes = append(shapes, found...)
		return " "
	})
	return text, shapes
}

func (names cellNames) parseShape(written string) (tree.Shape, bool) {
	if written == "" || !tree.IsColor(written[:1]) {
		return tree.Shape{}, false
	}
	color, cells := written[:1], written[1:]
	if ring, ok := names.find(cells); ok {
		return tree.Shape{From: ring, To: ring, Color: color}, true
	}
	from, fromOK := names.find(cells[:len(cells)/2])
	to, toOK := names.find(cells[len(cells)/2:])
	return tree.Shape{From: from, To: to, Color: color}, fromOK && toOK
}

func (names cellNames) find(wanted string) (int, bool) {
	for cell, name := range names {
		if name == wanted {
			return cell, true
		}
	}
	return 0, false
}
