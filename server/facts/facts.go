// Package facts chooses each day's tooth facts, from those that ship with
// Parlor and, if the operator wishes, from Simple English Wikipedia.
package facts

import (
	"context"
	"embed"
	"log/slog"
	"strings"
	"time"

	"parlor/server/clock"
	"parlor/server/config"
	"parlor/server/db"
)

const perDay = 10

// Language is one in which the facts ship.
type Language string

// English is the only language with facts from Wikipedia.
const English Language = "en"

// shippedFiles has a file for each language, with one fact a line, grouped by
// subject, and on the same line in every language. Add facts ten at a time.
//
//go:embed shipped.*.txt
var shippedFiles embed.FS

// shipped returns a language's facts, or nil if it has none.
func (l Language) shipped() []string {
	text, err := shippedFiles.ReadFile("shipped." + string(l) + ".txt")
	if err != nil {
		return nil
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// Known reports whether there are facts in the language.
func (l Language) Known() bool {
	return l.shipped() != nil
}

// Fact is a sentence or two of plain text.
type Fact struct {
	Text string `json:"text"`
	// Source is nil for a shipped fact.
	Source *Source `json:"source,omitempty"`
}

// Source is the Wikipedia article that a fact must be credited to.
type Source struct {
	Title string `json:"title"`
	URL   string `json:"url"`
}

// Store holds the facts.
type Store struct {
	db       *db.DB
	clock    *clock.Clock
	settings func() config.Config
	wiki     *wikipedia
}

// NewStore returns a store that follows the settings in force, and adds the job that fetches each day's facts to the clock.
func NewStore(database *db.DB, clock *clock.Clock, settings func() config.Config) *Store {
	s := &Store{db: database, clock: clock, settings: settings, wiki: newWikipedia(settings().WikipediaURL)}
	clock.Every(time.Minute, "storing the facts from Wikipedia", func(ctx context.Context) error { return s.refresh(ctx, clock.Now()) })
	return s
}

// On returns the ten facts of the UTC day that holds a time, in a known language, or none if facts are switched off.
// It never waits for Wikipedia: a shipped fact stands in for each one that is not stored.
func (s *Store) On(ctx context.Context, when time.Time, language Language) []Fact {
	settings := s.settings()
	if !settings.Facts {
		return []Fact{}
	}
	day := dayOf(when)
	list := make([]Fact, perDay)
	for place, text := range deal(language.shipped(), day) {
		list[place].Text = text
	}
	if !settings.UsesWikipedia() || language != English {
		return list
	}
	var stored []fetchedFact
	if err := s.db.Read(ctx).Where("day = ?", day).Find(&stored).Error; err != nil {
		slog.Warn("cannot read the facts from Wikipedia", "error", err)
		return list
	}
	for _, f := range stored {
		list[f.Place] = Fact{Text: f.Text, Source: &Source{Title: f.Title, URL: s.wiki.articleURL(f.Title)}}
	}
	return list
}

func dayOf(when time.Time) int64 {
	return when.Unix() / (24 * 60 * 60)
}

// deal shares a list out among days as cards are dealt, and returns one day's
// hand. So each day has a mix of subjects, and all come up before any repeats.
func deal(all []string, day int64) []string {
	days := len(all) / perDay
	hand := make([]string, perDay)
	for place := range hand {
		hand[place] = all[place*days+int(day%int64(days))]
	}
	return hand
}
