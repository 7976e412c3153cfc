package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const cachedStatements = 64

// cachingConnector makes connections that keep their most recent statements prepared. SQLite takes
// longer to parse and plan most statements than to run them, and its driver has no cache. GORM has
// one, but prepares a statement again for each transaction.
type cachingConnector struct{ driver.Connector }

// driverConn is what database/sql needs of a connection. It leaves out ExecContext and
// QueryContext, so that database/sql prepares every statement, runs it and closes it.
type driverConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.SessionResetter
	driver.Validator
}

type driverStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

func (c cachingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	opened, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	conn, ok := opened.(driverConn)
	if !ok {
		return nil, errors.Join(fmt.Errorf("%T takes no context", opened), opened.Close())
	}
	idle, err := simplelru.NewLRU[string, driverStatement](cachedStatements, nil)
	return &cachingConn{conn, idle}, err
}

// cachingConn needs no lock, since database/sql makes one call at a time on a connection.
type cachingConn struct {
	driverConn

	// A statement leaves the cache while it is in use, since a transaction may run the same query while it reads the rows.
	idle *simplelru.LRU[string, driverStatement]
}

func (c *cachingConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if statement, ok := c.idle.Peek(query); ok {
		c.idle.Remove(query)
		return borrowedStatement{statement, c, query}, nil
	}
	prepared, err := c.driverConn.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	statement, ok := prepared.(driverStatement)
	if !ok {
		return nil, errors.Join(fmt.Errorf("%T takes no context", prepared), prepared.Close())
	}
	return borrowedStatement{statement, c, query}, nil
}

func (c *cachingConn) Close() (err error) {
	for _, statement := range c.idle.Values() {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, c.driverConn.Close())
}

type borrowedStatement struct {
	driverStatement

	from  *cachingConn
	query string
}

// Close gives the statement back to the cache.
func (s borrowedStatement) Close() (err error) {
	idle := s.from.idle
	if idle.Contains(s.query) {
		return s.driverStatement.Close()
	}
	if idle.Len() == cachedStatements {
		_, oldest, _ := idle.RemoveOldest()
		err = oldest.Close()
	}
	idle.Add(s.query, s.driverStatement)
	return err
}
