package sticker

import (
	"context"
	"fmt"
	"slices"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/ladder"
	"parlor/server/learn"
	"parlor/server/puzzle"
)

const brushing = "brushing"

// ForLessons has a sticker for each lesson, which finishing all its steps earns.
func ForLessons(lessons *learn.Store) Source {
	return func(ctx context.Context, id account.ID) (stickers []Sticker, err error) {
		summaries, err := lessons.FindLessons(ctx, id)
		for _, l := range summaries {
			stickers = append(stickers, Sticker{
				ID: "lesson." + l.ID, Kind: "lesson", Game: l.First.Position.Game, Chapter: l.Chapter, Lesson: l.ID,
				Have: len(l.Done), Need: len(l.Steps),
			})
		}
		return stickers, err
	}
}

// ForRungs has a sticker for each rung of each ladder.
func ForRungs(ladders *ladder.Store) Source {
	return func(ctx context.Context, id account.ID) (stickers []Sticker, err error) {
		found, err := ladders.FindLadders(ctx, id)
		for _, l := range found {
			for level := 1; level <= game.Levels; level++ {
				s := Sticker{ID: fmt.Sprintf("rung.%s.%d", l.Game, level), Kind: "rung", Game: l.Game, Level: level, Need: 1}
				if slices.Contains(l.Beaten, level) {
					s.Have = 1
				}
				stickers = append(stickers, s)
			}
		}
		return stickers, err
	}
}

// Counter says how often a person has ever done something. Days in a row never matter.
type Counter func(ctx context.Context, id account.ID) (int, error)

// ForPuzzles has stickers for the number of different puzzles that a person has solved.
func ForPuzzles(database *db.DB) Source {
	count := func(ctx context.Context, id account.ID) (int, error) {
		return puzzle.CountSolved(database.Read(ctx), id)
	}
	return forTotals("puzzles", count, 1, 5, 15, 40, 100, 250)
}

// ForBrushing has stickers for the mornings and evenings on a person's chart.
func ForBrushing(count Counter) Source { return forTotals(brushing, count, 1, 5, 14, 30, 60, 150) }

func forTotals(kind string, count Counter, totals ...int) Source {
	return func(ctx context.Context, id account.ID) (stickers []Sticker, err error) {
		have, err := count(ctx, id)
		for i, need := range totals {
			stickers = append(stickers, Sticker{ID: fmt.Sprintf("%s.%d", kind, need), Kind: kind, Level: i + 1, Have: have, Need: need})
		}
		return stickers, err
	}
}
