package library

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
)

const (
	maxQueryLength = 200
	maxQueryWords  = 8
)

// Query picks one page of an account's games.
type Query struct {
	// File keeps the games of one file, unless it is 0.
	File int64
	// Text is words that must each be in some tag's value.
	Text string
	// After is the last game of the page before, or zero.
	After GameID
	Limit int
}

// FindGames returns games, newest file first and then in the file's order, and whether there are more.
func (s *Store) FindGames(ctx context.Context, owner account.ID, q Query) (games []Summary, more bool, err error) {
	words := strings.Fields(fold(q.Text))
	if utf8.RuneCountInString(q.Text) > maxQueryLength || len(words) > maxQueryWords {
		return nil, false, fault.Field("q", "out_of_range", "Search for up to 8 words, of 200 characters in all.")
	}
	rows := gamesOf(s.db.Read(ctx), owner)
	if q.File != 0 {
		rows = rows.Where("f.id = ?", q.File)
	}
	if after := q.After; after != (GameID{}) {
		rows = rows.Where("f.id <= ? AND (f.id < ? OR number > ?)", after.FileID, after.FileID, after.Number)
	}
	for _, word := range words {
		rows = rows.Where(`search LIKE ? ESCAPE '\'`, "%"+literal.Replace(word)+"%")
	}
	err = rows.Order("f.id DESC, number").Limit(q.Limit + 1).Find(&games).Error
	return games[:min(len(games), q.Limit)], len(games) > q.Limit, err
}

// gamesOf leaves out queued files, whose rows are from an earlier reading.
func gamesOf(tx *gorm.DB, owner account.ID) *gorm.DB {
	return tx.Model(&Summary{}).Select("library_games.*").
		Joins("JOIN library_files f ON f.id = file_id").Where("f.account_id = ? AND f.status <> ?", owner, queued)
}

var (
	literal = strings.NewReplacer(`\`, `\\`, "%", `\%`, "_", `\_`)
	// Unicode does not take these letters apart.
	plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe")
)

// fold takes the case and accents off text.
func fold(text string) string {
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text))))
}

// FindRefusals returns a file's refusals after a game's number, and whether there are more.
func (s *Store) FindRefusals(ctx context.Context, owner account.ID, id int64, after, limit int) ([]Refusal, bool, error) {
	refusals := []Refusal{}
	file, err := s.FindFile(ctx, owner, id)
	if err != nil || file.Status == queued {
		return refusals, false, err
	}
	err = s.db.Read(ctx).Where("file_id = ? AND number > ?", id, after).Order("number").Limit(limit + 1).Find(&refusals).Error
	return refusals[:min(len(refusals), limit)], len(refusals) > limit, err
}
