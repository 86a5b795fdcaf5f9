package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
)

// maxKeptStatements is above the number of Muster's queries.
const maxKeptStatements = 500

// keepingConnector makes SQLite connections that keep their prepared statements, as pgx's do.
// Parsing a query takes about as long as running it.
type keepingConnector struct{ driver.Connector }

func (k keepingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	opened, err := k.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	conn, ok := opened.(preparingConn)
	if !ok {
		return nil, errors.Join(fmt.Errorf("%T cannot prepare statements", opened), opened.Close())
	}
	return &keepingConn{preparingConn: conn, idle: map[string]statement{}}, nil
}

// preparingConn leaves out Query and Exec, so that database/sql prepares every statement.
type preparingConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

type keepingConn struct {
	preparingConn

	idle map[string]statement
}

// PrepareContext lends out a kept statement, which comes back when it is closed.
func (c *keepingConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if kept, ok := c.idle[query]; ok {
		delete(c.idle, query)
		return lentStatement{kept, c, query}, nil
	}
	prepared, err := c.preparingConn.PrepareContext(ctx, query)
	if fresh, ok := prepared.(statement); ok {
		return lentStatement{fresh, c, query}, err
	}
	return prepared, err
}

func (c *keepingConn) Close() error {
	var err error
	for _, kept := range c.idle {
		err = errors.Join(err, kept.Close())
	}
	c.idle = nil
	return errors.Join(err, c.preparingConn.Close())
}

type lentStatement struct {
	statement

	conn  *keepingConn
	query string
}

func (s lentStatement) Close() error {
	idle := s.conn.idle
	if idle == nil || idle[s.query] != nil || len(idle) >= maxKeptStatements {
		return s.statement.Close()
	}
	idle[s.query] = s.statement
	return nil
}
