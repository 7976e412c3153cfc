package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"

	"gorm.io/gorm"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/pdn"
	"parlor/server/db"
	"parlor/server/fault"
)

const (
	// A batch is written once it has this many games or bytes.
	batchGames = 50
	batchBytes = 128 << 10
	// Refusals past the listed ones are only counted, so a batch can cover many.
	batchEntries      = 5_000
	maxListedRefusals = 1_000
)

var (
	// errEnded stops an import whose file met a quota.
	errEnded = errors.New("the import has ended")
	// errOvertaken stops one whose file was deleted, queued again or taken further by another server.
	errOvertaken = fmt.Errorf("%w: its file has changed", errEnded)
)

// importNext imports the file whose turn it is, and reports whether to look for another.
func (s *Store) importNext(ctx context.Context) (found bool, err error) {
	var file File
	err = s.db.Read(ctx).Where("status IN ? AND account_id IS NOT NULL", pending).Order("turn, id").Limit(1).Find(&file).Error
	if err != nil || file.ID == 0 {
		return false, err
	}
	job := &job{store: s, saved: file}
	err = job.run(ctx)
	if fault.Is(err, fault.Internal) && !errors.Is(err, errEnded) && ctx.Err() == nil {
		// Trying again would only keep everyone else's files waiting.
		slog.Error("an import failed", "file", file.ID, "error", err)
		job.batch = batch{}
		err = job.commit(ctx, failed)
	}
	if errors.Is(err, errOvertaken) {
		// The server that changed the file goes on from here. To try again at once would only race it.
		return false, nil
	}
	if errors.Is(err, errEnded) {
		err = nil
	}
	return true, err
}

// job is the import of one file.
type job struct {
	store *Store
	// saved is the file as this job last stored it.
	saved File
	batch batch
}

// batch is what has been read since the last commit.
type batch struct {
	games    []Summary
	texts    []text
	refusals []Refusal

	refused, bytes, offset int
}

func (j *job) run(ctx context.Context) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic in an import: %v\n%s", r, debug.Stack())
		}
	}()
	if j.saved.Status == queued {
		if err := j.store.clearGames(ctx, j.saved); err != nil {
			return err
		}
		if err := j.commit(ctx, importing); err != nil {
			return err
		}
	}
	data, err := j.source(ctx)
	if err != nil {
		return err
	}
	variant, _ := checkers.ParseVariant(j.saved.Variant) // nil when none was chosen
	stored := j.saved.Games + j.saved.Refused
	for entry := range pdn.Read(data, variant) {
		if err := ctx.Err(); err != nil {
			return err
		}
		if stored > 0 { // before a restart
			stored--
			continue
		}
		if err := j.add(entry); err != nil {
			return err
		}
		if b := j.batch; len(b.games)+len(b.refusals) >= batchGames || b.bytes >= batchBytes || b.refused >= batchEntries {
			if err := j.commit(ctx, importing); err != nil {
				return err
			}
		}
	}
	j.batch.offset = len(data)
	return j.commit(ctx, done)
}

func (j *job) source(ctx context.Context) ([]byte, error) {
	data := bytes.NewBuffer(make([]byte, 0, j.saved.Bytes))
	err := j.store.writeOriginal(ctx, data, j.saved)
	return data.Bytes(), err
}

// commit stores the batch together with the file's progress. It does so only
// if the file is as this job left it, so no game is ever stored twice.
func (j *job) commit(ctx context.Context, status string) error {
	was, b := j.saved, j.batch
	if err := j.store.db.CheckSpace(ctx, b.bytes); err != nil {
		return err
	}
	file := was
	file.Status, file.BytesRead, file.Variants = status, max(was.BytesRead, b.offset), slices.Clone(was.Variants)
	err := j.store.db.Write(ctx, func(tx *gorm.DB) error {
		if err := db.Lock(tx, quotasLock); err != nil {
			return err
		}
		room, err := roomForGames(tx, *file.AccountID)
		if err != nil {
			return err
		}
		if room = max(room, 0); len(b.games) > room {
			b.games, b.texts, file.Status = b.games[:room], b.texts[:room], full
		}
		file.Refused += b.refused
		for _, game := range b.games {
			file.count(game)
		}
		updated := tx.Select("status", "bytes_read", "games", "refused", "variants").
			Where("account_id IS NOT NULL AND reading = ? AND status = ? AND games + refused = ?", was.Reading, was.Status, was.Games+was.Refused).
			Updates(&file)
		if updated.Error == nil && updated.RowsAffected == 0 {
			return errOvertaken
		}
		return errors.Join(updated.Error, insert(tx, b.games), insert(tx, b.texts), insert(tx, b.refusals))
	})
	if err != nil {
		return err
	}
	j.saved, j.batch = file, batch{}
	if file.Status == full {
		return errEnded
	}
	return nil
}

func (f *File) count(game Summary) {
	i := slices.IndexFunc(f.Variants, func(t tally) bool { return t.Variant == game.Variant && t.Inferred == game.Inferred })
	if i < 0 {
		i, f.Variants = len(f.Variants), append(f.Variants, tally{Variant: game.Variant, Inferred: game.Inferred})
	}
	f.Variants[i].Games++
	f.Games++
}

func insert[Row any](tx *gorm.DB, rows []Row) error {
	if len(rows) == 0 {
		return nil
	}
	return tx.Create(&rows).Error
}
