// Package roster reads the names out of a list as people type, paste or save one. It is pure.
//
// A list is split into rows of cells, its titles and header are set aside, and then the
// cells that hold names are chosen. Where a list can be read in more than one way, it asks.
package roster

import (
	"fmt"
	"slices"
	"strings"

	"parlor/pkg/game"
)

const (
	sampleSize = 3
	// maxQuoted is how many characters of a line an error, a question or a sample repeats.
	maxQuoted = 80
)

// The questions.
const (
	askHeading = "heading"
	askCommas  = "commas"
	askColumns = "columns"
)

// Name is a person in a list.
type Name struct {
	// Line counts from 1.
	Line int    `json:"line"`
	Name string `json:"name"`
}

// Skipped is a line that was taken for a title or a header.
type Skipped struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// Question is a point on which a list can be read in more than one way.
type Question struct {
	ID string `json:"id"`
	// Line and Text are where the doubt arose.
	Line    int      `json:"line"`
	Text    string   `json:"text"`
	Choices []Choice `json:"choices"`
	// Answer is the choice that was given, or else the usual one. It is empty if there is neither.
	Answer string `json:"answer,omitempty"`
}

// Choice is one way to read a list.
type Choice struct {
	ID string `json:"id"`
	// Sample is the first few names that it gives, from the line of the question on.
	Sample []string `json:"sample"`
}

// Reading is what was understood of a list. While a question has no answer, it has no names.
type Reading struct {
	Names     []Name
	Skipped   []Skipped
	Questions []Question
}

// Read reads a list. The answers are the choices made for the questions of an earlier reading, by their ids.
// One that does not fit this list is ignored, so its question is asked again.
// The group's name may be empty. It gives away a title such as "Owls", which could otherwise be a first name.
func Read(text, groupName string, answers map[string]string) (Reading, error) {
	rows, err := split(text)
	if err != nil {
		return Reading{}, err
	}
	reading := Reading{Skipped: []Skipped{}, Questions: []Question{}}
	list := findHeadings(rows, groupName)

	people := list.people(true)
	if doubt, found := list.firstDoubt(); found {
		question := newQuestion(askHeading, doubt.row, doubt.usual, answers, []Choice{
			{keepHeading, sample(people, doubt.line, list.layouts(people).likeliest())},
			{skipHeading, sample(list.people(false), doubt.line, list.layouts(list.people(false)).likeliest())},
		})
		if reading.Questions = append(reading.Questions, question); question.Answer == "" {
			return reading, nil
		}
		people = list.people(question.Answer == keepHeading)
	}
	if len(people) == 0 {
		return Reading{}, mistake("list_empty", "", "There are no names in this list. Put one name on each line.")
	}
	for _, r := range rows {
		if _, kept := slices.BinarySearchFunc(people, r.line, func(r row, line int) int { return r.line - line }); !kept {
			reading.Skipped = append(reading.Skipped, Skipped{r.line, quote(r.text)})
		}
	}

	ways := list.layouts(people)
	chosen := ways.likeliest()
	if len(ways.all) > 1 {
		question := ways.question(people, answers)
		if reading.Questions = append(reading.Questions, question); question.Answer == "" {
			return reading, nil
		}
		chosen = ways.all[slices.IndexFunc(ways.all, func(l layout) bool { return l.id() == question.Answer })]
	}
	reading.Names, err = chosen.read(people)
	return reading, err
}

func newQuestion(id string, at row, usual string, answers map[string]string, choices []Choice) Question {
	q := Question{ID: id, Line: at.line, Text: quote(at.text), Choices: choices, Answer: usual}
	if slices.ContainsFunc(choices, func(c Choice) bool { return c.ID == answers[id] }) {
		q.Answer = answers[id]
	}
	return q
}

func sample(people []row, fromLine int, l layout) []string {
	names := []string{}
	for _, r := range people {
		if r.line < fromLine {
			continue
		}
		for _, name := range l.namesIn(r) {
			if names = append(names, quote(name)); len(names) == sampleSize {
				return names
			}
		}
	}
	return names
}

var doubts = map[string]string{
	askHeading: "may be a title or a name",
	askCommas:  `may be one name, as in "Last, First", or several`,
	askColumns: "has more than one column that may hold a name, and no header says which is the first name",
}

// Unanswered returns an error that names the first question without an answer, if there is one.
func (r Reading) Unanswered() error {
	for _, q := range r.Questions {
		if q.Answer != "" {
			continue
		}
		var choices []string
		for _, c := range q.Choices {
			choices = append(choices, fmt.Sprintf("%q (%s)", c.ID, strings.Join(c.Sample, "; ")))
		}
		return mistake("list_ambiguous", q.Text, fmt.Sprintf(
			"Line %d, %q, %s. Put one name on each line, or set answers.%s to one of: %s.", q.Line, q.Text, doubts[q.ID], q.ID, strings.Join(choices, ", ")))
	}
	return nil
}

// NotAName is the error for a line whose name is missing, too long or unreadable.
func NotAName(line int, text string) error {
	return mistake("list_name", quote(text), fmt.Sprintf(
		"Line %d, %q, does not hold one name that can be read. Mend the line or take it out.", line, quote(text)))
}

func mistake(code, subject, message string) error {
	return game.Mistakes{{Field: "list", Code: code, Subject: subject, Message: message}}
}

// quote returns the start of a text, on one line.
func quote(text string) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > maxQuoted {
		return string(letters[:maxQuoted]) + "…"
	}
	return string(letters)
}
