package db

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const probeInterval = time.Second

// Watch logs when the database goes, comes back or refuses connections, until
// ctx ends.
//
// A database that has stopped refuses connections, so queries fail at once. One
// that is frozen or cut off says nothing, and each query would wait out its
// deadline. While that lasts, Watch makes them fail at once too.
func (d *DB) Watch(ctx context.Context, log *slog.Logger) {
	d.logPoolSize(log)
	p := probe{config: d.offLine}
	defer p.close(ctx)
	for away := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(probeInterval):
		}
		err := p.ask(ctx)
		if ctx.Err() != nil {
			return
		}
		d.line.setCut(errors.Is(err, context.DeadlineExceeded))
		switch {
		case err != nil && !away:
			log.Error("the database is away", "error", err)
		case err == nil && away:
			// Connections from before may be dead, and would each fail a request.
			d.Pool.Reset()
			d.refusals.forget()
			log.Info("the database is back")
		case err == nil:
			d.refusals.log(log)
		}
		away = err != nil
	}
}

// probe has a connection of its own, so that a busy pool is not taken for a
// silent database.
type probe struct {
	config *pgconn.Config
	conn   *pgconn.PgConn
}

// ask fails only if both the connection and a new one do.
func (p *probe) ask(ctx context.Context) (err error) {
	if p.conn != nil && p.ping(ctx) == nil {
		return nil
	}
	p.close(ctx)
	if p.conn, err = pgconn.ConnectConfig(ctx, p.config); err != nil {
		return err
	}
	// A pooler takes connections whether or not the database is behind it.
	return p.ping(ctx)
}

func (p *probe) ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	return p.conn.Ping(ctx)
}

func (p *probe) close(ctx context.Context) {
	if p.conn != nil {
		_ = p.conn.Close(ctx)
	}
}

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
