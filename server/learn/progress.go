package learn

import (
	"context"
	"hash/crc32"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
)

// Progress is how one person has fared in one step.
type Progress struct {
	AccountID  account.ID `json:"-"`
	Lesson     string     `json:"lesson"`
	Step       string     `json:"step"`
	WrongTries int        `json:"wrongTries"`
	DoneAt     *int64     `json:"doneAt"`
}

func (s *Store) findProgress(ctx context.Context, learner account.ID) (progress []Progress, err error) {
	err = s.DB.Read(ctx).Table("lesson_steps").Where("account_id = ?", learner).Order("lesson, step").Scan(&progress).Error
	return progress, err
}

// FindProgress returns how some people have fared in the steps that they have tried of some lessons.
func (s *Store) FindProgress(tx *gorm.DB, people []account.ID, lessons []string) (progress []Progress, err error) {
	err = tx.Table("lesson_steps").Where("account_id IN ? AND lesson IN ?", people, lessons).Scan(&progress).Error
	return progress, err
}

// FindFinished returns the lessons of which each of some people did the last step between two times.
func (s *Store) FindFinished(tx *gorm.DB, people []account.ID, from, until time.Time) (map[account.ID][]string, error) {
	var begun []struct {
		AccountID account.ID
		Lesson    string
		StepsDone int
	}
	err := tx.Table("lesson_steps").Select("account_id, lesson, COUNT(done_at) AS steps_done").
		Where("account_id IN ? AND lesson IN ?", people, s.IDs()).Group("account_id, lesson").
		Having("MAX(done_at) >= ? AND MAX(done_at) < ?", from.UnixMilli(), until.UnixMilli()).Scan(&begun).Error
	finished := map[account.ID][]string{}
	for _, b := range begun {
		if b.StepsDone >= len(s.StepsOf(b.Lesson)) {
			finished[b.AccountID] = append(finished[b.AccountID], b.Lesson)
		}
	}
	return finished, err
}

// record stores a wrong try or a finish. Once a step is finished its row stands, so playing with it spoils nothing.
// A wrong try that has the same key as the one before is that one sent again. last_try holds the key's checksum,
// which is 0 for no key.
func (s *Store) record(ctx context.Context, learner account.ID, lesson, step, key string, finished bool) error {
	wrongTries, doneAt := 1, (*int64)(nil)
	if finished {
		wrongTries, doneAt = 0, new(s.Clock.Now().UnixMilli())
	}
	return s.DB.Write(ctx, func(tx *gorm.DB) error {
		return tx.Exec(`
			INSERT INTO lesson_steps (account_id, lesson, step, wrong_tries, done_at, last_try) SELECT id, ?, ?, ?, ?, ? FROM accounts WHERE id = ?
			ON CONFLICT (account_id, lesson, step) DO UPDATE
			SET wrong_tries = lesson_steps.wrong_tries + excluded.wrong_tries, done_at = excluded.done_at, last_try = excluded.last_try
			WHERE lesson_steps.done_at IS NULL
			AND (excluded.wrong_tries = 0 OR excluded.last_try = 0 OR excluded.last_try <> lesson_steps.last_try)`,
			lesson, step, wrongTries, doneAt, int64(crc32.ChecksumIEEE([]byte(key))), learner).Error
	})
}

// Holder exports a person's progress, if they have any, and erases it with the account.
func (s *Store) Holder() account.Holder {
	return account.Holder{
		Tables:      map[string]account.Eraser{"lesson_steps": account.InBatches("lesson, step")},
		KeepsGuests: "lesson_steps",
		// The guest's rows go in the same write, so that running it again adds no try twice.
		Merge: account.InOneWrite(`
			INSERT INTO lesson_steps (account_id, lesson, step, wrong_tries, done_at)
			SELECT @to, lesson, step, wrong_tries, done_at FROM lesson_steps WHERE account_id = @guest
			ON CONFLICT (account_id, lesson, step) DO UPDATE
			SET wrong_tries = lesson_steps.wrong_tries + excluded.wrong_tries, done_at = excluded.done_at
			WHERE lesson_steps.done_at IS NULL`,
			"DELETE FROM lesson_steps WHERE account_id = @guest"),
		Export: func(ctx context.Context, archive *account.Archive, id account.ID) {
			if progress, err := s.findProgress(ctx, id); err != nil || len(progress) > 0 {
				archive.AddJSON("lessons.json", func() (any, error) { return progress, err })
			}
		},
	}
}
