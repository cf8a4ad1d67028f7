package db

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// largestPool is above most machines' cores, since commits wait for the disk.
	largestPool = 20
	// smallPool is the least that a pool gives up for a second server's sake.
	smallPool = 4
	// besidePool is a server's other connections: one listens, and one probes.
	besidePool = 2
	// spare connections are for a backup and another command.
	spare = 2

	refusalLogInterval = time.Minute
)

// connectionLimit is the tightest of Postgres's limits on these connections.
type connectionLimit struct {
	allowed int32
	setBy   string
}

const tightestLimit = `
	SELECT current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
		- coalesce(current_setting('reserved_connections', true)::int, 0), 'max_connections'
	UNION ALL SELECT rolconnlimit, 'the role''s CONNECTION LIMIT'
	FROM pg_roles WHERE rolname = session_user AND rolconnlimit >= 0 AND NOT rolsuper
	UNION ALL SELECT datconnlimit, 'the database''s CONNECTION LIMIT'
	FROM pg_database WHERE datname = current_database() AND datconnlimit >= 0
	ORDER BY 1 LIMIT 1`

func readLimit(ctx context.Context, config *pgx.ConnConfig) (limit connectionLimit, err error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return limit, fmt.Errorf("connect to the database: %w", err)
	}
	defer func() { _ = conn.Close(ctx) }()
	err = conn.QueryRow(ctx, tightestLimit, pgx.QueryExecModeExec).Scan(&limit.allowed, &limit.setBy)
	if err != nil {
		return limit, fmt.Errorf("read the database's limits on connections: %w", err)
	}
	return limit, nil
}

// room is the most that one server's pool can have beside a backup.
func (l connectionLimit) room() int32 { return l.allowed - spare - besidePool }

// poolSize also leaves room for a second server where it can, because hosts
// start the new one before they stop the old.
func (l connectionLimit) poolSize() int32 {
	half := (l.allowed-spare)/2 - besidePool
	return max(1, min(largestPool, l.room(), max(smallPool, half)))
}

// logPoolSize speaks only if Postgres's limits bear on the pool.
func (d *DB) logPoolSize(log *slog.Logger) {
	if d.limit == nil {
		return
	}
	size := d.Pool.Stat().MaxConns()
	log = log.With("pool", size, "allowed", d.limit.allowed, "set_by", d.limit.setBy)
	switch {
	case size > d.limit.room():
		log.Warn("the database allows too few connections for this pool and a backup: raise its limit, or lower pool_max_conns")
	case size < largestPool && size == d.limit.poolSize():
		log.Info("the pool is sized to the database's limit on connections")
	}
}

// refusals keeps the pool's last failure to connect. The probe cannot see one:
// it has its connection already when a limit is reached or a password changes.
type refusals struct {
	last   atomic.Pointer[error]
	logged time.Time
}

func (r *refusals) forget() { r.last.Store(nil) }

func (r *refusals) log(log *slog.Logger) {
	if time.Since(r.logged) < refusalLogInterval {
		return
	}
	if err := r.last.Swap(nil); err != nil {
		r.logged = time.Now()
		log.Error("the database refuses new connections, so some requests fail", "error", *err)
	}
}

// TraceConnectEnd is the one part of [pgx.ConnectTracer] that is needed.
func (r *refusals) TraceConnectEnd(_ context.Context, end pgx.TraceConnectEndData) {
	if end.Err != nil {
		r.last.Store(&end.Err)
	}
}

func (*refusals) TraceConnectStart(ctx context.Context, _ pgx.TraceConnectStartData) context.Context {
	return ctx
}

func (*refusals) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	return ctx
}

func (*refusals) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}
