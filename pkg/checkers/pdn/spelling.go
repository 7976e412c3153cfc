package pdn

import "strings"

var (
	// Word processors supply the dashes, and Russian keyboards the Cyrillic ha.
	separators = []string{"-", "x", ":", "X", "×", "–", "—", "−", "х"}
	respeller  = strings.NewReplacer(" ", "", "\u00a0", "", "×", "x", "х", "x", "–", "-", "—", "-", "−", "-")
)

// maxPath is more squares than any capture visits.
const maxPath = 32

// moveLength returns the length of the move that text starts with, or 0.
func moveLength(text string) int {
	length, squares := squareLength(text), 1
	for ; length > 0 && squares < maxPath; squares++ {
		gap := separatorLength(text[length:])
		square := squareLength(text[length+gap:])
		// Only a letter can follow a square with no separator, as in "a3b4".
		if square == 0 || gap == 0 && !isLetter(text[length]) {
			break
		}
		length += gap + square
	}
	if squares < 2 || !endsWord(text[length:]) {
		return 0
	}
	return length
}

func squareLength(text string) int {
	letter := 0
	if text != "" && 'a' <= text[0]|0x20 && text[0]|0x20 <= 'j' {
		letter = 1
	}
	if n := span(text[letter:], digits); n == 1 || n == 2 {
		return letter + n
	}
	return 0
}

// separatorLength includes the spaces that pad a move, as in "1- 7".
func separatorLength(text string) int {
	rest := trimPadding(text)
	if rest == "" || isDigit(rest[0]) {
		return 0
	}
	for _, separator := range separators {
		if after, ok := strings.CutPrefix(rest, separator); ok {
			return len(text) - len(trimPadding(after))
		}
	}
	return 0
}

func trimPadding(text string) string {
	return strings.TrimPrefix(text[span(text, " "):], "\u00a0")
}

func endsWord(rest string) bool {
	return rest == "" || !isDigit(rest[0]) && !isLetter(rest[0]) && rest[0] != '-' && rest[0] != ':'
}

// plainMove respells a move in the way that package checkers reads.
func plainMove(text string) string {
	if span(text, digits+"-x:abcdefghij") == len(text) {
		return text
	}
	return strings.ToLower(respeller.Replace(text))
}
