package db

import (
	"context"
	"errors"
	"net"
	"sync"

	"github.com/jackc/pgx/v5/pgconn"
)

var errLineCut = errors.New("the database has fallen silent")

// line carries a pool's connections. Cutting it closes them all, busy or not,
// and refuses new ones until it is mended.
type line struct {
	dial pgconn.DialFunc

	mu    sync.Mutex
	open  map[*lineConn]struct{}
	isCut bool
}

func newLine(dial pgconn.DialFunc) *line { return &line{dial: dial, open: map[*lineConn]struct{}{}} }

func (l *line) connect(ctx context.Context, network, address string) (net.Conn, error) {
	l.mu.Lock()
	isCut := l.isCut
	l.mu.Unlock()
	if isCut {
		return nil, errLineCut
	}
	dialed, err := l.dial(ctx, network, address)
	if err != nil {
		return nil, err
	}
	conn := &lineConn{Conn: dialed, line: l}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open[conn] = struct{}{}
	return conn, nil
}

func (l *line) setCut(isCut bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.isCut = isCut
	if isCut {
		for conn := range l.open {
			_ = conn.Conn.Close() // whoever uses it next finds out
		}
	}
}

type lineConn struct {
	net.Conn
	line *line
}

func (c *lineConn) Close() error {
	c.line.mu.Lock()
	delete(c.line.open, c)
	c.line.mu.Unlock()
	return c.Conn.Close()
}
