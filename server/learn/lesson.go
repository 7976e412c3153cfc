// Package learn teaches the games in short lessons, and keeps each person's progress.
//
// A lesson's step is only a position and a goal. Which moves are right, how the opponent replies and what is wrong with
// the other moves are all worked out from the game's rules.
package learn

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	"go.yaml.in/yaml/v3"

	"parlor/server/position"
)

//go:embed lessons/*.yaml
var shipped embed.FS

// chapterFile is one file of the lessons folder. Chapters are taught in the order of their files' names.
type chapterFile struct {
	Chapter string
	Game    string
	Lessons []struct {
		ID    string
		Steps []struct {
			ID string
			// Options give the start, and the moves of After lead on from it to the learner's turn.
			Options map[string]any
			After   []string
			Goal    Goal
			Shown   bool
		}
	}
}

type lesson struct {
	id, chapter string
	steps       []*step
}

type step struct {
	// id names the step's words too, so steps of different lessons share one if they say the same.
	id    string
	start position.Position
	goal  Goal
	shown bool
	// solution is worked out when it is first wanted, so that no request can cause a second search.
	solution func() solution
}

func readLessons(positions position.Finder) (lessons []lesson, err error) {
	names, err := fs.Glob(shipped, "lessons/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		chapter, err := readChapter(name, positions)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", name, err)
		}
		lessons = append(lessons, chapter...)
	}
	return lessons, nil
}

func readChapter(name string, positions position.Finder) (lessons []lesson, err error) {
	text, err := shipped.ReadFile(name)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	var file chapterFile
	if err := decoder.Decode(&file); err != nil {
		return nil, err
	}
	for _, written := range file.Lessons {
		l := lesson{id: written.ID, chapter: file.Chapter}
		for _, s := range written.Steps {
			options, err := json.Marshal(s.Options)
			if err != nil {
				return nil, err
			}
			start, err := positions.Find(position.Line{Game: file.Game, Options: options, Moves: s.After})
			if err != nil {
				return nil, fmt.Errorf("step %s of %s: %w", s.ID, l.id, err)
			}
			s.Goal.Moves = max(s.Goal.Moves, 1)
			l.steps = append(l.steps, &step{
				id: s.ID, start: start, goal: s.Goal, shown: s.Shown,
				solution: sync.OnceValue(func() solution { return solve(start, s.Goal) }),
			})
		}
		lessons = append(lessons, l)
	}
	return lessons, nil
}
