package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"parlor/pkg/game"
)

const (
	minNameLength = 2
	// MaxNameLength is the longest name, in characters.
	MaxNameLength = 24

	separators = " ._-'"
	// More marks than any script needs on one letter would spill over the lines around a name.
	maxMarksInARow = 3
)

// TidyName returns a typed name as it is stored and shown: in one Unicode
// form, with no spaces around it and single spaces inside.
func TidyName(typed string) string {
	name := strings.ReplaceAll(norm.NFKC.String(typed), "’", "'") // phones type the curly one
	words := strings.FieldsFunc(strings.TrimSpace(name), func(r rune) bool { return r == ' ' })
	return strings.Join(words, " ")
}

// NameKey is equal for names that differ only in case or Unicode form.
func NameKey(typed string) string {
	return norm.NFKC.String(cases.Fold().String(TidyName(typed)))
}

// Visible reports whether r leaves a mark on the page, or is a plain space.
func Visible(r rune) bool {
	return unicode.IsPrint(r) && r != utf8.RuneError &&
		!unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func checkName(name string) game.Mistakes {
	if n := utf8.RuneCountInString(name); n < minNameLength || n > MaxNameLength {
		return game.Mistakes{{Field: "username", Code: "name_length", Message: "Use 2 to 24 characters."}}
	}
	if !wellSpelt(name) {
		return game.Mistakes{{
			Field: "username", Code: "name_characters",
			Message: "Use letters and digits, with spaces, dots, hyphens, underscores or apostrophes if you like.",
		}}
	}
	return nil
}

func wellSpelt(name string) bool {
	hasWord, marksLeft := false, 0
	for _, r := range name {
		switch {
		case !Visible(r):
			return false
		case unicode.IsLetter(r):
			hasWord, marksLeft = true, maxMarksInARow
		case unicode.IsDigit(r):
			hasWord, marksLeft = true, 0
		case unicode.In(r, unicode.Mn, unicode.Mc) && marksLeft > 0:
			marksLeft--
		case strings.ContainsRune(separators, r):
			marksLeft = 0
		default:
			return false
		}
	}
	return hasWord
}
