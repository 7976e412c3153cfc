package pdn

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/pkg/checkers"
)

const (
	lineWidth     = 80
	maxAnnotation = 8
)

var (
	tagName = regexp.MustCompile(`^[\pL\d_][\pL\d_-]*$`)
	escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	// PDN has no escape for a brace.
	unbracer = strings.NewReplacer("{", "(", "}", ")")
)

// Write writes a game as PDN 3.0 in UTF-8, with a blank line after it so that
// games can follow one another. Its moves must be legal.
//
// No text can break out of its place: control characters become spaces, and
// braces in a comment become parentheses. A malformed or repeated tag name or a
// malformed annotation is an error, and then nothing is written.
func Write(w io.Writer, g *Game) error {
	if g.Start == (checkers.Position{}) {
		return errors.New("the game has no start position")
	}
	var out writer
	tags := g.header()
	for i, t := range tags {
		if !tagName.MatchString(t.Name) || tagIndex(tags, t.Name) != i {
			return fmt.Errorf("the tag name %.20q is malformed or repeated", t.Name)
		}
		out.text = fmt.Appendf(out.text, "[%s \"%s\"]\n", t.Name, escaper.Replace(oneLine(t.Value)))
	}
	out.text = append(out.text, '\n')
	out.comments(g.Comments)
	if err := out.line(g.Start, firstPly(g.Start), g.Moves, ""); err != nil {
		return err
	}
	// PDN 3.0 ends every game with a star, and keeps the result in its tag.
	out.word("*")
	_, err := w.Write(append(out.text, "\n\n"...))
	return err
}

// header returns the game's tags, then those that its fields stand for.
func (g *Game) header() (tags []Tag) {
	v := g.Start.Variant()
	_, understood := parseResult(g.Tag(resultTag), v)
	keepScore := !understood && g.Result == Unknown
	for _, t := range g.Tags {
		if !isSetupTag(t) && (keepScore || !strings.EqualFold(t.Name, resultTag)) {
			tags = append(tags, t)
		}
	}
	if !keepScore {
		tags = append(tags, Tag{resultTag, g.Result.Notation(v)})
	}
	tags = append(tags, Tag{gameTypeTag, gameTypes[v.Name()]})
	if v.OptionalCaptures() {
		tags = append(tags, Tag{capturesTag, optionalCaptures})
	}
	if g.Start != v.Start() {
		tags = append(tags, Tag{fenTag, g.Start.FEN()})
	}
	return tags
}

// writer gathers words into wrapped lines.
type writer struct {
	text   []byte
	column int
}

func (w *writer) word(word string) {
	width := utf8.RuneCountInString(word)
	// At the start of a line, these could pass for a tag or a line to skip.
	mayLead := strings.IndexAny(word, "[%\ufeff") != 0
	switch {
	case w.column == 0:
	case w.column+1+width > lineWidth && mayLead:
		w.text, w.column = append(w.text, '\n'), 0
	default:
		w.text, w.column = append(w.text, ' '), w.column+1
	}
	w.text, w.column = append(w.text, word...), w.column+width
}

func (w *writer) comments(comments []string) {
	for _, comment := range comments {
		if text := strings.TrimSpace(unbracer.Replace(oneLine(comment))); text != "" {
			for word := range strings.FieldsSeq("{" + text + "}") {
				w.word(word)
			}
		}
	}
}

// line writes moves from p, with opening just before the first of them.
func (w *writer) line(p checkers.Position, ply int, nodes []Node, opening string) error {
	interrupted := true
	for i, node := range nodes {
		if len(node.Annotation) > maxAnnotation || strings.Trim(node.Annotation, "!?") != "" {
			return fmt.Errorf("the annotation %.20q is not a short run of ! and ?", node.Annotation)
		}
		if opening != "" && len(node.Before) > 0 {
			w.word(opening)
			opening = ""
		}
		w.comments(node.Before)
		move := notate(p, node.Route) + node.Annotation
		if interrupted || (ply+i)%2 == 0 {
			move = moveNumber(ply+i) + " " + move
		}
		w.word(opening + move)
		opening = ""
		for _, nag := range node.NAGs {
			w.word("$" + strconv.Itoa(int(nag)))
		}
		w.comments(node.Comments)
		if err := w.variations(p, ply+i, node.Variations); err != nil {
			return err
		}
		interrupted = len(node.Comments)+len(node.Variations) > 0
		p = p.Play(node.Route.Move)
	}
	return nil
}

func (w *writer) variations(p checkers.Position, ply int, variations [][]Node) error {
	for _, variation := range variations {
		if len(variation) == 0 {
			return errors.New("a variation has no moves")
		}
		if err := w.line(p, ply, variation, "("); err != nil {
			return err
		}
		if w.column >= lineWidth {
			w.text, w.column = append(w.text, '\n'), 0
		}
		w.text, w.column = append(w.text, ')'), w.column+1
	}
	return nil
}

func notate(p checkers.Position, r checkers.Route) string {
	if len(r.Path) == 2 {
		return p.Variant().Notation(r)
	}
	return p.ShortNotation(r)
}
