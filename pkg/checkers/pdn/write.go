package pdn

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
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
	// standardName is what PDN 3.0 allows of a tagName.
	standardName = regexp.MustCompile(`^[A-Z][a-zA-Z0-9_]*$`)
	escaper      = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	// PDN has no escape for a brace.
	unbracer = strings.NewReplacer("{", "(", "}", ")")
)

// Write writes a game as PDN 3.0 in UTF-8, with a blank line after it so that
// games can follow one another. Its moves must be legal.
//
// No text can break out of its place: control characters become spaces, and
// braces in a comment become parentheses. A malformed or repeated tag name or a
// malformed annotation is an error, and then nothing is written. A tag name
// that PDN 3.0 does not allow is respelt, or else moved into the tag's value.
func Write(w io.Writer, g *Game) error {
	if g.Start == (checkers.Position{}) {
		return errors.New("the game has no start position")
	}
	out := writer{keepPaths: g.KeepPaths}
	tags := g.header()
	for i, t := range tags {
		if !tagName.MatchString(t.Name) || tagIndex(tags, t.Name) != i {
			return fmt.Errorf("the tag name %.20q is malformed or repeated", t.Name)
		}
	}
	for i := range tags {
		t := standardize(tags, i)
		out.text = fmt.Appendf(out.text, "[%s \"%s\"]\n", t.Name, escaper.Replace(oneLine(t.Value)))
	}
	out.text = append(out.text, '\n')
	out.comments(g.Comments)
	if err := out.line(g.Start, g.FirstPly(), g.Moves, ""); err != nil {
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
	if g.Start != v.Start() || g.PlyShift != 0 {
		tags = append(tags, Tag{fenTag, g.Start.FEN()})
	}
	return tags
}

// standardize gives one of the tags a name that PDN 3.0 allows and no other has.
func standardize(tags []Tag, i int) Tag {
	t := &tags[i]
	name := strings.ReplaceAll(t.Name, "-", "_")
	if isLetter(name[0]) {
		name = strings.ToUpper(name[:1]) + name[1:]
	}
	if other := tagIndex(tags, name); !standardName.MatchString(name) || other >= 0 && other != i {
		t.Value = t.Name + ": " + t.Value
		name = "Note"
		for n := 2; tagIndex(tags, name) >= 0; n++ {
			name = "Note" + strconv.Itoa(n)
		}
	}
	t.Name = name
	return *t
}

// writer gathers words into wrapped lines.
type writer struct {
	text      []byte
	column    int
	keepPaths bool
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
		move := w.notate(p, node.Route) + node.Annotation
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

func (w *writer) notate(p checkers.Position, r checkers.Route) string {
	v := p.Variant()
	if len(r.Path) > 2 && (!w.keepPaths || p.ShortNotation(r) != v.Notation(r)) {
		r.Path = standardPath(p, r)
	}
	if v.Name() == checkers.Russian.Name() {
		return strings.ReplaceAll(v.Notation(r), "x", ":")
	}
	return v.Notation(r)
}

// standardPath is only the ends of a capture, unless they are also those of one
// that takes other pieces. Routes that take the same pieces are one move.
func standardPath(p checkers.Position, r checkers.Route) []checkers.Square {
	path, ambiguous := r.Path, false
	for _, other := range p.Routes() {
		switch {
		case other.Move != r.Move:
			ambiguous = ambiguous || other.From == r.From && other.To == r.To
		case !landsClose(r) && landsClose(other):
			path = other.Path
		}
	}
	if !ambiguous {
		return []checkers.Square{r.From, r.To}
	}
	return path
}

// landsClose reports whether a king lands right behind each piece after which
// it goes straight on. It could land further, but PDN 3.0 names that square.
func landsClose(r checkers.Route) bool {
	heading := func(from, to checkers.Square) [2]int {
		return [2]int{cmp.Compare(to.Row(), from.Row()), cmp.Compare(to.Column(), from.Column())}
	}
	for i := 1; i < len(r.Path)-1; i++ {
		at, in := r.Path[i], heading(r.Path[i-1], r.Path[i])
		behind := func(s checkers.Square) bool { return s.Row()+in[0] == at.Row() && s.Column()+in[1] == at.Column() }
		if in == heading(at, r.Path[i+1]) && !slices.ContainsFunc(slices.Collect(r.Captured.Squares()), behind) {
			return false
		}
	}
	return true
}
