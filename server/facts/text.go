package facts

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxFetchedLength = 140

// sentenceEnd passes over the dots in "e.g." and "Dr.", and any that no capital follows.
var sentenceEnd = regexp.MustCompile(`((?:[\pL\d]{3}|\b\p{Ll}{2}|[)"”])[.!?]["”]?)(?: \p{Lu}|$)`)

// opening returns as many whole sentences as fit in a fact, which may be none.
func opening(text string) string {
	var fits string
	for _, match := range sentenceEnd.FindAllStringSubmatchIndex(text, -1) {
		sentences := text[:match[3]]
		if utf8.RuneCountInString(sentences) > maxFetchedLength {
			break
		}
		fits = sentences
	}
	return fits
}

// oneLine drops invisible characters, and leaves single spaces between words.
func oneLine(text string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}
