package db

import (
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

// connectTimeout is longer than probeTimeout, so that the watchdog takes a connection that is never made for silence.
const connectTimeout = probeTimeout + time.Second

// connectPostgres sets nothing on a connection, since a pooler such as PgBouncer may lend it to others.
func connectPostgres(url string, r role, watch *watchdog) (*gorm.DB, error) {
	settings, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	settings.ConnectTimeout = connectTimeout
	if watch != nil {
		settings.DialFunc = watch.guard(settings.DialFunc)
	}
	handle, err := connect(postgresDialect{&postgres.Dialector{Config: &postgres.Config{Conn: stdlib.OpenDB(*settings)}}}, r)
	if err != nil {
		return nil, fmt.Errorf("open PostgreSQL: %w", err)
	}
	return handle, nil
}

func isPostgres(handle *gorm.DB) bool { return handle.Name() == "postgres" }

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
	case deadlocked(err):
		return &fault.Error{Code: fault.Busy, Cause: err, Message: "Another change got in the way, and nothing was saved. Try again."}
	case failure.Code == "22021":
		return fault.New(fault.Malformed, "The request holds a NUL or text that is not UTF-8.")
	// A prepared statement is missing, or is there twice, when a pooler has swapped the connection.
	case failure.Code == "26000" || failure.Code == "42P05":
		return fmt.Errorf("%w; behind a pooler such as PgBouncer, add default_query_exec_mode=cache_describe to database_url", err)
	// The classes of connections, transaction state, resources and shutdowns.
	case slices.Contains([]string{"08", "25", "53", "57"}, failure.Code[:2]):
		return unavailable(err)
	}
	return d.Dialector.Translate(err)
}

func deadlocked(err error) bool {
	failure, answered := errors.AsType[*pgconn.PgError](err)
	return answered && failure.Code == "40P01"
}

func disconnected(err error) bool {
	_, refused := errors.AsType[*pgconn.ConnectError](err)
	_, cut := errors.AsType[*net.OpError](err)
	return refused || cut || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, pgconn.ErrConnClosed)
}
