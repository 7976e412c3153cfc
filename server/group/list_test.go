package group_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// pupils returns a list of so many different names.
func pupils(n int) string {
	var list strings.Builder
	for i := range n {
		fmt.Fprintf(&list, "%d. Pupil %d\n", i+1, i+1)
	}
	return list.String()
}

func TestAPreviewAsksWhatIsAmbiguousAndAddsNobody(t *testing.T) {
	r := openRoom(t)
	list := object{"list": "Class 4B\nRuiz\tCy\nQuill\tAna\nRuiz\tCy"}
	preview := r.teacher.Post(r.at("/players/preview"), list).Expect(200)
	assert.JSONEq(t, `[[], [{"line": 1, "text": "Class 4B"}], "columns", ["Cy Ruiz", "Ana Quill", "Cy Ruiz"]]`,
		preview.At(`[items,skipped,questions.0.id,questions.0.choices.#(id=="2+1").sample]`).Raw)
	refusal := r.teacher.Post(r.at("/players"), list).Refused(422, "invalid")
	assert.Equal(t, "list_ambiguous", refusal.Field("list"))
	assert.Contains(t, refusal.At("detail").Str, `Line 2, "Ruiz Cy", has more than one column`)

	list["answers"] = object{"columns": "2+1"}
	assert.JSONEq(t, `[["Cy Ruiz", "Ana Quill (2)", "Cy Ruiz (2)"], [false, true, true], 1]`,
		r.teacher.Post(r.at("/players/preview"), list).At("[items.#.name,items.#.numbered,known]").Raw)
	assert.EqualValues(t, 3, r.teacher.Get(r.at("")).At("members.#").Int())
	list["skipKnown"] = true
	assert.JSONEq(t, `["Cy Ruiz", "Cy Ruiz (2)"]`, r.teacher.Post(r.at("/players"), list).Expect(201).At("items.#.name").Raw)
	assert.JSONEq(t, `[]`, r.teacher.Post(r.at("/players"), list).Expect(201).At("items").Raw)
}

func TestALineThatRepeatsTheGroupsNameIsNotTakenForAPupil(t *testing.T) {
	r := openRoom(t)
	r.teacher.Do("PATCH", r.at(""), object{"name": "Owls"}).Expect(200)
	list := object{"list": "OWLS\nMia\nLeo"}
	assert.Equal(t, "OWLS", r.teacher.Post(r.at("/players/preview"), list).Expect(200).At("questions.0.text").Str)
	assert.Contains(t, r.teacher.Post(r.at("/players"), list).Refused(422, "invalid").At("detail").Str, "may be a title or a name")

	list["answers"] = object{"heading": "title"}
	assert.JSONEq(t, `["Mia", "Leo"]`, r.teacher.Post(r.at("/players"), list).Expect(201).At("items.#.name").Raw)
}

func TestAFileIsReadInEachEncodingThatExcelSaves(t *testing.T) {
	r := openRoom(t)
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8BOM, "UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Windows-1252": charmap.Windows1252,
	} {
		file, err := e.NewEncoder().Bytes([]byte("Apellidos;Nombre;Nº\r\nMuñoz;José;1\r\nO’Neil;Zoë;2\r\n"))
		require.NoError(t, err)
		assert.JSONEq(t, `["José Muñoz", "Zoë O'Neil"]`, r.teacher.Post(r.at("/players/preview"), object{"file": file}).At("items.#.name").Raw, name)
	}
	assert.Equal(t, "list_unreadable", r.teacher.Post(r.at("/players/preview"), object{"file": []byte("PK\x03\x04\xff")}).Field("list"))
}

func TestAListIsAddedWhollyOrNotAtAllAndOnlyOnce(t *testing.T) {
	r := openRoom(t)
	assert.Equal(t, "list_name", r.teacher.Post(r.at("/players"), object{"list": "Cy\n" + strings.Repeat("a", 61)}).Field("list"))
	assert.Equal(t, "list_empty", r.teacher.Post(r.at("/players"), object{}).Field("list"))
	r.teacher.Post(r.at("/players"), object{"list": pupils(499)}).Refused(409, "group_full")

	r.teacher.Header.Set("Idempotency-Key", "one")
	first := r.teacher.Post(r.at("/players"), object{"list": pupils(498)}).Expect(201)
	assert.JSONEq(t, first.Body, r.teacher.Post(r.at("/players"), object{"list": pupils(498)}).Expect(201).Body)
	assert.JSONEq(t, `[500, "Pupil 10"]`, r.teacher.Get(r.at("/cards")).At("[items.#,items.11.name]").Raw)
	r.teacher.Post(r.at("/players"), object{"list": "Cy"}).Refused(409, "group_full")
}
