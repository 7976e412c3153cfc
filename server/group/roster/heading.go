package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The choices for a line that may be a title.
const (
	keepHeading = "name"
	skipHeading = "title"
)

// maxHeadings is how far down a header, or a title with no sure sign, is looked for.
const maxHeadings = 10

// leastForPattern is how many names must be alike before a first line that differs from them is doubted.
const leastForPattern = 4

var (
	// firstMarker numbers or letters the first line of a list.
	firstMarker = regexp.MustCompile(`^["(#]?(0*1\b|[aA][.)])`)
	// debris comes along when a list is copied: a web address, a file's or a sheet's name, or an empty cell's stand-in.
	debris = regexp.MustCompile(`(?i)://|^www\.|\.(csv|xlsx?|docx?|pdf|txt)$|^(sheet|hoja|page|página) ?\d+$|^(n/a|null|undefined)$`)
)

// list is the rows that are, or may be, people.
type list struct {
	entries []entry
	// header says what each column holds. It is nil unless the list has a header of several cells.
	header []part
}

type entry struct {
	row

	// doubtful is set if the row may be a title, and usual is then the choice that holds unless another is made, if any does.
	doubtful bool
	usual    string
}

func (l list) people(withDoubtful bool) (rows []row) {
	for _, e := range l.entries {
		if withDoubtful || !e.doubtful {
			rows = append(rows, e.row)
		}
	}
	return rows
}

// firstDoubt prefers one that must be asked. A single answer settles them all.
func (l list) firstDoubt() (entry, bool) {
	at := slices.IndexFunc(l.entries, func(e entry) bool { return e.doubtful && e.usual == "" })
	if at < 0 {
		at = slices.IndexFunc(l.entries, func(e entry) bool { return e.doubtful })
	}
	if at < 0 {
		return entry{}, false
	}
	return l.entries[at], true
}

// findHeadings sets aside a list's titles, its header, the headings within it and its totals.
func findHeadings(rows []row, groupName string) list {
	// A number with nothing after it is an empty place in a numbered list.
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool {
		return r.texts() == nil && r.filled() == 1 && !strings.Contains(r.text, "@")
	})
	var l list
	if at := findHeader(rows); at >= 0 {
		header := rows[at]
		for _, c := range header.cells {
			l.header = append(l.header, partOf(c.text))
		}
		l.entries = peopleAbove(rows, at)
		// Each page of a printed list repeats its header.
		rows = slices.DeleteFunc(rows[at+1:], func(r row) bool { return slices.Equal(r.texts(), header.texts()) })
		if width := repeatsAfter(header); width > 0 {
			l.header, rows = l.header[:width], unfold(rows, width)
		}
	}
	runs := count(rows, isLabelledRun)
	// In a list of nothing but "Team 1" and "Team 2", those are the names.
	if len(rows) > 1 && runs == 0 && every(rows, func(r row) bool { return isTitle(r.lead()) && partOf(r.lead().text) == noPart }) {
		for _, r := range rows {
			l.entries = append(l.entries, entry{row: r})
		}
		return l
	}
	for i, r := range rows {
		atTop := l.header == nil && i < maxHeadings && every(l.entries, func(e entry) bool { return e.doubtful })
		if runs > 0 && isLabelled(r) {
			// "Blue: Gus" may be a team of one, and a lone "Class: Owls, Autumn" may be a title.
			l.entries = append(l.entries, entry{row: r, doubtful: !isLabelledRun(r) || runs == 1 && len(eachOf(r)) == 2})
		} else if e, kept := judge(r, rows[i+1:], atTop); kept {
			if i == 0 && atTop && e.usual != skipHeading && (isWordAboveFullNames(r, rows[1:]) || repeats(r, groupName)) {
				e = entry{row: r, doubtful: true}
			}
			l.entries = append(l.entries, e)
		}
	}
	return l
}

// peopleAbove returns the rows above a header that are filled like those below it, as when a sheet was sorted with its header.
func peopleAbove(rows []row, header int) (entries []entry) {
	model := rows[min(header+1, len(rows)-1)]
	for _, r := range rows[:header] {
		if r.filled() > 1 && r.filled() == model.filled() && count(r.cells, isWordy) == count(model.cells, isWordy) && !isTitle(r.lead()) {
			entries = append(entries, entry{row: r, doubtful: true})
		}
	}
	return entries
}

// repeatsAfter returns the width of each of the tables that stand side by side under a header, or 0 if there is only one.
func repeatsAfter(header row) int {
	first := slices.IndexFunc(header.cells, func(c cell) bool { return partOf(c.text) != noPart })
	width := 1 + slices.Index(header.cells[first+1:], header.cells[first])
	for column := width; width > 0 && column < len(header.cells); column++ {
		if header.at(column) != "" && header.at(column) != header.at(column-width) {
			return 0
		}
	}
	return width
}

// unfold makes one table of those that stand side by side.
func unfold(rows []row, width int) (unfolded []row) {
	for _, r := range rows {
		before := len(unfolded)
		for cells := range slices.Chunk(r.cells, width) {
			part := r
			if part.cells = cells; part.texts() != nil {
				unfolded = append(unfolded, part)
			}
		}
		if len(unfolded) == before {
			unfolded = append(unfolded, r)
		}
	}
	return unfolded
}

// isLabelled reports whether a row is a label and one or more names, as "Red table: Ana, Ben" is and "Teacher: Ms Ito" is not.
func isLabelled(r row) bool {
	label, first, found := strings.Cut(r.lead().text, ": ")
	if !found || staffWords.inAny(wordsOf(label)) {
		return false
	}
	return every(append(r.texts()[1:], first), func(text string) bool { return isWordy(cell{text: text}) && !titleSign.MatchString(text) })
}

func isLabelledRun(r row) bool { return len(r.texts()) > 1 && isLabelled(r) }

// findHeader returns the index of a row of several cells that says which hold names, or -1.
func findHeader(rows []row) int {
	for i, r := range rows[:min(len(rows), maxHeadings)] {
		if r.filled() < 2 {
			continue
		}
		for column, c := range r.cells {
			// In a column of roles, "Student" comes again below.
			repeated := i+1 < len(rows) && partOf(rows[i+1].at(column)) != noPart
			if p := partOf(c.text); p > someone || p == someone && !repeated && (c == r.lead() || !isWordy(r.lead()) || unlikeBelow(r, rows[i+1:])) {
				return i
			}
		}
	}
	return -1
}

// unlikeBelow reports whether a row has words above a column that otherwise holds only numbers, dates or e-mail addresses.
func unlikeBelow(r row, below []row) bool {
	for column, c := range r.cells {
		noText := func(r row) bool { return column < len(r.cells) && r.cells[column].raw != "" && r.at(column) == "" }
		if len(below) > 1 && isWordy(c) && every(below, noText) {
			return true
		}
	}
	return false
}

// lead returns a row's first cell with a letter.
func (r row) lead() cell {
	if at := slices.IndexFunc(r.cells, func(c cell) bool { return c.text != "" }); at >= 0 {
		return r.cells[at]
	}
	return cell{}
}

// judge decides whether a row is a person. It is left out without a question only if it cannot be one.
func judge(r row, below []row, atTop bool) (e entry, kept bool) {
	switch {
	case len(r.texts()) == 1 && r.filled() <= 2 && isOnlyTitle(r.lead()), isSum(r):
		return entry{}, false
	case atTop && isTitleAbove(r, below):
		return entry{row: r, doubtful: true}, mayBePerson(r, below[0])
	case r.filled() == 1 && isTitle(r.cells[0]) && !r.marked && (!atTop || len(below) > 0), r.filled() == 1 && debris.MatchString(r.lead().text):
		return entry{row: r, doubtful: true}, true
	case !atTop || r.filled() > 1 || len(below) < 2:
		return entry{row: r}, true
	case slices.ContainsFunc(below[:2], isLoneHeader) && count(below, isLoneHeader) == 1:
		// It stands above the header. If the lines are in alphabetical order, the header may have been sorted in among the names.
		if slices.IsSortedFunc(slices.Concat([]row{r}, below), byLead) {
			return entry{row: r, doubtful: true}, true
		}
		return entry{row: r, doubtful: true, usual: skipHeading}, true
	case every(below, func(r row) bool { return r.filled() > 1 }):
		return entry{row: r, doubtful: true}, true
	}
	setApart := below[0].line > r.line+1 && below[len(below)-1].line == below[0].line+len(below)-1
	return entry{row: r, doubtful: setApart, usual: keepHeading}, true
}

func byLead(a, b row) int { return slices.Compare(wordsOf(a.lead().text), wordsOf(b.lead().text)) }

// isWordAboveFullNames reports whether a row is a single word and none below it is, as with "Owls" above a class.
// A word without a capital may be a whole name in a script that has no spaces.
func isWordAboveFullNames(r row, below []row) bool {
	isOneWord := func(r row) bool { return !strings.Contains(r.lead().text, " ") }
	lone := !r.marked && r.filled() == 1 && isOneWord(r) && strings.ContainsFunc(r.text, unicode.IsUpper)
	return lone && len(below) >= leastForPattern && !slices.ContainsFunc(below, isOneWord)
}

// repeats reports whether a row says a name and nothing else, in any letter case.
func repeats(r row, name string) bool {
	words := wordsOf(name)
	return len(words) > 0 && !r.marked && slices.Equal(wordsOf(r.text), words)
}

func isLoneHeader(r row) bool { return r.filled() == 1 && partOf(r.lead().text) != noPart }

// mayBePerson reports whether a row that looks like a title could still be the first of the list.
func mayBePerson(r, next row) bool {
	oneWord := func(c cell) bool {
		return c.text != "" && word.FindString(c.text) == c.text && partOf(c.text) == noPart
	}
	if r.filled() > 1 && r.filled() == next.filled() && every(r.cells, oneWord) && slices.ContainsFunc(r.cells, isWordy) {
		return true // "Class, Emma"
	}
	// Copying a list often misses the number or the bullet of its first line.
	overIDs := r.at(0) != "" && next.at(0) == "" && next.cells[0].raw != "2"
	aboveAll := firstMarker.MatchString(next.text) || isLoneHeader(next) || overIDs
	return !aboveAll && !slices.ContainsFunc(r.cells, isSureTitle)
}

func isSum(r row) bool {
	return len(r.texts()) == 1 && r.filled() > 1 && every(wordsOf(r.lead().text), sumWords.has)
}

// isTitleAbove reports whether a row at the top looks like a title or a header, by its words or by how it differs from those below.
func isTitleAbove(r row, below []row) bool {
	if len(below) == 0 {
		return false
	}
	mostly := func(test func(row) bool) bool { return 2*count(below, test) > len(below) }
	switch {
	case r.texts() == nil:
		return false
	case isClearTitle(r.lead()) && (!r.marked || !below[0].marked):
		return !mostly(func(b row) bool { return isTitle(b.lead()) && b.filled() == r.filled() })
	case slices.ContainsFunc(r.cells, isClearTitle) && !r.marked && mostly(func(b row) bool { return b.filled() == 1 }):
		return true // "Ms Ito, Room 4"
	case len(below) < 2:
		return false
	case r.filled() > 1:
		return unlikeBelow(r, below)
	}
	// The others are numbered, or have other columns beside their names.
	hasMore := func(b row) bool { return b.marked || b.filled() > count(b.cells, isWordy) && b.filled() > 1 }
	return !r.marked && every(below, func(b row) bool { return hasMore(b) || isTitle(b.lead()) }) && mostly(hasMore)
}
