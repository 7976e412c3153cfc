package api

import (
	"cmp"
	"context"
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/score"
)

// Without a byte order mark, Excel reads the file in the computer's own code page.
const exportHeading = "\uFEFFFinished (UTC),Game,Category,Result,Reason,Opponents,Moves,Seconds,Rating,Rating change,Match\r\n"

func (s *Server) exportScores(c *fiber.Ctx, login account.Login) error {
	filter, err := s.scoreFilter(c)
	if err != nil {
		return err
	}
	if err := s.limits.exports.Take(login.Account.ID); err != nil {
		return err
	}
	ctx := context.WithoutCancel(c.UserContext()) // the body is read after the handler returns
	file, err := openHistory(exportHeading, s.scorePages(ctx, login.Account.ID, filter), writeCSV)
	if err != nil {
		return err
	}
	c.Attachment("scores.csv")
	c.Set(fiber.HeaderContentType, "text/csv; charset=utf-8")
	return c.SendStream(file)
}

func (s *Server) scorePages(ctx context.Context, id account.ID, filter score.Filter) func(before int64) ([]scoreView, int64, error) {
	return func(before int64) ([]scoreView, int64, error) {
		return s.findScores(ctx, id, score.Query{Filter: filter, Before: before, Limit: exportPage})
	}
}

func writeCSV(w io.Writer, view scoreView) error {
	rows := csv.NewWriter(w)
	rows.UseCRLF = true
	return rows.WriteAll([][]string{view.cells()})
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
