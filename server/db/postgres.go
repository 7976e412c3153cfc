package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"

	"parlor/server/fault"
)

const (
	connectTimeout = 3 * time.Second
	answerTimeout  = 8 * time.Second
	// A server that freezes in the middle of a write holds up the others for this long.
	frozenWriter = "4s"
)

func connectPostgres(url string, r role) (*gorm.DB, error) {
	settings, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	settings.ConnectTimeout = connectTimeout
	switch r {
	case reading:
		settings.RuntimeParams["default_transaction_read_only"] = "on"
	case writing:
		settings.RuntimeParams["idle_in_transaction_session_timeout"] = frozenWriter
		settings.RuntimeParams["default_transaction_isolation"] = "read committed"
	}
	if dial := settings.DialFunc; r != upkeep {
		settings.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			return impatientConn{conn}, err
		}
	}
	handle, err := connect(postgresDialect{&postgres.Dialector{Config: &postgres.Config{Conn: stdlib.OpenDB(*settings)}}}, r)
	if err != nil {
		return nil, fmt.Errorf("open PostgreSQL: %w", err)
	}
	return handle, nil
}

func isPostgres(handle *gorm.DB) bool { return handle.Name() == "postgres" }

// impatientConn gives up on a database that has gone silent, which TCP alone
// takes minutes to do. It cannot use deadlines, since the driver sets those.
type impatientConn struct{ net.Conn }

func (c impatientConn) Read(p []byte) (int, error) {
	defer time.AfterFunc(answerTimeout, func() { _ = c.Close() }).Stop()
	return c.Conn.Read(p)
}

type postgresDialect struct{ *postgres.Dialector }

// Translate puts the failures that an operator or a visitor can mend into words.
func (d postgresDialect) Translate(err error) error {
	failure, answered := errors.AsType[*pgconn.PgError](err)
	switch {
	case disconnected(err):
		return unavailable(err)
	case !answered:
		return err
	case failure.Code == "53100":
		return diskFull(err)
	case failure.Code == "22021":
		return fault.New(fault.Malformed, "The request holds a NUL or text that is not UTF-8.")
	// The classes of connections, transaction state, resources and shutdowns.
	case slices.Contains([]string{"08", "25", "53", "57"}, failure.Code[:2]):
		return unavailable(err)
	}
	return d.Dialector.Translate(err)
}

func disconnected(err error) bool {
	_, refused := errors.AsType[*pgconn.ConnectError](err)
	_, cut := errors.AsType[*net.OpError](err)
	return refused || cut || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, pgconn.ErrConnClosed)
}
