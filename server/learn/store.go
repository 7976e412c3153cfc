package learn

import (
	"context"
	"slices"

	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/position"
)

var errNoStep = fault.New(fault.NotFound, "There is no such lesson, or it has no such step.")

// Config is what a [Store] works with.
type Config struct {
	DB        *db.DB
	Clock     *clock.Clock
	Positions position.Finder
}

// Store teaches the shipped lessons. Its learner may be zero, for someone with no login, of whom nothing is kept.
type Store struct {
	Config

	lessons []lesson
}

// NewStore reads the shipped lessons.
func NewStore(config Config) (*Store, error) {
	lessons, err := readLessons(config.Positions)
	return &Store{config, lessons}, err
}

// Summary is a lesson in a list, for one learner.
type Summary struct {
	ID      string   `json:"id"`
	Chapter string   `json:"chapter"`
	Steps   []string `json:"steps"`
	// Done holds those of the steps that the learner has finished.
	Done []string `json:"done"`
	// First is the lesson's picture.
	First Step `json:"first"`
}

// Step is a task as it is set.
type Step struct {
	Position position.Position `json:"position"`
	Goal     Goal              `json:"goal"`
	// Shown says that the right moves are pointed out without being asked for.
	Shown bool `json:"shown"`
	// Hint is a right first move.
	Hint string `json:"hint"`
}

func (s *step) view() Step { return Step{s.start, s.goal, s.shown, s.solution().hint} }

// FindLessons lists every lesson, in the order in which they are taught.
func (s *Store) FindLessons(ctx context.Context, learner account.ID) ([]Summary, error) {
	progress, err := s.findProgress(ctx, learner)
	if err != nil {
		return nil, err
	}
	summaries := make([]Summary, len(s.lessons))
	for i, l := range s.lessons {
		summary := Summary{ID: l.id, Chapter: l.chapter, Done: []string{}, First: l.steps[0].view()}
		for _, step := range l.steps {
			summary.Steps = append(summary.Steps, step.id)
			if slices.ContainsFunc(progress, func(p Progress) bool { return p.Lesson == l.id && p.Step == step.id && p.DoneAt != nil }) {
				summary.Done = append(summary.Done, step.id)
			}
		}
		summaries[i] = summary
	}
	return summaries, nil
}

// IDs lists the lessons, in the order in which they are taught.
func (s *Store) IDs() (ids []string) {
	for _, l := range s.lessons {
		ids = append(ids, l.id)
	}
	return ids
}

// StepsOf lists a lesson's steps, which are none if there is no such lesson.
func (s *Store) StepsOf(lessonID string) (ids []string) {
	if i := slices.IndexFunc(s.lessons, func(l lesson) bool { return l.id == lessonID }); i >= 0 {
		for _, step := range s.lessons[i].steps {
			ids = append(ids, step.id)
		}
	}
	return ids
}

// FindStep returns one step of a lesson.
func (s *Store) FindStep(lessonID, stepID string) (Step, error) {
	step, err := s.find(lessonID, stepID)
	if err != nil {
		return Step{}, err
	}
	return step.view(), nil
}

// Try judges the last of some moves, which are those of the position that the step has reached and then the learner's.
// A repeat with the same key, unless that is empty, counts once.
func (s *Store) Try(ctx context.Context, learner account.ID, lessonID, stepID string, moves []string, key string) (Answer, error) {
	step, err := s.find(lessonID, stepID)
	if err != nil {
		return Answer{}, err
	}
	answer, ok := step.solution().answers[keyOf(moves)]
	if !ok {
		return Answer{}, fault.Field("moves", "invalid", "Send the moves that the step has reached, and then one legal move.")
	}
	if learner == 0 || answer.Verdict == right {
		return answer, nil
	}
	return answer, s.record(ctx, learner, lessonID, stepID, key, answer.Verdict == done)
}

func (s *Store) find(lessonID, stepID string) (*step, error) {
	for _, l := range s.lessons {
		for _, step := range l.steps {
			if l.id == lessonID && step.id == stepID {
				return step, nil
			}
		}
	}
	return nil, errNoStep
}
