package facts

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/clock"
	"parlor/server/config"
)

func TestEveryShippedFactComesUpBeforeAnyRepeats(t *testing.T) {
	assert.GreaterOrEqual(t, len(English.shipped()), 70)
	store := NewStore(nil, new(clock.Clock), config.Default)
	for start := range 10 {
		seen := map[string]bool{}
		for day := range len(English.shipped()) / perDay {
			for _, fact := range store.On(t.Context(), time.Date(2030, 12, 25+start+day, 0, 0, 0, 0, time.UTC), English) {
				seen[fact.Text] = true
			}
		}
		assert.Len(t, seen, len(English.shipped()))
	}
}

func TestEveryTitleIsAskedForInTurn(t *testing.T) {
	seen := map[string]bool{}
	for day := range int64(len(titles) / perDay) {
		for _, title := range deal(titles, day) {
			seen[title] = true
		}
	}
	assert.Len(t, seen, len(titles))
}

func TestTheListChangesAtMidnightUTCWhereverTheServerIs(t *testing.T) {
	store := NewStore(nil, new(clock.Clock), config.Default)
	midnight := time.Date(2030, 3, 1, 0, 0, 0, 0, time.UTC)
	lastSecond := midnight.Add(24*time.Hour - time.Second).In(time.FixedZone("east", 9*60*60))
	assert.Equal(t, store.On(t.Context(), midnight, English), store.On(t.Context(), lastSecond, English))
	assert.NotEqual(t, store.On(t.Context(), midnight, English), store.On(t.Context(), midnight.Add(-time.Second), English))
}

// pageLanguages returns the languages that have a catalogue. A page asks for facts in its own.
func pageLanguages(t *testing.T) (languages []Language) {
	t.Helper()
	catalogues, err := filepath.Glob("../../frontend/languages/*.json")
	require.NoError(t, err)
	require.NotEmpty(t, catalogues)
	for _, path := range catalogues {
		languages = append(languages, Language(strings.TrimSuffix(filepath.Base(path), ".json")))
	}
	return languages
}

func TestShippedFactsFitTwoLinesOnAPhone(t *testing.T) {
	for _, language := range pageLanguages(t) {
		for _, text := range language.shipped() {
			assert.LessOrEqual(t, utf8.RuneCountInString(text), 80, text)
			assert.Regexp(t, `^[\p{Lu}\p{Lo}].+[.!]$`, text)
		}
	}
}

func TestEveryFactHasATwinWithTheSameFiguresInEachLanguage(t *testing.T) {
	figures := regexp.MustCompile(`\d+`)
	for _, language := range pageLanguages(t) {
		list := language.shipped()
		require.Len(t, list, len(English.shipped()), language)
		for line, text := range list {
			assert.Equal(t, figures.FindAllString(English.shipped()[line], -1), figures.FindAllString(text, -1), text)
		}
	}
}

func TestAnExtractIsCutToWholeSentencesOnOneLine(t *testing.T) {
	long := "It goes on" + strings.Repeat(" and on", 30) + "."
	for extract, want := range map[string]string{
		"Teeth bite. We brush them.":      "Teeth bite. We brush them.",
		"We clean it. " + long:            "We clean it.",
		"Teeth bite. Ask Dr. " + long:     "Teeth bite.",
		"Teeth bite. See e.g. " + long:    "Teeth bite.",
		" Teeth\n\u202e\x00bite\u00a0it.": "Teeth bite it.",
		"A molar may be:":                 "",
		long:                              "",
	} {
		assert.Equal(t, want, opening(oneLine(extract)))
	}
}
