package puzzle

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/server/account"
)

const (
	// missedComesBack is how long after its last miss a puzzle is due again.
	missedComesBack = 24 * time.Hour
	maxWrongTries   = 20
)

// Record is how one person has fared with one shipped puzzle.
type Record struct {
	AccountID account.ID `json:"-" gorm:"primaryKey"`
	Puzzle    string     `json:"puzzle" gorm:"primaryKey"`
	SetName   string     `json:"set"`
	// Wrong holds the different wrong tries until it was first solved, oldest first.
	// Each is the moves from the puzzle's position, of which the last is the wrong one.
	Wrong [][]string `json:"wrong" gorm:"serializer:json"`
	// Helped says that a hint or the solution was asked for until then.
	Helped       bool `json:"helped"`
	RatingChange int  `json:"ratingChange"`
	// TriedAt is when it was last tried, and CameBack says that it has been tried again when it was due.
	TriedAt  int64 `json:"triedAt"`
	CameBack bool  `json:"cameBack"`
	// SolvedAt is when it was first played to its end, with or without misses.
	SolvedAt *int64 `json:"solvedAt"`
	// DueAt is when it comes back, until it is solved with no miss.
	DueAt *int64 `json:"dueAt"`
}

// TableName tells GORM where records are kept.
func (Record) TableName() string { return "puzzle_records" }

// FindRecords returns the records that some people have of some puzzles. One that was never tried has none.
func FindRecords(tx *gorm.DB, people []account.ID, puzzles []string) (records []Record, err error) {
	err = tx.Where("account_id IN ? AND puzzle IN ?", people, puzzles).Order("account_id, puzzle").Find(&records).Error
	return records, err
}

func findRecord(tx *gorm.DB, solver account.ID, id string) (record Record, found bool, err error) {
	records, err := FindRecords(tx, []account.ID{solver}, []string{id})
	if len(records) == 0 {
		return Record{AccountID: solver, Puzzle: id, Wrong: [][]string{}}, false, err
	}
	return records[0], true, err
}

// CountSolved returns how many different shipped puzzles someone has solved.
func CountSolved(tx *gorm.DB, solver account.ID) (int, error) {
	var count int64
	err := tx.Model(&Record{}).Where("account_id = ? AND solved_at IS NOT NULL", solver).Count(&count).Error
	return int(count), err
}

// FindSolved returns the shipped puzzles that each of some people first solved between two times.
func FindSolved(tx *gorm.DB, people []account.ID, from, until time.Time) (map[account.ID][]string, error) {
	var records []Record
	err := tx.Select("account_id", "puzzle").
		Where("account_id IN ? AND solved_at >= ? AND solved_at < ?", people, from.UnixMilli(), until.UnixMilli()).Find(&records).Error
	solved := map[account.ID][]string{}
	for _, r := range records {
		solved[r.AccountID] = append(solved[r.AccountID], r.Puzzle)
	}
	return solved, err
}

// event is something that a solver does and that is kept. Anything but solving is a miss.
type event struct {
	solved, helped bool
	wrong          []string
	// points are what it scores as a first try, from 0 to 1.
	points float64
}

// nextDue says when a puzzle that was due comes back after an event. Each miss puts that off,
// so solving it while it is still due shows that there has been none on the way.
func (e event) nextDue(due *int64, now time.Time) *int64 {
	switch {
	case due == nil, e.solved && *due <= now.UnixMilli():
		return nil
	case e.solved:
		return due
	}
	return new(now.Add(missedComesBack).UnixMilli())
}

// note stores an event, which changes nothing more if it is sent again. It returns a shipped puzzle's rating.
func (s *Store) note(ctx context.Context, solver account.ID, p Puzzle, e event) (rating *Rating, err error) {
	if solver == 0 || p.Source == fromLibrary {
		return nil, nil
	}
	err = s.DB.Write(ctx, func(tx *gorm.DB) (err error) {
		if err := account.Lock(tx, solver); err != nil {
			return err
		}
		if p.Source == ownMistake {
			return s.noteRetry(tx, solver, p.ID, e)
		}
		rating, err = s.noteShipped(tx, solver, p, e)
		return err
	})
	return rating, err
}

func (s *Store) noteShipped(tx *gorm.DB, solver account.ID, p Puzzle, e event) (*Rating, error) {
	now := s.Clock.Now()
	record, triedBefore, err := findRecord(tx, solver, p.ID)
	if err != nil {
		return nil, err
	}
	rating, err := findRating(tx, solver, p.Set.ID)
	if err != nil {
		return nil, err
	}
	if !triedBefore {
		before := rating.shown()
		rating.update(p.solution.Rating, e.points, now)
		if err := upsert(tx, &rating); err != nil {
			return nil, err
		}
		record.SetName, record.RatingChange, record.DueAt = p.Set.ID, rating.shown()-before, new(now.UnixMilli())
	}
	record.CameBack = record.CameBack || triedBefore && record.isDue(now)
	record.add(e, now)
	if err := upsert(tx, &record); err != nil {
		return nil, err
	}
	return &Rating{Rating: rating.shown(), Change: record.RatingChange}, nil
}

func (r *Record) isDue(now time.Time) bool { return r.DueAt != nil && *r.DueAt <= now.UnixMilli() }

func (r *Record) add(e event, now time.Time) {
	r.TriedAt, r.DueAt = now.UnixMilli(), e.nextDue(r.DueAt, now)
	switch {
	case r.SolvedAt != nil:
		// What follows the first solution is not held against anyone.
	case e.solved:
		r.SolvedAt = new(now.UnixMilli())
	case e.helped:
		r.Helped = true
	case len(r.Wrong) < maxWrongTries && !slices.ContainsFunc(r.Wrong, func(try []string) bool { return slices.Equal(try, e.wrong) }):
		r.Wrong = append(r.Wrong, e.wrong)
	}
}

func upsert(tx *gorm.DB, row any) error {
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(row).Error
}
