package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/score"
)

const (
	// exportPage is how many results an export holds in memory.
	exportPage = 500
	// Without a byte order mark, Excel reads the file in the computer's own code page.
	exportHeading = "\uFEFFFinished (UTC),Game,Category,Result,Reason,Opponents,Moves,Seconds,Rating,Rating change,Match\r\n"
)

func (s *Server) exportScores(c *fiber.Ctx, login account.Login) error {
	filter, err := s.scoreFilter(c)
	if err != nil {
		return err
	}
	if err := s.limits.exports.Take(login.Account.ID); err != nil {
		return err
	}
	ctx := context.WithoutCancel(c.UserContext()) // the body is read after the handler returns
	file := &scoreFile{find: func(before int64) ([]scoreView, int64, error) {
		return s.findScores(ctx, login.Account.ID, score.Query{Filter: filter, Before: before, Limit: exportPage})
	}}
	file.unread.WriteString(exportHeading)
	// A failure on the first page can still be an answer. A later one breaks off the download.
	if err := file.fill(); err != nil {
		return err
	}
	c.Attachment("scores.csv")
	c.Set(fiber.HeaderContentType, "text/csv; charset=utf-8")
	return c.SendStream(file)
}

// scoreFile is a history as CSV. It finds each page only when the one before has been read.
type scoreFile struct {
	find   func(before int64) (page []scoreView, next int64, err error)
	next   int64
	unread bytes.Buffer
}

func (f *scoreFile) Read(p []byte) (int, error) {
	if f.unread.Len() == 0 && f.next != 0 {
		if err := f.fill(); err != nil {
			return 0, err
		}
	}
	return f.unread.Read(p)
}

func (f *scoreFile) fill() error {
	page, next, err := f.find(f.next)
	if err != nil {
		return err
	}
	f.next = next
	rows := make([][]string, len(page))
	for i, view := range page {
		rows[i] = view.cells()
	}
	w := csv.NewWriter(&f.unread)
	w.UseCRLF = true
	return w.WriteAll(rows)
}

func (v scoreView) cells() []string {
	var opponents []string
	for number, seat := range v.Seats {
		if number != v.Seat {
			opponents = append(opponents, cmp.Or(seat.Name, seat.Color))
		}
	}
	var rating, change string
	if v.Rating != nil {
		rating, change = strconv.Itoa(*v.Rating), strconv.Itoa(*v.RatingChange)
	}
	return []string{
		v.FinishedAt.Format(time.DateTime), v.Game, v.Category, string(v.Outcome), v.Reason,
		inert(strings.Join(opponents, ", ")), strconv.Itoa(v.Moves),
		strconv.FormatFloat(float64(v.DurationMs)/1000, 'f', -1, 64), rating, change, v.MatchID,
	}
}

// formula finds a sign that starts a formula, wherever a cell might begin: in
// much of the world a spreadsheet splits at semicolons, whatever the quotes say.
var formula = regexp.MustCompile(`(^|[,;\t\r\n])([\s\p{Z}"]*[-+=@])`)

// inert keeps a spreadsheet from running text.
func inert(text string) string { return formula.ReplaceAllString(text, "$1'$2") }
