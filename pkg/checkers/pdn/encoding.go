package pdn

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// decode returns a file as UTF-8 with "\n" line ends. Each line is judged by
// itself, since collections are often joined from files in several encodings.
func decode(data []byte) string {
	if order := utf16Order(data); order != nil {
		data = fromUTF16(data, order)
	}
	text := string(data)
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	if utf8.ValidString(text) {
		return text
	}
	page := codePage(text)
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.Lines(text) {
		if utf8.ValidString(line) {
			out.WriteString(line)
			continue
		}
		for i := range len(line) {
			out.WriteRune(page.DecodeByte(line[i]))
		}
	}
	return out.String()
}

// utf16Order returns nil unless data is UTF-16. With no byte order mark, the
// zero halves of its ASCII characters give it away.
func utf16Order(data []byte) binary.ByteOrder {
	head := data[:min(len(data), 4096)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zeros[0]-zeros[1] > len(head)/16+1:
		return binary.BigEndian
	case zeros[1]-zeros[0] > len(head)/16+1:
		return binary.LittleEndian
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

// codePage tells the two Windows encodings apart by their letters above ASCII:
// Cyrillic ones stand next to each other, and accented ones among plain letters.
func codePage(text string) *charmap.Charmap {
	const firstLetter = 0xC0
	cyrillic := 0
	for line := range strings.Lines(text) {
		if utf8.ValidString(line) {
			continue
		}
		for i := 1; i < len(line); i++ {
			low, high := min(line[i-1], line[i]), max(line[i-1], line[i])
			if low >= firstLetter {
				cyrillic++
			} else if high >= firstLetter && isLetter(low) {
				cyrillic--
			}
		}
	}
	if cyrillic > 0 {
		return charmap.Windows1251
	}
	return charmap.Windows1252
}

// oneLine makes text valid UTF-8, with a space for each control character.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text)
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }
func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
