// Package notation writes an analysis as a PDN file, and reads one back.
//
// Checkers has standard PDN. Any other game borrows its form, with two tags that name the game and its options.
package notation

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"parlor/pkg/charset"
	"parlor/pkg/checkers"
	"parlor/pkg/game"
	"parlor/server/analysis/tree"
	"parlor/server/fault"
)

// titleTag is where PDN's readers look for what a game is called.
const titleTag = "Event"

// Write returns the file for a tree that has passed [tree.Check].
func Write(t tree.Tree) ([]byte, error) {
	if i := slices.IndexFunc(t.Tags, isReserved); i >= 0 {
		return nil, fault.Field(fmt.Sprintf("tags.%d.name", i), "invalid", "The title, the game and its options give this tag.")
	}
	var text bytes.Buffer
	write := writeOther
	if t.Game == (checkers.Game{}).Name() {
		write = writeCheckers
	}
	err := write(&text, t)
	return text.Bytes(), err
}

// Read returns the one game of a file in any encoding. It has yet to pass [tree.Check].
func Read(data []byte) (tree.Tree, error) {
	if text := charset.Decode(data); namesOtherGame.MatchString(text) {
		return readOther(text)
	}
	return readCheckers(data)
}

// isReserved reports whether a tag says what a tree holds in its own fields.
func isReserved(tag tree.Tag) bool {
	return slices.ContainsFunc([]string{titleTag, gameTag, optionsTag, "GameType", "Variant", "FEN", "SetUp", "ParlorCaptures"},
		func(name string) bool { return strings.EqualFold(name, tag.Name) })
}

func tagsOf(t tree.Tree) []tree.Tag {
	if t.Title == "" {
		return t.Tags
	}
	return append([]tree.Tag{{Name: titleTag, Value: t.Title}}, t.Tags...)
}

func addTag(t *tree.Tree, tag tree.Tag) {
	if strings.EqualFold(tag.Name, titleTag) {
		t.Title = tag.Value
	} else if !isReserved(tag) {
		t.Tags = append(t.Tags, tag)
	}
}

// unreadable refuses a file. The place is a line's number and what stands there, which need no translating.
func unreadable(line int, found, message string) error {
	place := strings.TrimSpace(fmt.Sprintf("#%d %.30s", line, found))
	return game.Mistakes{{Field: "pdn", Code: "pdn_unreadable", Message: fmt.Sprintf("Line %d: %s.", line, message), Subject: place}}
}

var errNotOneGame = fault.Field("pdn", "pdn_not_one", "The file must hold exactly one game.")
