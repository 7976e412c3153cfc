package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// maxNameColumns is how many columns without a header are offered: a first name and two surnames.
const maxNameColumns = 3

// maxUsualWords is the longest that a name is taken to be without a question, if it is all that a list holds.
const maxUsualWords = 4

var (
	// lastOfSeveral is the "and" in "Ana, Ben and Cy".
	lastOfSeveral = regexp.MustCompile(`(?:^| )(?:and|&|y|et|en|e|и|و) `)
	// pair is the "and" in a line that has no commas. A "y" there may join two surnames, so it must have one word on each side.
	pair = regexp.MustCompile(`^(?:(.+) (?:and|&|et|en|и) (.+)|(\S+) y (\S+))$`)
	// fullStop ends a sentence, and not an initial or a "Jr.".
	fullStop = regexp.MustCompile(`(\pL{3})\.$`)
	// runOn is what is left of a second name in a cell: a separator, or the next number of a list.
	runOn = regexp.MustCompile(`[,;|]|\s\d+[.)]\s| / `)
)

// layout is one way to take names out of rows.
type layout struct {
	// columns are joined into one name, in this order. With none, each cell is a name.
	columns []int
	// width is how many columns a header has. A longer row has a stray separator, so its cells have shifted.
	width int
	// byWord takes each word for a name.
	byWord bool
}

// id is "words", "each", or the columns counted from 1, such as "2+1".
func (l layout) id() string {
	if l.byWord {
		return "words"
	}
	if l.columns == nil {
		return "each"
	}
	numbers := make([]string, len(l.columns))
	for i, column := range l.columns {
		numbers[i] = fmt.Sprint(column + 1)
	}
	return strings.Join(numbers, "+")
}

func (l layout) namesIn(r row) (names []string) {
	if l.byWord {
		return strings.Fields(r.lead().text)
	}
	if l.columns == nil {
		for _, text := range eachOf(r) {
			names = append(names, firstNameFirst(text))
		}
		return names
	}
	var parts []string
	for _, column := range l.columns {
		if text := r.at(column); text != "" {
			parts = append(parts, text)
		}
	}
	if parts == nil {
		return nil
	}
	return []string{firstNameFirst(strings.Join(parts, " "))}
}

// eachOf returns the names in a row such as "Class 4: Ana, Ben and Cy.".
func eachOf(r row) []string {
	texts := r.texts()
	if isLabelled(r) {
		_, texts[0], _ = strings.Cut(texts[0], ": ")
	}
	if len(texts) == 1 {
		return strings.Split(pair.ReplaceAllString(texts[0], "$1$3\n$2$4"), "\n")
	} else if texts == nil {
		return nil
	}
	last := fullStop.ReplaceAllString(texts[len(texts)-1], "$1")
	texts = append(texts[:len(texts)-1], lastOfSeveral.Split(last, 2)...)
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// firstNameFirst turns "García, Ana" into "Ana García".
func firstNameFirst(name string) string {
	if last, first, found := strings.Cut(name, ","); found {
		return strings.TrimSpace(first) + " " + strings.TrimSpace(last)
	}
	return name
}

// read returns every row's names. A row that gives none is an error, so that nobody is left out unnoticed.
func (l layout) read(rows []row) (all []Name, err error) {
	for _, r := range rows {
		names := l.namesIn(r)
		shifted := l.width > 0 && r.separator == ',' && slices.ContainsFunc(r.cells[min(l.width, len(r.cells)):], func(c cell) bool { return c.raw != "" })
		if names == nil || shifted || slices.ContainsFunc(names, runOn.MatchString) {
			return nil, NotAName(r.line, r.text)
		}
		for _, name := range names {
			all = append(all, Name{r.line, name})
		}
	}
	return all, nil
}

// layouts is all the ways in which some rows can be read, likeliest first.
type layouts struct {
	all []layout
	// assumed is set if the likeliest holds unless another is chosen.
	assumed bool
	// ask is the id of the question between them.
	ask string
}

func only(l layout) layouts { return layouts{all: []layout{l}} }

func (ls layouts) likeliest() layout { return ls.all[0] }

func (ls layouts) question(people []row, answers map[string]string) Question {
	at := people[max(0, slices.IndexFunc(people, func(r row) bool { return len(r.texts()) > 1 }))]
	usual, choices := "", make([]Choice, len(ls.all))
	for i, l := range ls.all {
		choices[i] = Choice{l.id(), sample(people, at.line, l)}
	}
	if ls.assumed {
		usual = ls.likeliest().id()
	}
	return newQuestion(ls.ask, at, usual, answers, choices)
}

func (l list) layouts(people []row) layouts {
	if columns := l.headedColumns(people); columns != nil {
		return only(layout{columns: columns, width: len(l.header)})
	}
	if len(people) == 1 && mayBeRunOfWords(people[0]) {
		return layouts{all: []layout{{byWord: true}, {}}, ask: askCommas}
	}
	if len(people) == 1 && isRunOfNames(people[0]) || every(people, func(r row) bool { return len(r.texts()) <= 1 || isLabelled(r) }) {
		return only(layout{})
	}
	columns := columnsOf(people, isWordy)
	if len(columns) == 0 || len(people) == 1 {
		columns = columnsOf(people, isNameLike)
	}
	switch len(columns) {
	case 0:
		return layouts{all: []layout{{columns: []int{0}}, {columns: []int{1}}, {}}, ask: askColumns}
	case 1:
		return only(layout{columns: columns})
	}
	return unheadedLayouts(people, columns)
}

// headedColumns returns the columns that a header gives to names, first name first.
func (l list) headedColumns(people []row) []int {
	byPart, nameLike := map[part][]int{}, columnsOf(people, isNameLike)
	for column, p := range l.header {
		// A column headed "Student" may hold ids.
		if p != noPart && (p != someone || slices.Contains(nameLike, column)) {
			byPart[p] = append(byPart[p], column)
		}
	}
	firsts, lasts := byPart[firstName], byPart[lastName]
	wholes := slices.Concat(byPart[fullName], byPart[someone])
	switch {
	case firsts != nil && (lasts != nil || len(wholes) == 0):
		return slices.Concat(firsts[:1], byPart[prefix], distinct(people, lasts))
	case firsts != nil && len(distinct(people, []int{wholes[0], firsts[0]})) == 2:
		return slices.Concat(firsts[:1], byPart[prefix], wholes[:1]) // beside "First name", this "Name" is the surname
	case len(wholes) == 0:
		return slices.Concat(byPart[prefix], distinct(people, lasts))
	}
	// Beside "Surname", "Name" is the first name, unless it holds the surname too.
	columns := distinct(people, slices.Concat(wholes[:1], lasts))
	if len(columns) > 1 {
		return slices.Insert(columns, 1, byPart[prefix]...)
	}
	return columns
}

// distinct leaves out each column that mostly repeats a part of the first, as a "Preferred surname" does.
func distinct(people []row, columns []int) (kept []int) {
	for i, column := range columns {
		repeats := func(r row) bool { return r.at(column) != "" && strings.Contains(r.at(columns[0]), r.at(column)) }
		if i == 0 || 2*count(people, repeats) <= len(people) {
			kept = append(kept, column)
		}
	}
	return kept
}

// isRunOfNames reports whether a row on its own is surely several people, as "Ana, Ben, Cy" is and "García, Ana" is not.
func isRunOfNames(r row) bool {
	names := eachOf(r)
	allNames := every(names, func(name string) bool { return isNameLike(cell{text: name}) })
	return allNames && r.filled() == len(r.texts()) && (len(names) > 2 || r.separator == ';' && strings.Contains(r.text, "; "))
}

// mayBeRunOfWords reports whether a row may be several people with only spaces between, as "Ana Ben Cy Di Ed" is.
func mayBeRunOfWords(r row) bool {
	text := r.lead().text
	return len(r.texts()) == 1 && len(eachOf(r)) == 1 && !runOn.MatchString(text) && len(strings.Fields(text)) > maxUsualWords
}

// columnsOf returns the columns in which most of the cells with anything in them pass a test.
func columnsOf(people []row, test func(cell) bool) (columns []int) {
	var lead []int
	for _, r := range people {
		lead = append(lead, make([]int, max(0, len(r.cells)-len(lead)))...)
		for column, c := range r.cells {
			if test(c) {
				lead[column]++
			} else if c.raw != "" {
				lead[column]--
			}
		}
	}
	for column, by := range lead {
		if by > 0 {
			columns = append(columns, column)
		}
	}
	return columns
}

// unheadedLayouts is for rows with several columns of words and no header. No list of names can
// tell a first name from a last one in every family, so this assumes only what the list's form shows.
func unheadedLayouts(people []row, columns []int) layouts {
	a, b := columns[0], columns[1]
	manyWords := func(column int) bool {
		return every(people, func(r row) bool { return strings.Contains(r.at(column), " ") })
	}
	each, inOrder, swapped := layout{}, layout{columns: []int{a, b}}, layout{columns: []int{b, a}}
	onlyNames := every(people, func(r row) bool { return count(r.cells, isNameLike) == r.filled() })
	widest := len(slices.MaxFunc(people, func(a, b row) int { return len(a.texts()) - len(b.texts()) }).texts())
	typed := every(people, func(r row) bool {
		return len(r.texts()) < 2 || r.separator == ',' && (len(people) == 1 || strings.Contains(r.text, ", "))
	})
	switch {
	case typed && onlyNames && widest == 2:
		lastFirst := len(people) > 1 && every(people, func(r row) bool { return len(r.texts()) == 2 }) && (!manyWords(a) || !manyWords(b))
		return layouts{[]layout{swapped, each, inOrder}, lastFirst, askCommas}
	case typed && onlyNames && widest > maxNameColumns:
		return layouts{[]layout{each, swapped, inOrder}, true, askCommas}
	}

	ways := layouts{all: []layout{inOrder, swapped}, ask: askColumns}
	if len(columns) >= maxNameColumns {
		c := columns[2]
		for _, order := range [][]int{{a, b, c}, {c, a, b}, {b, c}, {c, b}} {
			ways.all = append(ways.all, layout{columns: order})
		}
	}
	for _, column := range columns[:min(len(columns), maxNameColumns)] {
		ways.all = append(ways.all, layout{columns: []int{column}})
	}
	if onlyNames {
		ways.all = append(ways.all, each)
	}
	// Whole names beside columns that say little, such as "Owls" all the way down, are the names.
	if varied := slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return isRepetitive(people, column) }); len(varied) == 1 && manyWords(varied[0]) {
		whole := layout{columns: varied}
		ways.all = slices.Insert(slices.DeleteFunc(ways.all, func(l layout) bool { return l.id() == whole.id() }), 0, whole)
		ways.assumed = true
	}
	return ways
}

// isRepetitive reports whether a column has at most half as many values as rows.
func isRepetitive(people []row, column int) bool {
	seen := map[string]bool{}
	for _, r := range people {
		seen[r.at(column)] = true
	}
	return 2*len(seen) <= len(people) && !seen[""]
}
