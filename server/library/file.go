package library

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"gorm.io/gorm"

	"parlor/pkg/checkers"
	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/fault"
)

const (
	maxNameLength = 200
	chunkBytes    = 256 << 10
)

// The statuses of a file. Nobody sees one that is still being received.
const (
	receiving = "receiving"
	queued    = "queued"
	importing = "importing"
	done      = "done"
	full      = "full"
	failed    = "failed"
)

var (
	pending   = []string{queued, importing}
	errNoFile = fault.New(fault.NotFound, "There is no such file in your library.")
)

// File is an upload, and how far its import has come.
type File struct {
	ID        int64       `json:"id,string"`
	AccountID *account.ID `json:"-"`
	Name      string      `json:"name"`
	Bytes     int         `json:"bytes"`
	// Variant is the one that its owner chose, or empty.
	Variant   string  `json:"-"`
	Status    string  `json:"status"`
	Turn      int64   `json:"-"`
	Reading   int     `json:"-"`
	BytesRead int     `json:"-"`
	Games     int     `json:"games"`
	Refused   int     `json:"refused"`
	Variants  []tally `json:"variants" gorm:"serializer:json"`
	CreatedAt int64   `json:"-"`
}

// TableName tells GORM where files are kept.
func (File) TableName() string { return "library_files" }

// MarshalJSON implements [json.Marshaler].
func (f File) MarshalJSON() ([]byte, error) {
	type fields File // which lacks this method
	view := struct {
		fields

		Progress  float64   `json:"progress"`
		Variant   *string   `json:"variant"`
		CreatedAt time.Time `json:"createdAt"`
	}{fields: fields(f), Progress: min(1, float64(f.BytesRead)/float64(f.Bytes)), CreatedAt: time.UnixMilli(f.CreatedAt).UTC()}
	if f.Variant != "" {
		view.Variant = &f.Variant
	}
	return json.Marshal(view)
}

// tally is how many of a file's games were read under one variant.
type tally struct {
	Variant  string `json:"variant"`
	Inferred bool   `json:"inferred"`
	Games    int    `json:"games"`
}

type chunk struct {
	FileID int64
	Number int
	Data   []byte
}

func (chunk) TableName() string { return "library_chunks" }

// Add stores a file as it arrives, a chunk at a time, and queues its import. An empty variant is inferred.
func (s *Store) Add(ctx context.Context, owner account.ID, name, variant string, content io.Reader) (File, error) {
	file := File{
		AccountID: &owner, Name: strings.TrimSpace(name), Status: receiving, Variants: []tally{}, CreatedAt: s.clock.Now().UnixMilli(),
	}
	if err := cmp.Or(checkName(file.Name), checkVariant(variant)); err != nil {
		return File{}, err
	}
	if err := s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Create(&file).Error }); err != nil {
		return File{}, err
	}
	defer s.importer.RunWithin(0)
	size, err := s.storeChunks(ctx, file.ID, content)
	if err == nil {
		err = s.accept(ctx, &file, size, variant)
	}
	if err != nil {
		return File{}, errors.Join(err, s.discard(ctx, file.ID))
	}
	return file, nil
}

// accept holds a file that has arrived whole to the quotas, and queues it.
func (s *Store) accept(ctx context.Context, file *File, size int, variant string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := cmp.Or(db.Lock(tx, quotasLock), lockFile(tx, file.ID)); err != nil {
			return err
		}
		// The account may have been deleted while its file arrived.
		if _, err := takeFile(tx.Where("id = ? AND account_id = ?", file.ID, *file.AccountID)); err != nil {
			return err
		}
		if err := checkRoom(tx, *file.AccountID, size); err != nil {
			return err
		}
		file.Bytes = size
		return enqueue(tx, file, variant)
	})
}

func (s *Store) storeChunks(ctx context.Context, fileID int64, content io.Reader) (size int, err error) {
	for number := 0; ; number++ {
		data, err := io.ReadAll(io.LimitReader(content, chunkBytes))
		switch {
		case err == nil && len(data) == 0 && size == 0:
			return 0, fault.Field("file", "required", "The file is empty.")
		case err != nil || len(data) == 0:
			return size, err
		}
		if err := s.db.CheckSpace(ctx, len(data)); err != nil {
			return 0, err
		}
		if err := s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Create(&chunk{fileID, number, data}).Error }); err != nil {
			return 0, err
		}
		size += len(data)
	}
}

func checkName(name string) error {
	switch {
	case name == "":
		return fault.Field("name", "required", "Give the file a name.")
	case utf8.RuneCountInString(name) > maxNameLength:
		return fault.Field("name", "name_length", "Use a name of up to 200 characters.")
	case !utf8.ValidString(name), strings.ContainsFunc(name, invisible):
		return fault.Field("name", "name_characters", "Use a name without control characters.")
	}
	return nil
}

func invisible(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

func checkVariant(name string) error {
	if _, err := checkers.ParseVariant(name); name != "" && err != nil {
		return fault.Field("variant", "invalid", "There is no such variant.")
	}
	return nil
}

// Reread queues a file to be imported afresh. An empty variant is inferred.
func (s *Store) Reread(ctx context.Context, owner account.ID, id int64, variant string) (file File, err error) {
	if err := checkVariant(variant); err != nil {
		return File{}, err
	}
	defer s.importer.RunWithin(0)
	err = s.db.Write(ctx, func(tx *gorm.DB) (err error) {
		if err := lockFile(tx, id); err != nil {
			return err
		}
		if file, err = takeFile(filesOf(tx, owner).Where("id = ?", id)); err != nil {
			return err
		}
		return enqueue(tx, &file, variant)
	})
	return file, err
}

// enqueue gives a file the turn after its owner's last, or the next turn if
// they have none. So people's files are imported by turns, however many each has sent.
func enqueue(tx *gorm.DB, file *File, variant string) error {
	var last int64
	err := tx.Model(&File{}).Where("status IN ?", pending).
		Select("COALESCE(MAX(CASE WHEN account_id = ? THEN turn END), MIN(turn), 0)", file.AccountID).Scan(&last).Error
	if err != nil {
		return err
	}
	file.Variant, file.Status, file.Turn, file.Reading = variant, queued, last+1, file.Reading+1
	file.BytesRead, file.Games, file.Refused, file.Variants = 0, 0, 0, []tally{}
	return tx.Save(file).Error
}

// Delete takes a file and its games out of a library at once. Their rows are swept later.
func (s *Store) Delete(ctx context.Context, owner account.ID, id int64) error {
	if _, err := s.FindFile(ctx, owner, id); err != nil {
		return err
	}
	return s.discard(ctx, id)
}

func (s *Store) discard(ctx context.Context, id int64) error {
	defer s.importer.RunWithin(0)
	return s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Model(&File{ID: id}).Update("account_id", nil).Error })
}

// FindFile returns one of an account's files.
func (s *Store) FindFile(ctx context.Context, owner account.ID, id int64) (File, error) {
	return takeFile(filesOf(s.db.Read(ctx), owner).Where("id = ?", id))
}

// FindFiles returns all of an account's files, newest first.
func (s *Store) FindFiles(ctx context.Context, owner account.ID) (files []File, err error) {
	err = filesOf(s.db.Read(ctx), owner).Order("id DESC").Find(&files).Error
	return files, err
}

func filesOf(tx *gorm.DB, owner account.ID) *gorm.DB {
	return tx.Where("account_id = ? AND status <> ?", owner, receiving)
}

// lockFile keeps a file from being deleted, queued or imported until the write ends.
func lockFile(tx *gorm.DB, id int64) error { return db.LockRows(tx, File{}.TableName(), "id = ?", id) }

func takeFile(rows *gorm.DB) (file File, err error) {
	if err = rows.Take(&file).Error; errors.Is(err, gorm.ErrRecordNotFound) {
		err = errNoFile
	}
	return file, err
}
