package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/fault"
)

const (
	maxArchivesAtOnce = 8
	// archiveTimeout stands in for writeTimeout, which is too short for a whole library on a slow line.
	archiveTimeout = 15 * time.Minute
)

// downloadArchive streams a ZIP file, made only as fast as it is read. A failure
// breaks off the download, so a file that arrives whole is complete.
func (s *Server) downloadArchive(c *fiber.Ctx, login account.Login) error {
	if s.archives.Add(1) > maxArchivesAtOnce {
		s.archives.Add(-1)
		return fault.New(fault.Busy, "Many people are downloading their data just now. Try again in a moment.")
	}
	if err := s.limits.archives.take(login.Account); err != nil {
		s.archives.Add(-1)
		return err
	}
	ctx := context.WithoutCancel(c.UserContext()) // the body is read after the handler returns
	reader, writer := io.Pipe()
	go func() {
		var err error
		defer func() {
			if value := recover(); value != nil {
				err = fmt.Errorf("panic: %v", value)
			}
			if err != nil && !errors.Is(err, io.ErrClosedPipe) {
				slog.Error("writing an account's archive", "error", err)
			}
			s.archives.Add(-1)
			writer.CloseWithError(err)
		}()
		err = s.writeArchive(ctx, writer, login)
	}()
	c.Attachment("my-data.zip")
	// fasthttp closes the body however the answer ends, which ends the goroutine.
	return c.SendStream(slowBody{reader, c.Context().Conn(), time.Now().Add(archiveTimeout)})
}

// slowBody has its own deadline. It is set on reading, since fasthttp sets the usual one after the handler.
type slowBody struct {
	io.ReadCloser

	conn     net.Conn
	deadline time.Time
}

func (b slowBody) Read(p []byte) (int, error) {
	if err := b.conn.SetWriteDeadline(b.deadline); err != nil {
		return 0, err
	}
	return b.ReadCloser.Read(p)
}
